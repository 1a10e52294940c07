"""A bracket's published matches, with just what a tree or a cross table shows of them."""

from collections import defaultdict
from dataclasses import dataclass

from tournament.models import Bracket, Match, Result, Side
from tournament.models.brackets import games_won


@dataclass(frozen=True)
class Meeting:
    round: int
    sitting: int
    table: int
    node: str
    # Team numbers, in the order of the scores.
    teams: list[int]
    result: Result | None

    def games_won(self, team: int) -> int:
        return games_won(self.result.games)[self.teams.index(team)] if self.result else 0

    def tally_of(self, team: int) -> int:
        """What a tree shows beside the team: its games won, or at dice its rounds won."""
        if self.result and self.result.winner is not None:
            return sum(won[self.teams.index(team)] for won in self.result.games)
        return self.games_won(team)

    def missed_by(self, team: int) -> bool:
        return self.result is not None and self.teams.index(team) in self.result.absent

    def games_of(self, team: int) -> list[str]:
        """Such as "15:8", with this team's points first."""
        own = self.teams.index(team)
        return [f"{g[own]}:{g[1 - own]}" for g in self.result.games] if self.result else []


def meetings(bracket: Bracket) -> list[Meeting]:
    matches = Match.objects.published().filter(round__bracket=bracket)
    teams = defaultdict(list)
    sides = Side.objects.filter(match__in=matches)
    for pk, round_, sitting, table, node, team in sides.values_list(
        "match", "round__number", "match__sitting", "match__table", "match__node", "team__number"
    ):
        teams[pk, round_, sitting, table, node].append(team)
    counted = Result.objects.filter(match__in=matches, state=Result.State.COUNTED)
    results = {result.match_id: result for result in counted}
    return [
        Meeting(round_, sitting, table, node, numbers, results.get(pk))
        for (pk, round_, sitting, table, node), numbers in teams.items()
    ]
