"""Chooses what matters to the hall now."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from django.db.models import Q

from tournament.hall_screen import clock
from tournament.hall_screen.play import Play
from tournament.hall_screen.seating import Seating
from tournament.hall_screen.tree import Knockout
from tournament.models import Match
from tournament.reading.evening import Evening
from tournament.reading.overview import Overview
from tournament.reading.play_offs import Tie, pressing_ties
from tournament.reading.prizes import PODIUM, FinalPlace
from tournament.reading.timetable import Timetable

# For so long after a start, nothing holds up those who are looking for their table.
SITTING_DOWN = timedelta(minutes=5)


class Slide(StrEnum):
    """Each is a template in `hall/slides`."""

    WELCOME = "welcome"
    SEATING = "seating"
    STILL_PLAYING = "still_playing"
    STANDINGS = "standings"
    TREE = "tree"
    SECRET = "secret"
    PLAY_OFF = "play_off"
    PODIUM = "podium"
    FINAL_STANDINGS = "final_standings"


@dataclass(frozen=True)
class Programme:
    evening: Evening
    now: datetime

    @cached_property
    def slides(self) -> list[Slide]:
        if not self.evening.published:
            return [Slide.WELCOME]
        if self.ties:
            return [Slide.PLAY_OFF, Slide.STANDINGS]
        if self.overview.is_decided:
            has_more = len(self.overview.final_ranking) > PODIUM
            return [Slide.PODIUM, *([Slide.FINAL_STANDINGS] if has_more else [])]
        if self._is_sitting_down:
            return [Slide.SEATING]
        wanted = {
            Slide.SEATING: bool(self.seating),
            Slide.STILL_PLAYING: bool(self.open_matches),
            Slide.TREE: bool(self.knockout),
            Slide.STANDINGS: self._has_standings,
        }
        return [slide for slide, is_wanted in wanted.items() if is_wanted] or [
            Slide.SECRET if self.evening.hides_standings else Slide.WELCOME
        ]

    @cached_property
    def overview(self) -> Overview:
        return Overview.for_public(self.evening, self._stage_number)

    @cached_property
    def timetable(self) -> Timetable:
        return Timetable(self.evening.tournament, self.evening)

    @cached_property
    def play(self) -> Play | None:
        return Play.of(self.evening.current) if self.evening.current else None

    @property
    def faces(self) -> list[clock.Face]:
        return clock.faces(self.evening, self.timetable, self.play)

    @cached_property
    def seating(self) -> Seating | None:
        """This round's while anyone may be looking for it, and then the next one's if it is out."""
        if self.play is None:
            return None
        if not self.play.is_under_way or self.play.has_sitting_ahead:
            return Seating.of(self.play.round)
        later = (r for r in self.evening.published if r.number > self.play.round.number)
        if self.play.is_half_done and (following := next(later, None)):
            return Seating.of(following)
        return None

    @cached_property
    def open_matches(self) -> list[Match]:
        """Once some tables have finished: the others, and those whose result is not settled."""
        if self.play is None:
            published = Match.objects.published().filter(round__in=self.evening.published)
            return list(published.unsettled().for_a_list())
        if not self.play.is_under_way:
            return []
        begun = self.play.round.matches.filter(Q(sitting__lte=self.play.sitting) | Q(live=True))
        return list(begun.unsettled().for_a_list())

    @cached_property
    def knockout(self) -> Knockout | None:
        stage, round_ = self.overview.stage, self.evening.current
        return (
            Knockout.of(stage, round_) if stage and round_ and stage.bracket.is_knockout else None
        )

    @cached_property
    def ties(self) -> list[Tie]:
        """Those that hold up the prize-giving, until they are played off or closing shares them."""
        is_open = self.overview.is_decided and not self.evening.tournament.closed
        return pressing_ties(self.overview) if is_open else []

    @property
    def podium(self) -> list[FinalPlace]:
        return [final for final in self.overview.final_ranking if final.rank <= PODIUM]

    @property
    def _stage_number(self) -> str:
        return str(self.evening.current.bracket.number) if self.evening.current else ""

    @property
    def _is_sitting_down(self) -> bool:
        if self.play is None or self.play.is_under_way:
            return False
        return self.now < self.play.possible_since + SITTING_DOWN or self._is_near_start(self.play)

    def _is_near_start(self, play: Play) -> bool:
        start = self.timetable.start_of(play.round.number, play.sitting)
        return start is not None and abs(self.now - start) < SITTING_DOWN

    @property
    def _has_standings(self) -> bool:
        stage = self.overview.stage
        if stage is None or stage.bracket.is_knockout:
            return False
        # A bye is credited as the round is published, and is no reason to show a table of zeros.
        credited = sum(bool(place.row.matches) for place in stage.places)
        return self.play is None or credited > len(stage.groups)
