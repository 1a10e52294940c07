"""How much each round of a tournament has to play, or probably will have."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from django.db.models import Max
from django.utils.translation import gettext as _

from tournament.formats import Format
from tournament.formats.plan import MINUTES_PER_GAME, BracketPlan
from tournament.models import Bracket, Match, Tournament
from tournament.reading.evening import Evening
from tournament.reading.schedule import estimates


@dataclass(frozen=True)
class Workload:
    games: int
    sittings: int
    # Such as "Semi-final".
    name: str

    @property
    def minutes(self) -> int:
        """What one sitting needs."""
        return self.games * MINUTES_PER_GAME


def workloads(evening: Evening) -> list[Workload]:
    """One for each round, from the first to the last that the format leads one to expect."""
    tournament = evening.tournament
    matches = Match.objects.filter(round__tournament=tournament).order_by()
    sittings = dict(matches.values_list("round").annotate(Max("sitting")))
    knockouts = {r.bracket for r in evening.rounds if r.bracket.format == Format.KNOCKOUT}
    lengths = {
        bracket: plan.rounds or 0
        for bracket in knockouts
        for plan in estimates([bracket], bracket.entries.count())
    }
    drawn = [
        Workload(
            round_.bracket.games,
            sittings.get(round_.pk, 1),
            _name(round_.bracket, round_.stage, lengths.get(round_.bracket, 0)),
        )
        for round_ in evening.rounds
    ]
    return [*drawn, *_ahead(evening)]


def _ahead(evening: Evening) -> Iterator[Workload]:
    tournament, schedule = evening.tournament, evening.schedule
    teams = _expected_teams(evening)
    if running := schedule.running:
        field = teams if running.takes_late_teams else running.entries.count()
        (plan,) = estimates([running], field)
        yield from (_workload(tournament, running, plan, stage) for stage in schedule.stages)
        teams = min(teams, field)
    for bracket, plan in zip(schedule.later, estimates(schedule.later, teams), strict=True):
        for stage in range(plan.rounds or 1):
            yield _workload(tournament, bracket, plan, stage)


def _expected_teams(evening: Evening) -> int:
    """A timetable goes out with the invitation, when the field is still to fill."""
    tournament = evening.tournament
    is_filling = not evening.rounds and (tournament.sign_up_open or evening.team_count < 2)
    return max(evening.team_count, (tournament.capacity or 0) if is_filling else 0)


def _workload(tournament: Tournament, bracket: Bracket, plan: BracketPlan, stage: int) -> Workload:
    matches = plan.matches[stage] if stage < len(plan.matches) else plan.tables
    name = _name(bracket, stage, plan.rounds or 0)
    if tournament.online or not tournament.table_count or not matches:
        return Workload(bracket.games, 1, name)
    return Workload(bracket.games, ceil(matches / tournament.table_count), name)


def _name(bracket: Bracket, stage: int, rounds: int) -> str:
    """Of those rounds whose name holds for any field, at tables of any size."""
    if bracket.format == Format.KNOCKOUT:
        return {1: _("Final"), 2: _("Semi-final")}.get(rounds - stage, "")
    return str(bracket) if bracket.groups > 1 else ""
