"""People's names: which spellings are equal, their order, and their form for the public."""
