"""Fits a round's matches into a hall that may have fewer tables than the draw assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import NamedTuple


class Spot(NamedTuple):
    sitting: int
    table: int


@dataclass(frozen=True)
class Claim:
    """A match, by the table number that it would have in a hall with tables for all."""

    number: int
    live: bool = False
    fixed_tables: tuple[int, ...] = ()
    # Where its players have been told to go. A paper match is not moved from there.
    held: Spot | None = None
    begun: bool = False


def allot(claims: Sequence[Claim], tables: int | None) -> dict[int, Spot]:
    """A spot for each number, in as few sittings as the spots already held allow.

    A live match needs no table. It is in the first sitting, under a number that no paper one has.
    """
    claims = sorted(claims, key=lambda claim: claim.number)
    live = {c.number: c.held.table if c.held else c.number for c in claims if c.live}
    paper = [claim for claim in claims if not claim.live]
    size = tables or max((claim.number for claim in claims), default=1)
    spots = _Hall(paper, size, avoided=set(live.values())).filled()

    taken = {spot.table for spot in spots.values()}
    wanted = set(live.values())
    spare = (table for table in count(size + 1) if table not in wanted)
    for number, table in live.items():
        while table in taken:
            table = next(spare)
        taken.add(table)
        spots[number] = Spot(1, table)
    return spots


class _Hall:
    def __init__(self, paper: Sequence[Claim], size: int, avoided: set[int]) -> None:
        self.paper, self.size, self.avoided = paper, size, avoided
        self.spots = {claim.number: claim.held for claim in paper if claim.held}
        self.sittings = max([ceil(len(paper) / size), *(s.sitting for s in self.spots.values())])
        self.taken = set(self.spots.values())
        # A gap in an earlier sitting is of no use once the next match has sat down there.
        for claim in paper:
            if claim.held and claim.begun:
                self.taken.update(Spot(s, claim.held.table) for s in range(1, claim.held.sitting))

    def filled(self) -> dict[int, Spot]:
        # In one sitting the draw has settled who gets a fixed table. More can serve more teams.
        wishes = [self._fixed, self._usual] if self.sittings > 1 else [self._usual, self._fixed]
        any_spot = self._all()

        def anywhere(_claim: Claim) -> Iterator[Spot]:
            return any_spot

        for wish in (*wishes, anywhere):
            for claim in self.paper:
                if claim.number not in self.spots:
                    self._grant(claim, wish(claim))
        return self.spots

    def _grant(self, claim: Claim, wished: Iterator[Spot]) -> None:
        if spot := next((spot for spot in wished if spot not in self.taken), None):
            self.spots[claim.number] = spot
            self.taken.add(spot)

    def _fixed(self, claim: Claim) -> Iterator[Spot]:
        for sitting in range(1, self.sittings + 1):
            yield from (Spot(sitting, table) for table in claim.fixed_tables if table <= self.size)

    def _usual(self, claim: Claim) -> Iterator[Spot]:
        """Numbers run through the sittings. The last ones move up where live matches leave gaps."""
        if claim.number <= max(self.size, len(self.paper)):
            sitting, table = divmod(claim.number - 1, self.size)
            yield Spot(sitting + 1, table + 1)

    def _all(self) -> Iterator[Spot]:
        tables = sorted(range(1, self.size + 1), key=self.avoided.__contains__)
        return (Spot(sitting, table) for sitting in count(1) for table in tables)
