"""How much each round of a tournament has to play, or probably will have."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from django.db.models import Max

from tournament.formats.plan import MINUTES_PER_GAME, BracketPlan
from tournament.models import Bracket, Match, Tournament
from tournament.reading.evening import Evening
from tournament.reading.schedule import estimates


@dataclass(frozen=True)
class Workload:
    games: int
    sittings: int

    @property
    def minutes(self) -> int:
        """What one sitting needs."""
        return self.games * MINUTES_PER_GAME


def workloads(evening: Evening) -> list[Workload]:
    """One for each round, from the first to the last that the format leads one to expect."""
    tournament = evening.tournament
    matches = Match.objects.filter(round__tournament=tournament).order_by()
    sittings = dict(matches.values_list("round").annotate(Max("sitting")))
    drawn = [Workload(r.bracket.games, sittings.get(r.pk, 1)) for r in evening.rounds]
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
    if tournament.online or not tournament.table_count or not matches:
        return Workload(bracket.games, 1)
    return Workload(bracket.games, ceil(matches / tournament.table_count))
