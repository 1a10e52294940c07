"""A tournament's results for a spreadsheet: what the tables say, and the two kinds of file."""
