"""Whether a tournament takes sign-ups, and how much room it has."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from tournament.models import Tournament


@dataclass(frozen=True)
class Vacancies:
    """A place is a team's, and a seat one player's. A withdrawn team keeps its place."""

    tournament: Tournament
    teams: int
    singles: int
    waiting: int
    is_drawn: bool

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        return cls(
            tournament,
            teams=tournament.teams.filter(stand_in=False).count(),
            singles=tournament.sign_ups.unpaired().count(),
            waiting=tournament.sign_ups.waiting().count(),
            is_drawn=tournament.rounds.exists(),
        )

    @property
    def seats(self) -> int | None:
        """Those that are free, or None if there is no limit."""
        if self.tournament.capacity is None:
            return None
        places = self.tournament.capacity - self.teams
        return max(0, places * self.tournament.team_size - self.singles)

    @property
    def places(self) -> int | None:
        return None if self.seats is None else self.seats // self.tournament.team_size

    @property
    def takes_changes(self) -> bool:
        return not self.is_drawn and not self.tournament.closed

    @property
    def why_shut(self) -> str:
        """Empty while anyone can sign up."""
        if not self.takes_changes:
            return _("Sign-up is over: the draw has been made.")
        if not self.tournament.sign_up_open:
            return _("Sign-up is closed.")
        if not self.tournament.takes_sign_ups:
            return _("The deadline for signing up has passed.")
        return ""
