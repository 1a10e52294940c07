"""Which rounds are still to be drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournament.formats import Format
from tournament.formats.catching_up import Pairs, stages_left
from tournament.formats.plan import BracketPlan
from tournament.models import Bracket, Match, Round, Side
from tournament.reading import knockouts, planning
from tournament.reading.fields import Field


@dataclass(frozen=True)
class Schedule:
    # The bracket of the latest round, with its stages not yet drawn.
    running: Bracket | None
    stages: list[int]
    # The brackets not yet begun, and how many rounds they will probably take.
    later: list[Bracket]
    later_rounds: int

    @classmethod
    def after(cls, rounds: Sequence[Round], brackets: Sequence[Bracket], teams: int) -> "Schedule":
        """`teams` counts those that have not withdrawn."""
        if not rounds:
            return cls(None, [], list(brackets), _estimate(brackets, teams))
        running = next(bracket for bracket in brackets if bracket.pk == rounds[-1].bracket_id)
        field = Field.of(running)
        left = teams if running.takes_late_teams else len(field.active)
        if left < 2:
            return cls(running, [], [], 0)
        drawn = [round_ for round_ in rounds if round_.bracket_id == running.pk]
        later = [bracket for bracket in brackets if bracket.number > running.number]
        stages = _stages_left(running, field, drawn, max(left, len(field.seeded)))
        return cls(running, stages, later, _estimate(later, left))

    @property
    def next_bracket(self) -> Bracket | None:
        return self.running if self.stages else next(iter(self.later), None)

    @property
    def rounds_left(self) -> int:
        """An estimate where results decide it, as whether a second final is needed."""
        return len(self.stages) + self.later_rounds

    @property
    def waits_for_results(self) -> bool:
        """Whether the next round can be drawn only once all before it are settled."""
        if self.running is None:
            return False
        return not self.stages or Format(self.running.format).depends_on_results


def _stages_left(bracket: Bracket, field: Field, drawn: Sequence[Round], teams: int) -> list[int]:
    """`teams` includes those that have come late and have not been drawn yet."""
    if bracket.format == Format.ROUND_ROBIN:
        met = _pairs_drawn(drawn)
        return stages_left(field.groups, set(field.active), met, first=drawn[-1].stage + 1)
    if not bracket.is_knockout:
        return list(
            range(len(drawn), planning.round_count(bracket, teams, bracket.tournament.game))
        )
    stored = set(Match.objects.filter(round__in=drawn).values_list("node", flat=True))
    ahead = [p for key, p in knockouts.tree_of(bracket, field).items() if key not in stored]
    # Nothing but walkovers left is no reason for another round.
    if not any(pairing.is_open for pairing in ahead):
        return []
    return sorted({p.node.round for p in ahead if p.is_open or knockouts.opponents(p)})


def _pairs_drawn(rounds: Sequence[Round]) -> Pairs:
    teams = defaultdict(set)
    for match, team in Side.objects.filter(match__round__in=rounds).values_list(
        "match", "team__number"
    ):
        teams[match].add(team)
    return frozenset(map(frozenset, teams.values()))


def _estimate(brackets: Sequence[Bracket], teams: int) -> int:
    return sum(plan.rounds or 1 for plan in estimates(brackets, teams))


def estimates(brackets: Sequence[Bracket], teams: int) -> Iterator[BracketPlan]:
    """Each bracket planned by itself, for as many of the teams as can reach it."""
    for bracket in brackets:
        teams = min(bracket.take or teams, teams)
        alone = Bracket(
            format=bracket.format,
            round_count=bracket.round_count,
            groups=bracket.groups,
            third_place=bracket.third_place,
        )
        plan = planning.plan_for([alone], teams if teams > 1 else None, bracket.tournament.game)
        yield plan.brackets[0]
