"""What the operations and the readers need to know of a game."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from django_stubs_ext import StrOrPromise

from tournament.bots import Bot
from tournament.disciplines.wording import Wording
from tournament.formats import Format
from tournament.formats.credits import Scoring
from tournament.formats.standings import Criterion, Line
from tournament.live_tables import Progress
from tournament.models import Bracket, Match, Result, Tournament
from tournament.pad.contract import Pad

Games = Sequence[Sequence[int]]


class Discipline(Protocol):
    # The most sides at one table. The fewest is always two.
    table_size: int
    formats: tuple[Format, ...]
    # Those that an organizer may choose from, with what people call them.
    criteria: Mapping[Criterion, StrOrPromise]
    wording: Wording
    has_byes: bool
    has_dealer: bool
    # Those that the desk can put on a seat of a live table.
    bots: tuple[Bot, ...]

    def pad(self, match: Match) -> Pad:
        """What reads and judges the lines that the match's scribe writes."""

    def fit_settings(self, tournament: Tournament) -> None:
        """Set what the game leaves no choice about, and refuse what it cannot have."""

    def fit_bracket(self, bracket: Bracket) -> None:
        """The same for a bracket."""

    def cut_for_roles(self, match: Match) -> None:
        """Set the match's dealer, scribe and cut by lot, without storing them."""

    def result(
        self, match: Match, games: Games, winner: int | None, *, insist: bool, at_time: bool
    ) -> Result:
        """What was entered, checked and not stored yet. `at_time` lets the match end early."""

    def games_so_far(self, match: Match, progress: Progress) -> Games:
        """What stands of a match that is broken off here."""

    def booked_start(self, match: Match, games: Games, *, at_time: bool) -> list[list[int]]:
        """What was played before a walkover, checked."""

    def scoring(self, bracket: Bracket) -> Scoring | None:
        """What is credited for games that were not played, if anything is."""

    def lines(self, teams: Sequence[int], result: Result, scoring: Scoring | None) -> list[Line]:
        """What a result is worth in the standings, for each of these team numbers."""
