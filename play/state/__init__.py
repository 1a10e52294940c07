"""A table's state, as a fold over its events. Nothing here reads or writes."""
