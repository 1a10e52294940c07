"""Reckoning in thousands of sampled deals at once.

Each sample is a lane: one bit of a long integer. A fact is the set of lanes in which it holds, so
one `&` or `|` does for all samples what an `and` or `or` would do for one.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

Lanes = int


def first_lanes(count: int) -> Lanes:
    return (1 << count) - 1


def union(sets: Iterable[Lanes]) -> Lanes:
    return reduce(or_, sets, 0)


def without(lanes: Lanes, others: Lanes) -> Lanes:
    """Faster than `lanes & ~others`, which goes by way of a negative number."""
    return lanes ^ (lanes & others)


class Count:
    """A small number in each lane. It stops growing at `limit`."""

    def __init__(self, everywhere: Lanes, limit: int, ones: Iterable[Lanes] = ()) -> None:
        self.at_least = [everywhere] + [0] * limit
        for lanes in ones:
            self.add(lanes)

    def add(self, lanes: Lanes, amount: int = 1) -> None:
        if lanes and amount:
            at_least = self.at_least
            for number in range(len(at_least) - 1, 0, -1):
                at_least[number] |= at_least[max(number - amount, 0)] & lanes

    def below(self, number: int) -> Lanes:
        return self.at_least[0] ^ self.at_least[number]

    def exactly(self) -> list[Lanes]:
        """For each number from 0 up, the lanes that have it."""
        return [a ^ b for a, b in zip(self.at_least, [*self.at_least[1:], 0], strict=True)]

    def exceeds(self, other: "Count", by: int = 1) -> Lanes:
        """The lanes in which this number is greater than the other by at least so much."""
        pairs = zip(self.at_least[by:], other.exactly(), strict=False)
        return union(mine & theirs for mine, theirs in pairs)
