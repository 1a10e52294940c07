"""Who goes on from one bracket to the next, and as which seed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import zip_longest
from random import Random

from tournament.formats.knockout import seed_order
from tournament.formats.matching import cheapest_assignment
from tournament.formats.round_robin import Groups, snake_groups

# How much worse it is for two teams of one group to meet one round sooner.
_A_ROUND_SOONER = 32
_EFFORT = 400

_Closeness = Callable[[int, int], int]


def qualify(
    rankings: Groups,
    take: int | None = None,
    *,
    overall: Sequence[int] = (),
    withdrawn: Collection[int] = (),
) -> list[int]:
    """The top `take` from each group's ranking: all winners, then all runners-up, and so on.

    A bracket with no groups is one group. `overall` ranks teams across groups, and orders those of
    the same place; without it the groups' order does. Teams move up past a withdrawn one.
    """
    merit = {team: place for place, team in enumerate(overall)}
    remaining = [[team for team in ranking if team not in withdrawn] for ranking in rankings]
    qualified: list[int] = []
    for place in zip_longest(*remaining):
        teams = [team for team in place if team is not None]
        qualified += sorted(teams, key=lambda team: merit.get(team, len(merit)))
    return qualified[:take]


def seed_knockout(qualified: Sequence[int], groups: Groups) -> list[int]:
    """`qualified` as seeds, so that teams from one of `groups` meet as late as they can."""
    order = seed_order(len(qualified))
    line = {seed - 1: index for index, seed in enumerate(order)}
    rounds = (len(order) - 1).bit_length()

    def closeness(one: int, other: int) -> int:
        meet_in = (line[one] ^ line[other]).bit_length()
        return int(_A_ROUND_SOONER ** (rounds - meet_in))

    return _kept_apart(qualified, groups, closeness)


def seed_groups(qualified: Sequence[int], groups: Groups, new_groups: int) -> list[int]:
    """`qualified` as seeds, so that the snake deals teams from one of `groups` apart."""
    dealt = snake_groups(range(len(qualified)), new_groups)
    home = {seed: index for index, seeds in enumerate(dealt) for seed in seeds}
    return _kept_apart(qualified, groups, lambda one, other: home[one] == home[other])


def _kept_apart(qualified: Sequence[int], groups: Groups, closeness: _Closeness) -> list[int]:
    """Let teams of one place swap seeds, so that those of one group are least close.

    Of equally good seeds a team gets the nearest to its own, and group winners keep theirs.
    """
    search = _Search(qualified, groups, closeness)
    if len(search.members) < 2:
        return list(qualified)
    # One place can be seeded exactly. Several can block each other, so they get several starts.
    starts = max(_EFFORT // len(qualified), 1) if len(search.places) > 1 else 1
    best = min((search.settle(Random(start)) for start in range(starts)), key=search.total_cost)
    return sorted(qualified, key=best.__getitem__)


class _Search:
    """Seeds are counted from 0 here, and kept by team."""

    def __init__(self, qualified: Sequence[int], groups: Groups, closeness: _Closeness) -> None:
        self.closeness = closeness
        self.earned = {team: seed for seed, team in enumerate(qualified)}
        self.group_of = {team: index for index, group in enumerate(groups) for team in group}
        self.members: defaultdict[int, list[int]] = defaultdict(list)
        for team in qualified:
            self.members[self.group_of[team]].append(team)
        places = list(zip_longest(*self.members.values()))
        self.places = [[team for team in place if team is not None] for place in places[1:]]

    def cost(self, team: int, seed: int, seeds: Mapping[int, int]) -> int:
        mates = self.members[self.group_of[team]]
        clashes = sum(self.closeness(seed, seeds[mate]) for mate in mates if mate != team)
        return clashes * len(seeds) ** 3 + (seed - self.earned[team]) ** 2

    def total_cost(self, seeds: Mapping[int, int]) -> int:
        return sum(self.cost(team, seed, seeds) for team, seed in seeds.items())

    def settle(self, rng: Random) -> dict[int, int]:
        """From a random start, give each place in turn its best seeds, until none can improve."""
        seeds = dict(self.earned)
        for teams in self.places:
            shuffled = rng.sample(teams, len(teams))
            seeds.update(zip(teams, (self.earned[team] for team in shuffled), strict=True))
        while sum(self.improve(teams, seeds) for teams in self.places):
            pass
        return seeds

    def improve(self, teams: Sequence[int], seeds: dict[int, int]) -> bool:
        held = [seeds[team] for team in teams]
        costs = [[self.cost(team, seed, seeds) for seed in held] for team in teams]
        columns = cheapest_assignment(costs)
        if sum(costs[row][row] - costs[row][column] for row, column in enumerate(columns)) == 0:
            return False
        seeds.update(zip(teams, (held[column] for column in columns), strict=True))
        return True
