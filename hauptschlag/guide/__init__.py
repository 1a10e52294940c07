"""The guide for organizers, players and scribes: one Markdown file for each page and language."""
