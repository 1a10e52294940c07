"""Draws for tables of more than two: no byes, and as few repeated meetings as can be found."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from random import Random

from tournament.formats.draws import (
    Draw,
    Entrant,
    Note,
    NoteCode,
    Past,
    TooFewTeams,
    assign_tables,
    reviewed,
)
from tournament.formats.grouping import Tables, cheapest_tables, total_cost
from tournament.formats.matching import REMATCH, meeting_cost

# In a larger field one draw hardly narrows the choice of the next few.
_LOOKS_AHEAD_UP_TO = 32
_ROUNDS_AHEAD = 3
_CANDIDATES = 16
_SWISS_STARTS = 4


def table_sizes(players: int, most: int) -> list[int]:
    """The fewest tables that hold everyone, as even as they can be, the larger ones first."""
    tables = ceil(players / most)
    return [players // tables + (index < players % tables) for index in range(tables)]


def draw_tables_by_lot(
    entrants: Sequence[Entrant], history: Sequence[Draw], *, most: int, rounds_left: int, seed: int
) -> Draw:
    """Of equally good draws, the one that seems to force the fewest repeats on later rounds."""
    if len(entrants) < 2:
        raise TooFewTeams
    rng, cost = Random(seed), meeting_cost(entrants, Past(history))
    looks_ahead = bool(history) and most < len(entrants) <= _LOOKS_AHEAD_UP_TO
    ahead = min(rounds_left - 1, _ROUNDS_AHEAD) if looks_ahead else 0
    candidates = []
    for _candidate in range(_CANDIDATES if looks_ahead else 1):
        tables = _by_lot(entrants, history, most, rng)
        repeats, wishes_missed = divmod(total_cost(tables, cost), REMATCH)
        later = _repeats_within(ahead, entrants, [*history, _as_draw(tables)], most, rng)
        candidates.append((repeats, later, wishes_missed, tables))
        if not repeats and not later:
            break
    *_flaws, tables = min(candidates, key=lambda candidate: candidate[:-1])
    matches = [tuple(sorted(table)) for table in tables]
    return reviewed(Draw(assign_tables(matches, entrants)), entrants, history)


def draw_swiss_tables(
    entrants: Sequence[Entrant], history: Sequence[Draw], *, most: int, seed: int
) -> Draw:
    """For `entrants` in rank order: players meet others that have won as many tables."""
    if len(entrants) < 2 or not history:
        return draw_tables_by_lot(entrants, history, most=most, rounds_left=1, seed=seed)
    rank = {entrant.number: place for place, entrant in enumerate(entrants)}
    won = {entrant.number: entrant.games_won for entrant in entrants}
    rng, cost = Random(seed), meeting_cost(entrants, Past(history), by_score=True)

    def attempt() -> Tables:
        order = sorted(rng.sample(list(rank), len(rank)), key=won.__getitem__, reverse=True)
        return cheapest_tables(_dealt(order, most, rng), cost, rng)

    tables = min((attempt() for _ in range(_SWISS_STARTS)), key=lambda t: total_cost(t, cost))
    matches = [tuple(sorted(table, key=rank.__getitem__)) for table in tables]
    matches.sort(key=lambda match: rank[match[0]])
    gaps = tuple(
        Note(NoteCode.SCORE_GAP, match, gap)
        for match in matches
        if (gap := max(won[player] for player in match) - min(won[player] for player in match))
    )
    return reviewed(Draw(assign_tables(matches, entrants), notes=gaps), entrants, history)


def _by_lot(entrants: Sequence[Entrant], history: Sequence[Draw], most: int, rng: Random) -> Tables:
    order = rng.sample(sorted(entrant.number for entrant in entrants), len(entrants))
    return cheapest_tables(_dealt(order, most, rng), meeting_cost(entrants, Past(history)), rng)


def _repeats_within(
    rounds: int, entrants: Sequence[Entrant], history: Sequence[Draw], most: int, rng: Random
) -> int:
    """In one way that the next rounds could be drawn."""
    plain, repeats = [Entrant(entrant.number) for entrant in entrants], 0
    for _round in range(rounds):
        tables = _by_lot(plain, history, most, rng)
        repeats += total_cost(tables, meeting_cost(plain, Past(history))) // REMATCH
        history = [*history, _as_draw(tables)]
    return repeats


def _dealt(order: Sequence[int], most: int, rng: Random) -> Tables:
    """Neighbours together. The lot says which tables are the smaller ones."""
    sizes = table_sizes(len(order), most)
    rng.shuffle(sizes)
    return [list(order[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]


def _as_draw(tables: Tables) -> Draw:
    return Draw(dict(enumerate(map(tuple, tables), start=1)))
