"""The whole tree of a knockout, built from the number of teams alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from tournament.formats.draws import TooFewTeams
from tournament.formats.round_robin import snake_groups


class Part(StrEnum):
    WINNERS = "winners"
    LOSERS = "losers"
    THIRD = "third"
    FINAL = "final"
    SECOND_FINAL = "second_final"


@dataclass(frozen=True)
class Seed:
    number: int  # From 1.


@dataclass(frozen=True)
class Winner:
    key: str


@dataclass(frozen=True)
class Loser:
    key: str


Source = Seed | Winner | Loser


@dataclass(frozen=True)
class Node:
    """One match. `round` counts from 0.

    The key is "third", "final" or "second_final", or names the stage and the place in the full
    tree, both from 1: "W2.1" is the top match of the winners' second stage, "L1.3" a losers' one.
    """

    key: str
    round: int
    part: Part
    sources: tuple[Source, ...]


def seed_order(teams: int) -> list[int]:
    """The seeds from the top of the tree: 1, 8, 4, 5, 2, 7, 3, 6. Those past `teams` are byes."""
    order = [1]
    while len(order) < teams:
        order = [seed for better in order for seed in (better, 2 * len(order) + 1 - better)]
    return order


def single_knockout(teams: int, *, third_place: bool = False) -> tuple[Node, ...]:
    """The matches in playing order. Fewer than four teams have no match for third place."""
    tree = _Tree()
    alive = _seeds(teams)
    beaten: _Slots = []
    stage = 0
    while len(alive) > 2:
        alive, beaten = tree.stage(Part.WINNERS, stage + 1, stage, alive)
        stage += 1
    tree.match(Part.FINAL, stage, *alive)
    if third_place and beaten:
        tree.match(Part.THIRD, stage, *beaten)
    return tree.finished()


def double_knockout(teams: int) -> tuple[Node, ...]:
    """The matches in playing order. The winners' champion is the first source of the final."""
    tree = _Tree()
    unbeaten, beaten_once = tree.stage(Part.WINNERS, 1, 0, _seeds(teams))
    stage = 1
    while len(unbeaten) > 1:
        unbeaten, dropped = tree.stage(Part.WINNERS, stage + 1, stage, unbeaten)
        beaten_once, _ = tree.stage(Part.LOSERS, 2 * stage - 1, 2 * stage - 1, beaten_once)
        if stage % 2:
            dropped.reverse()  # Into the far half, away from the teams that they have beaten.
        merged = [slot for pair in zip(dropped, beaten_once, strict=True) for slot in pair]
        beaten_once, _ = tree.stage(Part.LOSERS, 2 * stage, 2 * stage, merged)
        stage += 1
    finalists = tree.match(Part.FINAL, 2 * stage - 1, unbeaten[0], beaten_once[0])
    tree.match(Part.SECOND_FINAL, 2 * stage, *finalists)
    return tree.finished()


def table_knockout(teams: int, table_size: int) -> tuple[Node, ...]:
    """The matches in playing order, with no byes: each table's winner goes on, until one is left.

    Seeds are dealt to the tables in snake order, and so are the winners of those tables.
    """
    if teams < 2:
        raise TooFewTeams
    nodes: list[Node] = []
    alive: list[Source] = [Seed(seed) for seed in range(1, teams + 1)]
    stage = 0
    while len(alive) > table_size:
        dealt = snake_groups(range(len(alive)), ceil(len(alive) / table_size))
        tables = [
            Node(f"W{stage + 1}.{place}", stage, Part.WINNERS, tuple(alive[n] for n in table))
            for place, table in enumerate(dealt, 1)
        ]
        nodes += tables
        alive, stage = [Winner(table.key) for table in tables], stage + 1
    return (*nodes, Node(Part.FINAL.value, stage, Part.FINAL, tuple(alive)))


# A place in the full tree is None where a bye leaves it empty.
_Slots = list[Source | None]


def _seeds(teams: int) -> _Slots:
    if teams < 2:
        raise TooFewTeams
    return [Seed(seed) if seed <= teams else None for seed in seed_order(teams)]


class _Tree:
    def __init__(self) -> None:
        self.nodes: list[Node] = []

    def match(
        self, part: Part, index: int, one: Source | None, other: Source | None, *, key: str = ""
    ) -> tuple[Source | None, Source | None]:
        """Who comes out as winner and as loser. A bye makes no node, and has no loser."""
        if one is None or other is None:
            return one or other, None
        key = key or part.value
        self.nodes.append(Node(key, index, part, (one, other)))
        return Winner(key), Loser(key)

    def stage(
        self, part: Part, stage: int, index: int, slots: Sequence[Source | None]
    ) -> tuple[_Slots, _Slots]:
        """Pair neighbours, and give the winners and the losers."""
        results = [
            self.match(part, index, one, other, key=f"{part.name[0]}{stage}.{place}")
            for place, (one, other) in enumerate(zip(slots[::2], slots[1::2], strict=True), 1)
        ]
        return [winner for winner, _ in results], [loser for _, loser in results]

    def finished(self) -> tuple[Node, ...]:
        """The nodes by round, without the rounds that byes have emptied."""
        rounds = sorted({node.round for node in self.nodes})
        nodes = sorted(self.nodes, key=lambda node: (node.round, node.part is Part.LOSERS))
        return tuple(replace(node, round=rounds.index(node.round)) for node in nodes)
