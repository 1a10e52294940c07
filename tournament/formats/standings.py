"""Ranking teams by criteria that compose: each one parts only those still tied."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import inf
from random import Random
from types import MappingProxyType
from typing import assert_never


class Criterion(StrEnum):
    GAMES_WON = "games_won"
    POINTS_FOR = "points_for"
    POINT_DIFFERENCE = "point_difference"
    HEAD_TO_HEAD = "head_to_head"
    MATCHES_WON = "matches_won"
    POINT_RATIO = "point_ratio"
    BUCHHOLZ = "buchholz"
    PLAY_OFF = "play_off"
    LOT = "lot"


DEFAULT_CRITERIA = (
    Criterion.GAMES_WON,
    Criterion.POINTS_FOR,
    Criterion.POINT_DIFFERENCE,
    Criterion.HEAD_TO_HEAD,
)


@dataclass(frozen=True)
class Line:
    """What one team is credited for a match, or with no opponents for a bye.

    Each game is (own points, points against).
    """

    team: int
    opponents: tuple[int, ...]
    games: tuple[tuple[int, int], ...]
    # For a single game whose points do not say who has won it.
    won: bool | None = None

    @property
    def games_won(self) -> int:
        if self.won is not None:
            return int(self.won)
        return sum(own > against for own, against in self.games)

    @property
    def game_difference(self) -> int:
        if self.won is not None:
            return 1 if self.won else -1
        return self.games_won - sum(own < against for own, against in self.games)

    @property
    def points_for(self) -> int:
        return sum(own for own, _ in self.games)

    @property
    def points_against(self) -> int:
        return sum(against for _, against in self.games)


@dataclass(frozen=True)
class Row:
    """`matches` includes credited byes. `decided_by` is what put the row above the next."""

    rank: int
    team: int
    matches: int
    matches_won: int
    games_won: int
    points_for: int
    points_against: int
    buchholz: int
    decided_by: Criterion | None


def standings(
    teams: Sequence[int],
    lines: Iterable[Line],
    criteria: Sequence[Criterion],
    *,
    adjustments: Mapping[int, int] = MappingProxyType({}),
    play_offs: Sequence[Sequence[int]] = (),
    seed: int = 0,
) -> list[Row]:
    """Rank `teams`. Those that share a rank stay in the order given.

    Lines of other teams make no row, but count for their opponents' Buchholz. Play-offs, oldest
    first and each in finishing order, come last unless `criteria` gives them a place.
    """
    if play_offs and Criterion.PLAY_OFF not in criteria:
        criteria = [*criteria, Criterion.PLAY_OFF]
    judge = _Judge(lines, adjustments, play_offs, seed)
    rows: list[Row] = []
    for tied, decided_by in judge.rank(list(teams), [Criterion(name) for name in criteria]):
        rank = len(rows) + 1
        rows += [judge.row(rank, team, decided_by if team == tied[-1] else None) for team in tied]
    return rows


@dataclass
class _Record:
    lines: list[Line] = field(default_factory=list)
    matches_won: int = 0
    games_won: int = 0
    points_for: int = 0
    points_against: int = 0

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.matches_won += line.game_difference > 0
        self.games_won += line.games_won
        self.points_for += line.points_for
        self.points_against += line.points_against

    @property
    def point_ratio(self) -> Fraction | float:
        if self.points_against:
            return Fraction(self.points_for, self.points_against)
        return inf * self.points_for if self.points_for else 0


class _Judge:
    def __init__(
        self,
        lines: Iterable[Line],
        adjustments: Mapping[int, int],
        play_offs: Sequence[Sequence[int]],
        seed: int,
    ) -> None:
        self.play_offs = play_offs
        self.seed = seed
        self.records: defaultdict[int, _Record] = defaultdict(_Record)
        for line in lines:
            self.records[line.team].add(line)
        for team, points in adjustments.items():
            self.records[team].points_for += points

    def rank(
        self, tied: list[int], criteria: Sequence[Criterion], above_next_by: Criterion | None = None
    ) -> Iterator[tuple[list[int], Criterion | None]]:
        """The teams of each rank, best first, with what put them above the next rank."""
        if len(tied) < 2 or not criteria:
            yield tied, above_next_by
            return
        *upper, lowest = self.part(tied, criteria[0])
        for group in upper:
            yield from self.rank(group, criteria[1:], criteria[0])
        yield from self.rank(lowest, criteria[1:], above_next_by)

    def part(self, tied: list[int], criterion: Criterion) -> list[list[int]]:
        records = self.records
        match criterion:
            case Criterion.GAMES_WON:
                return _group(tied, lambda team: records[team].games_won)
            case Criterion.POINTS_FOR:
                return _group(tied, lambda team: records[team].points_for)
            case Criterion.POINT_DIFFERENCE:
                return _group(tied, lambda t: records[t].points_for - records[t].points_against)
            case Criterion.HEAD_TO_HEAD:
                return self.head_to_head(tied)
            case Criterion.MATCHES_WON:
                return _group(tied, lambda team: records[team].matches_won)
            case Criterion.POINT_RATIO:
                return _group(tied, lambda team: records[team].point_ratio)
            case Criterion.BUCHHOLZ:
                return _group(tied, self.buchholz)
            case Criterion.PLAY_OFF:
                return self.play_off(tied)
            case Criterion.LOT:
                # A lot per team, so that a correction elsewhere never turns two teams round.
                return _group(tied, lambda team: Random(f"{self.seed}/{team}").random())
            case _:
                assert_never(criterion)

    def head_to_head(self, tied: list[int]) -> list[list[int]]:
        """By game difference among the tied, or failing that by point difference among them."""
        rivals = set(tied)
        mutual = {
            team: [line for line in self.records[team].lines if rivals.intersection(line.opponents)]
            for team in tied
        }
        groups = _group(tied, lambda team: sum(line.game_difference for line in mutual[team]))
        if len(groups) == 1:
            groups = _group(
                tied,
                lambda team: sum(line.points_for - line.points_against for line in mutual[team]),
            )
        if len(groups) == 1:
            return groups
        return [part for group in groups for part in self.head_to_head(group)]

    def play_off(self, tied: list[int]) -> list[list[int]]:
        """By the latest play-off that all of the tied took part in."""
        for order in reversed(self.play_offs):
            if set(tied) <= set(order):
                return [[team] for team in sorted(tied, key=order.index)]
        return [tied]

    def buchholz(self, team: int) -> int:
        lines = self.records[team].lines
        return sum(self.records[other].games_won for line in lines for other in line.opponents)

    def row(self, rank: int, team: int, decided_by: Criterion | None) -> Row:
        record = self.records[team]
        return Row(
            rank=rank,
            team=team,
            matches=len(record.lines),
            matches_won=record.matches_won,
            games_won=record.games_won,
            points_for=record.points_for,
            points_against=record.points_against,
            buchholz=self.buchholz(team),
            decided_by=decided_by,
        )


def _group(teams: list[int], value: Callable[[int], Fraction | float]) -> list[list[int]]:
    """Teams of equal value together, the highest value first."""
    groups: defaultdict[Fraction | float, list[int]] = defaultdict(list)
    for team in teams:
        groups[value(team)].append(team)
    return [groups[key] for key in sorted(groups, reverse=True)]
