"""Bavarian Watten, for four players or two."""
