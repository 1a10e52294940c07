"""How two names are written in one place."""

import re

from tournament.names.shortening import is_particle

# The slash of "</b>" and the ampersand of "&amp;" join nobody.
_JOINER = re.compile(r"&(?!#?\w+;)|(?<!<)/(?!>)|[+;|]| (?:und|and|u\.|mit|with) ", re.IGNORECASE)
DASH = re.compile(r" - | ?[–—] | [–—]")
# Enough to refuse a team as too large, and a bound on the work.
_MOST_NAMES = 10


def has_joiner(text: str) -> bool:
    return bool(_JOINER.search(text))


def split_names(text: str) -> list[str]:
    """The names in "A & B", "A - B", "A, B" and the like. "Huber, Sepp" is one name."""
    parts = _JOINER.split(text, _MOST_NAMES)
    if len(parts) == 1:
        parts = DASH.split(text, _MOST_NAMES)
    names = []
    for part in parts:
        listed = [name.strip() for name in part.split(",", _MOST_NAMES) if name.strip()]
        names += listed if _are_several(listed) else [part.strip(" ,")]
    return names


def _are_several(listed: list[str]) -> bool:
    """Before a comma, "Huber" and "von Berg" are only surnames."""
    first = listed[0].split()[0] if listed else ""
    return all(" " in name for name in listed) and not (first.islower() and is_particle(first))
