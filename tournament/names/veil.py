"""While a page is made for the public, players' names come out of the database shortened.

So no template, file or query has to remember it. `TournamentMiddleware` draws the veil.
"""

from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from difflib import get_close_matches
from functools import lru_cache

from tournament.names.keys import word_keys
from tournament.names.shortening import short_name, surnames_of

_JOINERS = frozenset({"und", "u", "and", "mit", "team"})
# As much as "Meier" is like "Maier": a player's name may have been mended, and the team's not.
_ALIKE = 0.8


class Veil:
    def __init__(self) -> None:
        # By short name, the full ones that have passed. A list has read all before it shows any.
        self._bearers: dict[str, set[str]] = {}

    def cover(self, name: str) -> str:
        short = short_name(name)
        self._bearers.setdefault(short, set()).add(name)
        return short

    def team_name(
        self, name: str, players: Sequence[str], everyone: Iterable[str], number: int | None = None
    ) -> str:
        """Of a team with these covered names, where `everyone` has the replaced players too.

        Where the names could be another team's, they get its number.
        """
        if name:
            full = frozenset(full for each in everyone for full in self._bearers.get(each, {each}))
            if not _is_made_of(name, full):
                return name
        bearers = [self._bearers.get(player, {player}) for player in players]
        joined = " & ".join(players)
        is_ambiguous = number is not None and all(len(each) > 1 for each in bearers)
        return f"{joined} ({number})" if is_ambiguous else joined


@lru_cache(maxsize=16384)
def _is_made_of(team_name: str, players: frozenset[str]) -> bool:
    """It has a surname in it, or like "Sepp und Resi" is no name of the team's own."""
    words = word_keys(team_name) - _JOINERS
    surnames = word_keys(" ".join(word for name in players for word in surnames_of(name)))
    return (bool(words) and words <= word_keys(" ".join(players))) or any(
        get_close_matches(surname, [word for word in words if word[0] == surname[0]], 1, _ALIKE)
        for surname in surnames
        if len(surname) > 1
    )


current_veil: ContextVar[Veil | None] = ContextVar("veil", default=None)
