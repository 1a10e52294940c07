"""While a page is made for the public, players' names come out of the database shortened.

So no template, file or query has to remember it. `TournamentMiddleware` draws the veil.
"""

import re
from collections.abc import Sequence
from contextvars import ContextVar

from tournament.privacy.short_names import short_name

_LETTERS = re.compile(r"[^\W\d_]+")
_JOINERS = frozenset({"und", "u", "and", "mit", "team"})


class Veil:
    def __init__(self) -> None:
        # By short name, the full ones that have passed. A list has read all before it shows any.
        self._bearers: dict[str, set[str]] = {}

    def cover(self, name: str) -> str:
        short = short_name(name)
        self._bearers.setdefault(short, set()).add(name)
        return short

    def team_name(self, name: str, players: Sequence[str], number: int | None = None) -> str:
        """Of a team with these covered names. Where they could be another's, with its number."""
        bearers = [self._bearers.get(player, {player}) for player in players]
        if name and not _only_repeats(name, " ".join(full for each in bearers for full in each)):
            return name
        joined = " & ".join(players)
        is_ambiguous = number is not None and all(len(each) > 1 for each in bearers)
        return f"{joined} ({number})" if is_ambiguous else joined


def _only_repeats(team_name: str, players: str) -> bool:
    """As "Huber/Maier" does, which is no name of the team's own."""
    words = set(_LETTERS.findall(team_name.casefold())) - _JOINERS
    return bool(words) and words <= set(_LETTERS.findall(players.casefold()))


current_veil: ContextVar[Veil | None] = ContextVar("veil", default=None)
