"""Watten on the pad: hand by hand, or two numbers a game."""
