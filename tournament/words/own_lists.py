"""Reads the lists under `lists/`, in which spaces part the words and `#` opens a comment."""

from importlib.resources import files

from rules_engine.dice.rules import Language


def everyday_words(language: Language) -> list[str]:
    """The only words that bots and hints show."""
    return _read(f"{language}/everyday")


def own_words(language: Language) -> list[str]:
    """Everything that we add to the dictionary, as it is written."""
    own = ("everyday", "short", "places", "abbreviations", "missing")
    names = ("first_names", "bavarian", *(f"{language}/{name}" for name in own))
    return [word for name in names for word in _read(name)]


def _read(name: str) -> list[str]:
    text = (files("tournament.words") / f"lists/{name}.txt").read_text(encoding="utf-8")
    return [word for line in text.splitlines() for word in line.partition("#")[0].split()]
