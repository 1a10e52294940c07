"""What a tournament's brackets need in rounds, tables and time, and why they may make no sense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tournament.formats import FOR_LARGER_TABLES, Format
from tournament.formats.knockout import Node, Part, double_knockout, single_knockout, table_knockout
from tournament.formats.rotation import rounds_without_rematch
from tournament.formats.round_robin import rounds_needed, snake_groups
from tournament.formats.tables import table_sizes

MINUTES_PER_GAME = 15
MINUTES_BETWEEN_ROUNDS = 10

# Bounds `take` while the field is unknown, so that a slip of the finger builds no giant tree.
LARGEST_TAKE = 4096


@dataclass(frozen=True)
class BracketSettings:
    """Round robins and knockouts ignore `rounds`. With no `take`, every team goes on."""

    format: Format = Format.RANDOM
    rounds: int = 3
    games: int = 3
    groups: int = 1
    take: int | None = None
    third_place: bool = False
    # The most teams at one table.
    table_size: int = 2

    @property
    def is_of_set_length(self) -> bool:
        return not Format(self.format).has_schedule


class ProblemCode(StrEnum):
    NO_BRACKETS = "no_brackets"
    FORMAT_NEEDS_PAIRS = "format_not_for_game"
    THIRD_PLACE_NEEDS_PAIRS = "third_place_not_for_game"
    NO_ROUNDS = "no_rounds"
    NO_GAMES = "no_games"
    NO_GROUPS = "no_groups"
    TOO_FEW_TEAMS = "too_few_teams"
    MORE_ROUNDS_THAN_OPPONENTS = "more_rounds_than_opponents"
    EVEN_GAMES_IN_KNOCKOUT = "even_games_in_knockout"
    MORE_GROUPS_THAN_PAIRS = "more_groups_than_pairs"
    GROUPS_NEED_ROUND_ROBIN = "groups_need_round_robin"
    THIRD_PLACE_NEEDS_KNOCKOUT = "third_place_needs_knockout"
    TAKE_IN_FIRST_BRACKET = "take_in_first_bracket"
    TAKE_LARGER_THAN_FIELD = "take_larger_than_field"


@dataclass(frozen=True)
class Problem:
    """`bracket` is an index from 0. `limit` is the nearest value that would do, if there is one."""

    code: ProblemCode
    bracket: int = 0
    limit: int | None = None


@dataclass(frozen=True)
class BracketPlan:
    """A figure is None where it depends on an unknown field, or the bracket has a problem."""

    teams: int | None
    rounds: int | None = None
    tables: int | None = None
    minutes: int | None = None
    third_place: bool = False
    # In each round of a knockout. In the other formats every round has as many as `tables`.
    matches: tuple[int, ...] = ()


@dataclass(frozen=True)
class Plan:
    brackets: tuple[BracketPlan, ...]
    problems: tuple[Problem, ...]

    @property
    def rounds(self) -> int | None:
        return sum(rounds) if (rounds := _known([b.rounds for b in self.brackets])) else None

    @property
    def tables(self) -> int | None:
        return max(_known([b.tables for b in self.brackets]), default=None)

    @property
    def minutes(self) -> int | None:
        return sum(minutes) if (minutes := _known([b.minutes for b in self.brackets])) else None


def plan(
    brackets: Sequence[BracketSettings],
    teams: int | None = None,
    *,
    minutes_per_game: int = MINUTES_PER_GAME,
) -> Plan:
    """Plan for `teams`, or as far as the settings alone allow. Knockouts go their full length."""
    if not brackets:
        return Plan((), (Problem(ProblemCode.NO_BRACKETS),))
    plans = []
    problems: list[Problem] = []
    for index, settings in enumerate(brackets):
        faults = list(_faults_of_settings(settings))
        if settings.take is not None:
            largest = LARGEST_TAKE if teams is None else teams
            if index == 0:
                faults.append((ProblemCode.TAKE_IN_FIRST_BRACKET, None))
            elif settings.take > largest:
                faults.append((ProblemCode.TAKE_LARGER_THAN_FIELD, largest))
            else:
                teams = settings.take
        if teams is not None:
            faults += _faults_of_field(settings, teams)
        problems += [Problem(code, index, limit) for code, limit in faults]
        plans.append(BracketPlan(teams) if faults else _measure(settings, teams, minutes_per_game))
    return Plan(tuple(plans), tuple(problems))


def most_rounds(format_: Format, teams: int) -> int:
    """How many rounds pairs can play without a rematch, in a format of set length."""
    return rounds_without_rematch(teams) if format_ == Format.ROTATION else rounds_needed(teams)


_Fault = tuple[ProblemCode, int | None]


def _faults_of_settings(settings: BracketSettings) -> Iterator[_Fault]:
    if settings.table_size > 2 and settings.format not in FOR_LARGER_TABLES:
        yield ProblemCode.FORMAT_NEEDS_PAIRS, None
    if settings.table_size > 2 and settings.third_place:
        yield ProblemCode.THIRD_PLACE_NEEDS_PAIRS, None
    if settings.is_of_set_length and settings.rounds < 1:
        yield ProblemCode.NO_ROUNDS, 1
    if settings.games < 1:
        yield ProblemCode.NO_GAMES, 1
    elif Format(settings.format).is_knockout and settings.games % 2 == 0:
        yield ProblemCode.EVEN_GAMES_IN_KNOCKOUT, settings.games - 1
    if settings.groups < 1:
        yield ProblemCode.NO_GROUPS, 1
    elif settings.groups > 1 and settings.format != Format.ROUND_ROBIN:
        yield ProblemCode.GROUPS_NEED_ROUND_ROBIN, 1
    if settings.third_place and settings.format != Format.KNOCKOUT:
        yield ProblemCode.THIRD_PLACE_NEEDS_KNOCKOUT, None


def _faults_of_field(settings: BracketSettings, teams: int) -> Iterator[_Fault]:
    if teams < 2:
        yield ProblemCode.TOO_FEW_TEAMS, 2
    elif settings.format == Format.ROUND_ROBIN and settings.groups > teams // 2:
        yield ProblemCode.MORE_GROUPS_THAN_PAIRS, teams // 2
    elif settings.is_of_set_length and settings.table_size == 2:
        most = most_rounds(settings.format, teams)
        if settings.rounds > most:
            yield ProblemCode.MORE_ROUNDS_THAN_OPPONENTS, most


def _measure(settings: BracketSettings, teams: int | None, minutes_per_game: int) -> BracketPlan:
    nodes: Sequence[Node] = ()
    matches: tuple[int, ...] = ()
    if settings.is_of_set_length:
        rounds, tables = settings.rounds, None if teams is None else _tables(settings, teams)
    elif teams is None:
        return BracketPlan(None, third_place=settings.third_place)
    elif settings.format == Format.ROUND_ROBIN:
        sizes = [len(group) for group in snake_groups(range(teams), settings.groups)]
        rounds, tables = max(map(rounds_needed, sizes)), sum(size // 2 for size in sizes)
    else:
        if settings.table_size > 2:
            nodes = table_knockout(teams, settings.table_size)
        elif settings.format == Format.KNOCKOUT:
            nodes = single_knockout(teams, third_place=settings.third_place)
        else:
            nodes = double_knockout(teams)
        matches = tuple(count for _, count in sorted(Counter(n.round for n in nodes).items()))
        rounds, tables = len(matches), max(matches)
    minutes = rounds * (settings.games * minutes_per_game + MINUTES_BETWEEN_ROUNDS)
    has_third = any(node.part is Part.THIRD for node in nodes)
    return BracketPlan(teams, rounds, tables, minutes, has_third, matches)


def _tables(settings: BracketSettings, teams: int) -> int:
    """Of pairs, an odd team has a bye. At larger tables everyone plays."""
    return teams // 2 if settings.table_size == 2 else len(table_sizes(teams, settings.table_size))


def _known(figures: Sequence[int | None]) -> list[int]:
    """All of the figures, or none if one is unknown."""
    known = [figure for figure in figures if figure is not None]
    return known if len(known) == len(figures) else []
