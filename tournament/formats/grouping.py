"""Seating at the least cost where a table holds more than two.

Matching solves that exactly for pairs alone. This is a tabu search, and so gives no proof.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from random import Random

from tournament.formats.matching import Cost

Tables = list[list[int]]

# The swaps in a row that may find nothing better, before the search gives up.
_PATIENCE = 150
# How many swaps a player who has moved must then sit still.
_REST = range(1, 5)
# A player looks for a seat this many tables up and down, which keeps a large field quick.
_REACH = 12


def total_cost(tables: Iterable[Sequence[int]], cost: Cost) -> int:
    return sum(cost(*pair) for table in tables for pair in combinations(table, 2))


def cheapest_tables(start: Tables, cost: Cost, rng: Random) -> Tables:
    """Tables of the same sizes, with players swapped between them until nothing improves."""
    search = _Search(start, cost, rng)
    search.descend()
    return search.wander()


class _Search:
    def __init__(self, start: Tables, cost: Cost, rng: Random) -> None:
        self.tables = [list(table) for table in start]
        self.cost, self.rng = cache(cost), rng
        self.home = {player: index for index, table in enumerate(start) for player in table}
        # What each player's neighbours cost, for those with any cost at all.
        self.burdens: dict[int, int] = {}
        self.weigh(self.home)
        self.total = total_cost(start, cost)

    def descend(self) -> None:
        """Make swaps that gain something, until there is none."""
        before = None
        while before != self.total:
            before = self.total
            for player in list(self.burdens):
                change, other = min(self.swaps(player), default=(0, player))
                if change < 0:
                    self.swap(player, other, change)

    def wander(self) -> Tables:
        """Make the least bad swaps too, as they may lead on to better tables. Returns the best."""
        best, least = [list(table) for table in self.tables], self.total
        rests_until: dict[int, int] = {}
        step = last_gain = 0
        while self.burdens and step - last_gain < _PATIENCE:
            step += 1
            # Of two, the worse off: the heaviest costs come first, and no player is passed over.
            player = max(self.rng.choices(list(self.burdens), k=2), key=self.burdens.__getitem__)
            allowed = [
                (change, self.rng.random(), other)
                for change, other in self.swaps(player)
                if rests_until.get(other, 0) < step or self.total + change < least
            ]
            if not allowed:
                continue
            change, _lot, other = min(allowed)
            self.swap(player, other, change)
            rests_until[player] = rests_until[other] = step + self.rng.choice(_REST)
            if self.total < least:
                best, least, last_gain = [list(table) for table in self.tables], self.total, step
        return best

    def swaps(self, player: int) -> list[tuple[int, int]]:
        """For each other player within reach, what changing seats would add to the total."""
        home, cost, burdens = self.home[player], self.cost, self.burdens
        neighbours = [each for each in self.tables[home] if each != player]
        found = []
        for table in self.tables[max(home - _REACH, 0) : home + _REACH + 1]:
            if player in table:
                continue
            joining = sum(cost(player, each) for each in table) - burdens.get(player, 0)
            for other in table:
                coming = sum(cost(other, each) for each in neighbours) - burdens.get(other, 0)
                found.append((joining - cost(player, other) + coming, other))
        return found

    def swap(self, player: int, other: int, change: int) -> None:
        here, there = self.tables[self.home[player]], self.tables[self.home[other]]
        here[here.index(player)], there[there.index(other)] = other, player
        self.home[player], self.home[other] = self.home[other], self.home[player]
        self.weigh([*here, *there])
        self.total += change

    def weigh(self, players: Iterable[int]) -> None:
        for player in players:
            table = self.tables[self.home[player]]
            if burden := sum(self.cost(player, each) for each in table if each != player):
                self.burdens[player] = burden
            else:
                self.burdens.pop(player, None)
