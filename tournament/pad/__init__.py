"""What the lines on a scribe's pad mean. Nothing here reads or writes the database."""
