"""A round robin that has left its tables, or skipped a match, goes on until all have met."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, combinations
from math import ceil

from tournament.formats.draws import Draw, Entrant
from tournament.formats.lots import draw_by_lot
from tournament.formats.round_robin import Groups, berger_round, playable_rounds, rounds_needed

Pairs = frozenset[frozenset[int]]


def keeps_to_berger(groups: Groups, met: Pairs, stage: int) -> bool:
    """Once a pair has met out of turn, following the tables further could force a rematch."""
    return met <= _due_in(groups, range(stage))


def stages_left(groups: Groups, present: Collection[int], met: Pairs, *, first: int) -> list[int]:
    """The tables' own rounds from `first` on, then about as many as the other pairs need."""
    planned = []
    if keeps_to_berger(groups, met, first):
        planned = [stage for stage in playable_rounds(groups, present) if stage >= first]
        first = max(first, *(rounds_needed(len(group)) for group in groups))
    covered = met | _due_in(groups, planned)
    extra = max(_rounds_for(_unmet([t for t in g if t in present], covered)) for g in groups)
    return [*planned, *range(first, first + extra)]


def catch_up(
    group: Sequence[Entrant], history: Sequence[Draw], *, seed: int
) -> list[tuple[int, ...]]:
    """One round of pairs that have not met. A team rests rather than plays anyone again."""
    met = frozenset().union(*(earlier.pairs for earlier in history))
    unmet = _unmet([entrant.number for entrant in group], met)
    if not unmet:
        return []
    # The lot looks ahead, and so finishes in the fewest rounds wherever all can still play.
    lot = draw_by_lot(group, history, rounds_left=_rounds_for(unmet), seed=seed)
    return list(lot.tables.values()) if lot.pairs.isdisjoint(met) else _most_of(unmet)


def _due_in(groups: Groups, stages: Sequence[int]) -> Pairs:
    return frozenset(
        frozenset(pair) for group in groups for n in stages for pair in berger_round(group, n)
    )


def _unmet(teams: Sequence[int], met: Pairs) -> list[tuple[int, ...]]:
    return [pair for pair in combinations(teams, 2) if frozenset(pair) not in met]


def _rounds_for(pairs: Sequence[tuple[int, ...]]) -> int:
    """At least as many as the busiest team needs, and as it takes with every table full."""
    owed = Counter(chain(*pairs))
    return max(*owed.values(), ceil(len(pairs) / (len(owed) // 2))) if pairs else 0


def _most_of(pairs: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """As many as can play at once, preferring the teams that owe the most matches."""
    import rustworkx

    owed = Counter(chain(*pairs))
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = dict(zip(owed, graph.add_nodes_from(list(owed)), strict=True))
    graph.add_edges_from([(node[a], node[b], owed[a] + owed[b]) for a, b in pairs])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(tuple(sorted((graph[a], graph[b]))) for a, b in matching)
