"""The table across the tournaments of a site: who is who, and what each has won."""
