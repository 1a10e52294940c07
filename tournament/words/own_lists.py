"""Reads the lists under `lists/`, in which spaces part the words and `#` opens a comment."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from rules_engine.dice.rules import Language


def everyday_words(language: Language) -> list[str]:
    """The only words that bots and hints show."""
    return _read(f"{language}/everyday")


def own_words(language: Language) -> list[str]:
    """Everything that we add to the dictionary, as it is written."""
    own = ("everyday", "short", "places", "abbreviations", "missing")
    names = ("first_names", "bavarian", *(f"{language}/{name}" for name in own))
    return [word for name in names for word in _read(name)]


def split_words(file: Traversable) -> list[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def _read(name: str) -> list[str]:
    return split_words(files("tournament.words") / f"lists/{name}.txt")
