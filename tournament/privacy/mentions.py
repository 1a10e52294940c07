"""Finds a person in running text, and leaves alone those whose names only contain theirs."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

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


def words_of(name: str) -> set[str]:
    return {word for word in re.findall(r"[^\W\d_]+", name) if len(word) >= SHORTEST_WORD}


class Mentions:
    def __init__(self, names: Collection[str], others: Collection[str] = ()) -> None:
        """`names` are the person's spellings, and `others` everyone else's in that tournament."""
        own = "|".join(form for name in _longest_first(names) for form in _forms(name)) or "(?!)"
        alone = re.compile(rf"(?<!\w)(?:{own})(?!\w)", re.IGNORECASE)
        longer = [name for name in others if alone.search(name) and not alone.fullmatch(name)]
        spared = "|".join(map(re.escape, _longest_first(longer))) or "(?!)"
        self._whole = re.compile(rf"(?<!\w)(?:({spared})|{own})(?!\w)", re.IGNORECASE)
        taken = {word for name in others for word in words_of(name)}
        parts = {word for name in names if "@" not in name for word in words_of(name)}
        words = {word for word in parts - taken if word[0].isupper()}
        self._word = re.compile(rf"(?<!\w)(?:{'|'.join(words) or '(?!)'})(?!\w)")

    def are_in(self, text: str) -> bool:
        return any(not found[1] for found in self._whole.finditer(text))

    def replace(self, text: str, new: str, *, is_prose: bool = False) -> str:
        """In prose also the given name or the surname alone, if nobody else has it."""
        text = self._whole.sub(lambda found: found[1] or new, text)
        return self._word.sub(lambda _found: new, text) if is_prose else text

    def are_in_details(self, details: Mapping[str, Any]) -> bool:
        return any(map(self.are_in, texts_in(details)))

    def replace_in_details(
        self, details: Mapping[str, Any], new: str, *, heed_prose: bool
    ) -> dict[str, Any]:
        def replaced(key: str, value: Any) -> Any:
            if isinstance(value, list):
                return [replaced(key, each) for each in value]
            if not isinstance(value, str):
                return value
            return self.replace(value, new, is_prose=heed_prose and key in PROSE)

        return {k: v if k in NO_TEXT else replaced(k, v) for k, v in details.items()}


def texts_in(details: Mapping[str, Any]) -> Iterator[str]:
    for key in details.keys() - NO_TEXT:
        values = details[key] if isinstance(details[key], list) else [details[key]]
        yield from (value for value in values if isinstance(value, str))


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
