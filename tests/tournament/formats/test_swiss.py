from itertools import combinations
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournament.formats.fields import (
    all_pairings,
    any_history,
    field,
    meetings,
    pairs,
    played,
    quick,
    seats_everyone_once,
)
from tournament.formats.draws import Entrant, Note, NoteCode, TooFewTeams
from tournament.formats.lots import draw_by_lot
from tournament.formats.swiss import draw_swiss


def midway(size, rounds, seed):
    """Entrants in rank order, with wishes that must not cost anything, and their history."""
    rng = Random(seed)
    entrants = [
        Entrant(number, rng.choice("ab"), rng.choice([None, 1, 2]), rng.randint(0, 3 * rounds))
        for number in range(1, size + 1)
    ]
    entrants.sort(key=lambda entrant: -entrant.games_won)
    return entrants, any_history(range(1, size + 1), rounds, rng)


def judge(entrants, history):
    """Rematches, then squared gaps, as one number."""
    met, won = meetings(history), {entrant.number: entrant.games_won for entrant in entrants}
    return lambda pairing: sum(
        10**9 * ((min(a, b), max(a, b)) in met) + (won[a] - won[b]) ** 2 for a, b in pairing
    )


@quick
@given(st.integers(2, 10), st.integers(1, 8), st.integers())
def test_rematches_and_score_gaps_equal_the_brute_force_minimum(size, rounds, seed):
    entrants, history = midway(size, rounds, seed)
    cost = judge(entrants, history)
    draw = draw_swiss(entrants, history, rounds_left=1, seed=seed)
    assert seats_everyone_once(draw, entrants)
    assert cost(pairs(draw)) == min(map(cost, all_pairings(draw.teams - set(draw.byes))))


@pytest.mark.parametrize(("size", "rounds"), [(24, 20), (41, 9), (70, 5)])
def test_a_larger_draw_equals_the_optimum_of_networkx(size, rounds):
    entrants, history = midway(size, rounds, seed=size)
    cost = judge(entrants, history)
    draw = draw_swiss(entrants, history, rounds_left=1, seed=0)
    graph = networkx.Graph()
    possible = combinations(draw.teams - set(draw.byes), 2)
    graph.add_weighted_edges_from((a, b, cost([(a, b)])) for a, b in possible)
    assert cost(pairs(draw)) == cost(networkx.min_weight_matching(graph))


def test_with_256_teams_the_first_may_still_meet_the_last():
    entrants = [Entrant(number, games_won=256 - number) for number in range(1, 257)]
    history = [played((1, other)) for other in range(2, 256)]
    assert (1, 256) in pairs(draw_swiss(entrants, history, rounds_left=1, seed=0))


def test_a_field_drawn_in_blocks_has_no_rematch_and_no_wider_gaps_than_it_must():
    entrants, history = midway(515, 3, seed=1)
    draw = draw_swiss(entrants, history, rounds_left=1, seed=0)
    assert seats_everyone_once(draw, entrants)
    ranked = [entrant.number for entrant in entrants if entrant.number not in draw.byes]
    lower_bound = judge(entrants, [])(zip(ranked[::2], ranked[1::2], strict=True))
    assert judge(entrants, history)(pairs(draw)) == lower_bound


def test_round_one_is_drawn_by_lot():
    by_lot = draw_by_lot(field(9), [], rounds_left=4, seed=3)
    assert draw_swiss(field(9), [], rounds_left=4, seed=3) == by_lot


def test_the_bye_goes_to_the_lowest_ranked_team_that_has_had_the_fewest():
    ranked = [Entrant(number) for number in (3, 1, 4, 2, 5)]
    history = [played((1, 2), (3, 4), byes=(5,))]
    assert draw_swiss(ranked, history, rounds_left=1, seed=0).byes == (2,)


def test_leaders_sit_at_table_one_and_gaps_are_named():
    ranked = [Entrant(team, games_won=won) for team, won in [(4, 3), (1, 3), (2, 2), (3, 0)]]
    draw = draw_swiss(ranked, [played((1, 2), (3, 4))], rounds_left=1, seed=0)
    assert draw.tables == {1: (4, 1), 2: (2, 3)}
    assert draw.notes == (Note(NoteCode.SCORE_GAP, (2, 3), 2),)


def test_among_equal_draws_clubs_are_kept_apart_and_the_seed_picks():
    history = [played((1, 2), (3, 4), (5, 6), (7, 8))]
    draws = [draw_swiss(field(8, clubs=2), history, rounds_left=1, seed=s) for s in range(10)]
    assert not any(draw.notes for draw in draws)
    assert len({frozenset(pairs(draw)) for draw in draws}) > 3


def test_one_team_makes_no_round():
    with pytest.raises(TooFewTeams):
        draw_swiss(field(1), [played((1, 2))], rounds_left=1, seed=0)
