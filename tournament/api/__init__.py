"""The HTTP API. Like a page, a call decides who may make it and leaves the rest to an operation."""
