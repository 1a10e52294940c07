"""The words of the dice game. Nothing is loaded until it is asked for."""

from tournament.words.dictionaries import dictionary, is_known, kit
from tournament.words.everyday import find_figure

__all__ = ["dictionary", "find_figure", "is_known", "kit"]
