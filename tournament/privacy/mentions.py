"""Finds a person in running text, and leaves alone those whose names only contain theirs."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from typing import Any

from tournament.names.keys import name_key
from tournament.names.shortening import is_particle

# Of a history entry's details, those that a program wrote and reads again.
NO_TEXT = frozenset(
    {"kind", "games", "before", "settings", "start", "address", "points", "minutes"}
)
# Those that someone typed as a sentence.
PROSE = frozenset({"reason", "text"})
SHORTEST_WORD = 3

_SPELLINGS = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
_EITHER = {
    each: f"(?:{letter}|{pair})" for letter, pair in _SPELLINGS.items() for each in (letter, pair)
}
_PIECE = re.compile("|".join([*_EITHER, "."]), re.DOTALL)
_BETWEEN_NAMES = re.compile(r" [&/–] |; ")
_TEAM_LABEL = re.compile(r"\d+ \((.*)\)")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]*\w")


class Reach(Enum):
    """What is taken to mean the person. "Schneider" is also a word of the game."""

    FULL_NAMES = auto()
    # Also a name that is a single word.
    NAMES = auto()
    # Also the given name or the surname alone, if nobody else has it.
    WORDS = auto()


def words_of(name: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", name)
    return {word for word in words if len(word) >= SHORTEST_WORD and not is_particle(word)}


def is_one_word(name: str) -> bool:
    return name.isalpha()


class Mentions:
    def __init__(
        self, names: Collection[str], others: Collection[str] = (), logged: Collection[str] = ()
    ) -> None:
        """`names` are the person's spellings, and `others` everyone else's in that tournament.

        `logged` are all in its log. Of those, one that only shares a word with theirs is spared.
        """
        own, full = _any_of(names), _any_of([name for name in names if not is_one_word(name)])
        taken = {name_key(word) for name in others for word in words_of(name)}
        parts = {word for name in names if "@" not in name for word in words_of(name)}
        words = _any_of([word for word in parts if name_key(word) not in taken])
        alone, in_full, in_part = _pattern(own), _pattern(full), _pattern(f"{own}|{words}")
        longer = [name for name in others if alone.search(name) and not alone.fullmatch(name)]
        longer += [
            name
            for name in logged
            if not is_one_word(name) and in_part.search(name) and not in_full.search(name)
        ]
        spared = "|".join(map(re.escape, _longest_first(longer))) or "(?!)"
        self._patterns = {
            Reach.FULL_NAMES: _pattern(f"({spared})|{full}"),
            Reach.NAMES: _pattern(f"({spared})|{own}"),
            Reach.WORDS: _pattern(f"({spared})|{own}|{words}"),
        }

    def are_in(self, text: str) -> bool:
        return any(not found[1] for found in self._patterns[Reach.NAMES].finditer(text))

    def replace(self, text: str, new: str, reach: Reach) -> str:
        return self._patterns[reach].sub(lambda found: found[1] or new, text)

    def are_in_details(self, details: Mapping[str, Any]) -> bool:
        return any(map(self.are_in, texts_in(details)))

    def replace_in_details(
        self, details: Mapping[str, Any], new: str, *, in_prose: Reach
    ) -> dict[str, Any]:
        def replaced(key: str, value: Any) -> Any:
            if isinstance(value, list):
                return [replaced(key, each) for each in value]
            if not isinstance(value, str):
                return value
            return self.replace(value, new, in_prose if key in PROSE else Reach.NAMES)

        return {k: v if k in NO_TEXT else replaced(k, v) for k, v in details.items()}


def texts_in(details: Mapping[str, Any]) -> Iterator[str]:
    for key in details.keys() - NO_TEXT:
        values = details[key] if isinstance(details[key], list) else [details[key]]
        yield from (value for value in values if isinstance(value, str))


def logged_names(details: Mapping[str, Any]) -> Iterator[str]:
    """Of people and of teams, which the log does not tell apart. From sentences, mail addresses."""
    for text in texts_in({key: details[key] for key in details.keys() - PROSE}):
        labelled = _TEAM_LABEL.fullmatch(text)
        yield from split_names(labelled[1] if labelled else text)
    for text in texts_in({key: details[key] for key in details.keys() & PROSE}):
        yield from _ADDRESS.findall(text)


def split_names(text: str) -> list[str]:
    return _BETWEEN_NAMES.split(text)


def _pattern(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{alternatives})(?!\w)", re.IGNORECASE)


def _any_of(names: Collection[str]) -> str:
    return "|".join(form for name in _longest_first(names) for form in _forms(name)) or "(?!)"


def _longest_first(names: Collection[str]) -> list[str]:
    return sorted(names, key=len, reverse=True)


def _forms(name: str) -> Iterator[str]:
    """As it stands, and with the surname at the other end."""
    words = [_either_spelling(word) for word in re.findall(r"[^\s,-]+", name)]
    if name.strip():
        yield re.escape(name)
    if words:
        for order in (words, [*words[1:], words[0]], [words[-1], *words[:-1]]):
            yield r"[\s,-]+".join(order)


def _either_spelling(word: str) -> str:
    return "".join(_EITHER.get(piece) or re.escape(piece) for piece in _PIECE.findall(word.lower()))
