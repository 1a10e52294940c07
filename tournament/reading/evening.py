"""Where a tournament stands, and what is to be done next."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import QuerySet

from tournament.models import Bracket, Link, Match, Result, Round, Side, Tournament
from tournament.reading import planning
from tournament.reading.schedule import Schedule


class Step(StrEnum):
    ADD_TEAMS = "add_teams"
    DRAW = "draw"
    PUBLISH = "publish"
    COLLECT_RESULTS = "collect_results"
    CLOSE = "close"
    NONE = "none"


@dataclass(frozen=True)
class Evening:
    tournament: Tournament
    team_count: int
    brackets: list[Bracket]
    rounds: list[Round]
    schedule: Schedule
    # The numbers of the published rounds that still wait for a result, and of those that
    # something holds open, which may also be a conflict.
    playing: frozenset[int]
    unsettled: frozenset[int]

    @classmethod
    def of(cls, tournament: Tournament) -> "Evening":
        matches = Match.objects.published().filter(round__tournament=tournament).order_by()
        brackets = list(tournament.brackets.all())
        rounds = list(tournament.rounds.select_related("bracket"))
        team_count = planning.field_size(tournament)
        return cls(
            tournament=tournament,
            team_count=team_count,
            brackets=brackets,
            rounds=rounds,
            schedule=Schedule.after(rounds, brackets, team_count),
            playing=frozenset(matches.without_result().values_list("round__number", flat=True)),
            unsettled=frozenset(matches.unsettled().values_list("round__number", flat=True)),
        )

    @property
    def round_count(self) -> int:
        return len(self.rounds) + self.schedule.rounds_left

    @property
    def published(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.is_published]

    @property
    def draft(self) -> Round | None:
        return next((round_ for round_ in self.rounds if round_.is_draft), None)

    @property
    def current(self) -> Round | None:
        """The round being played, or else the last that was."""
        playing = [round_ for round_ in self.published if round_.number in self.playing]
        return next(iter(playing or reversed(self.published)), None)

    @property
    def next_number(self) -> int | None:
        """The round to be drawn next, if one can be."""
        waits = self.schedule.waits_for_results and (self.unsettled or self.draft)
        return len(self.rounds) + 1 if self.schedule.next_bracket and not waits else None

    @property
    def may_draw_ahead(self) -> bool:
        """Whether a further round of the running bracket depends on no result."""
        return bool(self.schedule.stages) and not self.schedule.waits_for_results

    @property
    def hides_standings(self) -> bool:
        """From the public and the players, between the last round and the prize-giving."""
        if not self.tournament.hide_standings or self.tournament.closed:
            return False
        if not self.published or len(self.published) < self.round_count:
            return False
        # With all rounds published at once, the last one is out long before it is played.
        last = self.published[-1]
        entered = Result.objects.filter(match__round=last, by_withdrawal=False)
        return self.current == last or entered.exists()

    def is_complete(self, bracket: Bracket) -> bool:
        """Whether it has no round left to draw or publish, and every result is in."""
        rounds = [round_ for round_ in self.rounds if round_.bracket_id == bracket.pk]
        if not rounds or (self.schedule.running == bracket and self.schedule.stages):
            return False
        return all(r.is_published and r.number not in self.unsettled for r in rounds)

    @property
    def is_over(self) -> bool:
        return self.step in (Step.CLOSE, Step.NONE)

    @property
    def step(self) -> Step:
        if self.tournament.closed:
            return Step.NONE
        if self.unsettled:
            return Step.COLLECT_RESULTS
        if self.draft:
            return Step.PUBLISH
        if self.team_count < 2 and not self.rounds:
            return Step.ADD_TEAMS
        return Step.DRAW if self.next_number else Step.CLOSE

    @property
    def stations(self) -> list[tuple[int, str]]:
        """Each round's number, with "done", "now" or "ahead"."""
        done = {round_.number for round_ in self.published} - self.unsettled
        numbers = range(1, self.round_count + 1)
        now = next((n for n in numbers if n not in done), None) if self.team_count > 1 else None
        return [(n, "done" if n in done else "now" if n == now else "ahead") for n in numbers]


@dataclass(frozen=True)
class Agenda:
    """What a link's holder has been drawn for, in the published rounds."""

    matches: list[Match]
    # The first match still to be played or, with none, the one of the latest round.
    now: Match | None
    # The round that the holder's page speaks of.
    round: Round | None
    # The rounds, from the one being played on, in which the holder's team has a bye.
    byes: list[int]

    ORDER = ("round__number", "sitting")

    @classmethod
    def of(cls, link: Link, evening: Evening) -> "Agenda":
        if evening.current is None:
            return cls([], None, None, [])
        matches = list(Match.objects.open_to(link).in_full().order_by(*cls.ORDER))
        byes = cls.byes_ahead(evening).filter(team=link.player.team_id if link.player else 0)
        return cls.of_drawn(matches, byes.values_list("round__number", flat=True), evening)

    @classmethod
    def of_drawn(cls, matches: list[Match], byes: Iterable[int], evening: Evening) -> "Agenda":
        latest = next(reversed(evening.published), None)
        due = (m for m in matches if m.status == Match.Status.OUT)
        now = next(due, None) or next((m for m in reversed(matches) if m.round == latest), None)
        return cls(matches, now, now.round if now else latest, sorted(byes))

    @staticmethod
    def byes_ahead(evening: Evening) -> QuerySet[Side]:
        first = evening.current.number if evening.current else 0
        rounds = [round_ for round_ in evening.published if round_.number >= first]
        return Side.objects.filter(round__in=rounds, match=None)

    @property
    def others(self) -> list[Match]:
        return [match for match in self.matches if match != self.now]
