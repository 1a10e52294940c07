"""Files that come into a tournament or leave it."""
