"""The draw for tables of more than two: no byes, and as few repeated meetings as can be found."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from random import Random

from tournament.formats.draws import Draw, Entrant, TooFewTeams, assign_tables, reviewed


def table_sizes(players: int, most: int) -> list[int]:
    """The fewest tables that hold everyone, as even as they can be, the larger ones first."""
    tables = ceil(players / most)
    return [players // tables + (index < players % tables) for index in range(tables)]


def draw_tables(
    entrants: Sequence[Entrant],
    history: Sequence[Draw],
    *,
    most: int,
    by_score: bool,
    rounds_left: int,
    seed: int,
) -> Draw:
    if len(entrants) < 2:
        raise TooFewTeams
    order = Random(seed).sample([entrant.number for entrant in entrants], len(entrants))
    bounds = pairwise(accumulate(table_sizes(len(order), most), initial=0))
    tables = [tuple(sorted(order[start:end])) for start, end in bounds]
    return reviewed(Draw(assign_tables(tables, entrants)), entrants, history)
