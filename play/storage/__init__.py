"""How a table's events get into the database, and out of it again."""
