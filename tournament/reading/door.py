"""Who has come, and finding a team by what is typed or scanned at the door."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db.models import Count, Q

from tournament.models import Entrant, Link, Team, Tournament
from tournament.models.callables import CODE_ALPHABET, CODE_LENGTH

SECRET_IN_ADDRESS = re.compile(r"/go/([\w-]+)")
UMLAUT_SPELLED_OUT = re.compile("(?<=[aou])e")


@dataclass(frozen=True)
class Turnout:
    """Without stand-in pairs, and without those who have withdrawn of their own accord."""

    expected: int
    here: int
    unpaid: int
    # Not here, and yet they would be drawn.
    awaited: int

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        teams = tournament.teams.filter(Q(withdrawn=False) | Q(no_show=True), stand_in=False)
        return cls(
            **teams.aggregate(
                expected=Count("pk"),
                here=Count("pk", filter=Q(checked_in=True)),
                unpaid=Count("pk", filter=Q(checked_in=True, paid=False)),
                awaited=Count("pk", filter=Q(checked_in=False, withdrawn=False)),
            )
        )

    @property
    def is_partial(self) -> bool:
        """Whether a draw from those who are here is possible, and differs from a draw from all."""
        return self.here > 1 and self.awaited > 0


def could_be_a_code(text: str) -> bool:
    code = _as_code(text)
    return len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET)


def holder_of(text: str) -> Link | Entrant | None:
    """Whose short code this is, or whose address as a hand scanner types it. Of any tournament."""
    if found := SECRET_IN_ADDRESS.search(text):
        key = {"secret": found[1]}
    else:
        key = {"code": _as_code(text)}
    return Link.objects.valid().filter(**key).first() or Entrant.objects.filter(**key).first()


def search(teams: Iterable[Team], text: str) -> list[Team]:
    """Those with this number, or with each word somewhere in their names or their club."""
    wanted = _plain(text).split()

    def fits(team: Team) -> bool:
        if text.isdigit():
            return text == str(team.number) or text in team.name.split()
        names = _plain(f"{team.name} {team.player_names} {team.club}")
        return all(word in names for word in wanted)

    return list(filter(fits, teams))


def _as_code(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


def _plain(text: str) -> str:
    """Müller, Mueller and Muller are one name to someone who has only heard it."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = "".join(letter for letter in letters if letter.isalnum() or letter.isspace())
    return UMLAUT_SPELLED_OUT.sub("", kept)
