"""The Swiss draw: teams meet others that have won as many games."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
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
from tournament.formats.lots import draw_by_lot
from tournament.formats.matching import cheapest_pairs, meeting_cost

_EXACT_UP_TO = 256
_BLOCK = 128


def draw_swiss(
    entrants: Sequence[Entrant], history: Sequence[Draw], *, rounds_left: int, seed: int
) -> Draw:
    """Draw the next round for `entrants` in rank order. The seed picks among equal draws."""
    if len(entrants) < 2:
        raise TooFewTeams
    if not history:
        return draw_by_lot(entrants, history, rounds_left=rounds_left, seed=seed)
    past = Past(history)
    rank = {entrant.number: place for place, entrant in enumerate(entrants)}
    games_won = {entrant.number: entrant.games_won for entrant in entrants}
    byes = (past.due_a_bye(list(rank))[-1],) if len(entrants) % 2 else ()

    teams = [team for team in rank if team not in byes]
    Random(seed).shuffle(teams)
    teams.sort(key=games_won.__getitem__, reverse=True)
    cost = meeting_cost(entrants, past, by_score=True)
    matches = [
        tuple(sorted(pair, key=rank.__getitem__))
        for block in _blocks(teams)
        for pair in cheapest_pairs(block, cost)
    ]
    matches.sort(key=lambda match: rank[match[0]])

    gaps = tuple(
        Note(NoteCode.SCORE_GAP, (one, other), gap)
        for one, other in matches
        if (gap := abs(games_won[one] - games_won[other]))
    )
    return reviewed(Draw(assign_tables(matches, entrants), byes, gaps), entrants, history)


def _blocks(teams: Sequence[int]) -> Iterator[Sequence[int]]:
    """Runs of neighbours, each an even number and all about as long: matching is cubic."""
    blocks = 1 if len(teams) <= _EXACT_UP_TO else ceil(len(teams) / _BLOCK)
    pairs = len(teams) // 2
    for start, end in pairwise(2 * (pairs * index // blocks) for index in range(blocks + 1)):
        yield teams[start:end]
