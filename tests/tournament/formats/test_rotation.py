from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournament.formats.fields import (
    any_history,
    codes,
    field,
    played,
    quick,
    rematches,
    seats_everyone_once,
)
from tournament.formats.draws import Entrant, Note, NoteCode, TooFewTeams
from tournament.formats.rotation import draw_rotation, rounds_without_rematch


def play(entrants, rounds, history=()):
    history = list(history)
    for seed in range(rounds):
        history.append(draw_rotation(entrants, history, seed=seed))
        assert seats_everyone_once(history[-1], entrants)
    return history


def test_one_team_stays_and_the_other_moves_up_one_table():
    assert [draw.tables for draw in play(field(6), 3)] == [
        {1: (1, 2), 2: (3, 4), 3: (5, 6)},
        {1: (1, 6), 2: (3, 2), 3: (5, 4)},
        {1: (1, 4), 2: (3, 6), 3: (5, 2)},
    ]


def test_the_promised_rounds_are_clean_and_the_next_cannot_rotate():
    for size in range(2, 34):
        *promised, one_more = play(field(size), rounds_without_rematch(size) + 1)
        assert rematches(promised) == 0
        assert not any(draw.notes for draw in promised)
        assert one_more.notes


def test_in_an_odd_field_the_bye_comes_after_the_last_table():
    assert [draw.byes for draw in play(field(7), 4)] == [(7,), (6,), (4,), (2,)]


def test_where_a_staying_team_has_withdrawn_each_visitor_has_the_bye():
    history = play(field(8, without=[3]), 3, play(field(8), 1))
    assert [draw.byes for draw in history[1:]] == [(2,), (8,), (6,)]
    assert not any(draw.notes for draw in history)


def test_where_a_moving_team_has_withdrawn_the_others_keep_their_tables():
    history = play(field(8, without=[2]), 3, play(field(8), 1))
    assert [draw.byes for draw in history[1:]] == [(3,), (5,), (7,)]
    assert history[-1].tables == {1: (1, 4), 2: (3, 6), 3: (5, 8)}


def test_two_teams_left_without_opponents_meet_and_the_rest_rotate():
    draw = play(field(8, without=[1, 4]), 1, play(field(8), 1))[-1]
    assert draw.tables == {2: (3, 2), 3: (5, 8), 4: (7, 6)}
    assert draw.notes == (Note(NoteCode.OUT_OF_ROTATION, (5, 8)),)


def test_a_round_typed_in_with_the_sides_reversed_does_not_change_who_stays():
    history = [*play(field(6), 1), played((6, 1), (2, 3), (4, 5))]
    assert play(field(6), 1, history)[-1].tables == {1: (1, 4), 2: (3, 6), 3: (5, 2)}


def test_a_late_team_joins_the_rotation():
    history = play(field(6), 2, play(field(5), 1))
    assert rematches(history) == 0
    assert not any(draw.byes for draw in history[1:])


def test_club_mates_are_put_on_one_side_and_so_never_meet():
    assert not any(draw.notes for draw in play(field(12, clubs=4), 6))


def test_a_team_with_a_fixed_table_is_one_that_stays():
    history = play([*field(7), Entrant(8, fixed_table=2)], 4)
    assert all(draw.tables[2][0] == 8 and not draw.notes for draw in history)


def test_one_team_makes_no_round():
    with pytest.raises(TooFewTeams):
        draw_rotation(field(1), [], seed=0)


@quick
@given(st.integers(4, 20), st.integers(0, 3), st.integers())
def test_whoever_comes_and_goes_all_are_seated_and_byes_are_fair(size, typed_in, seed):
    rng = Random(seed)
    history = any_history(range(1, size + 1), typed_in, rng)
    for _ in range(6):
        entrants = field(size, clubs=3, without=rng.sample(range(1, size + 1), rng.randint(0, 2)))
        byes = Counter(team for draw in history for team in draw.byes)
        before = rematches(history)
        history = play(entrants, 1, history)
        fewest = min(byes[entrant.number] for entrant in entrants)
        assert [byes[team] for team in history[-1].byes] == [fewest] * (len(entrants) % 2)
        assert codes(history[-1]).count(NoteCode.REMATCH) == rematches(history) - before
