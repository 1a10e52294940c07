"""Pairing at the least cost."""

from collections.abc import Callable, Sequence
from itertools import combinations

from tournament.formats.draws import Entrant, Past

Pair = tuple[int, int]
Cost = Callable[[int, int], int]

# Each weight outweighs any sum of the lighter ones, so one matching minimises them in this
# order. A score gap is squared before it is weighed. rustworkx computes in 128 bits.
_SHARED_CLUB = 1
_LOST_TABLE = 1 << 12
_REPEATED_REMATCH = 1 << 24
_SCORE_GAP = OUT_OF_ROTATION = 1 << 44
REMATCH = 1 << 76
FORBIDDEN = 1 << 88


def meeting_cost(entrants: Sequence[Entrant], past: Past, *, by_score: bool = False) -> Cost:
    """What it costs to seat two teams at one table; 0 if nothing speaks against it."""
    by_number = {entrant.number: entrant for entrant in entrants}

    def cost(one: int, other: int) -> int:
        first, second = by_number[one], by_number[other]
        total = _SCORE_GAP * (first.games_won - second.games_won) ** 2 if by_score else 0
        if meetings := past.meetings(one, other):
            total += REMATCH + _REPEATED_REMATCH * (meetings - 1)
        if first.fixed_table and second.fixed_table and first.fixed_table != second.fixed_table:
            total += _LOST_TABLE
        if first.club and first.is_club_mate_of(second):
            total += _SHARED_CLUB
        return total

    return cost


def cheapest_pairs(teams: Sequence[int], cost: Cost) -> list[Pair]:
    """Pair an even number of teams at the least total cost, keeping their order."""
    places = combinations(range(len(teams)), 2)
    edges = [(i, j, cost(teams[i], teams[j])) for i, j in places]
    return [(teams[i], teams[j]) for i, j in _cheapest_matching(len(teams), edges)]


def cheapest_assignment(costs: Sequence[Sequence[int]]) -> list[int]:
    """For each row of a square table a column of its own, at the least total cost."""
    size = len(costs)
    edges = [(i, size + j, cost) for i, row in enumerate(costs) for j, cost in enumerate(row)]
    return [j - size for _, j in _cheapest_matching(2 * size, edges)]


def _cheapest_matching(size: int, edges: Sequence[tuple[int, int, int]]) -> list[Pair]:
    import rustworkx  # Not at the top: a server that is not drawing should not carry it.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from(edges)
    ceiling = max(graph.edges(), default=0) + 1
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost
    )
    return sorted((min(pair), max(pair)) for pair in matching)
