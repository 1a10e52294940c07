from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournament.formats.fields import (
    all_pairings,
    any_history,
    codes,
    field,
    meetings,
    pairs,
    played,
    quick,
    rematches,
    seats_everyone_once,
)
from tournament.formats.draws import Entrant, NoteCode, TooFewTeams
from tournament.formats.lots import draw_by_lot


def play(entrants, rounds, seed=0, history=()):
    history, rng = list(history), Random(seed)
    for left in range(rounds, 0, -1):
        draw = draw_by_lot(entrants, history, rounds_left=left, seed=rng.getrandbits(63))
        assert seats_everyone_once(draw, entrants)
        history.append(draw)
    return history


def test_a_cornered_field_gets_exactly_one_rematch_and_is_told():
    history = [
        played((1, 4), (2, 5), (3, 6)),
        played((1, 5), (2, 6), (3, 4)),
        played((1, 6), (2, 4), (3, 5)),
    ]
    for seed in range(20):
        drawn = play(field(6), 1, seed, history)
        assert rematches(drawn) == 1
        assert codes(drawn[-1]) == [NoteCode.REMATCH]


def test_the_only_clean_draw_is_found():
    for seed in range(20):
        history = play(field(4), 1, seed, [played((3, 4)), played((1, 3))])
        assert pairs(history[-1]) == {(1, 4), (2, 3)}


@pytest.mark.parametrize("clubs", [0, 2, 3])
def test_an_unchanged_field_meets_everyone_once_with_one_bye_each(clubs):
    for size in [*range(2, 19), 33]:
        for seed in range(6 if size <= 10 else 1):
            history = play(field(size, clubs=clubs), size - 1 + size % 2, seed)
            assert rematches(history) == 0
            byes = sorted(team for draw in history for team in draw.byes)
            assert byes == (list(range(1, size + 1)) if size % 2 else [])


def test_after_typed_in_rounds_the_clean_continuation_is_found():
    history = [played((1, 4), (2, 5), (3, 6)), played((1, 5), (2, 6), (3, 4))]
    for seed in range(30):
        assert rematches(play(field(6), 3, seed, history)) == 0


def test_a_rematch_that_must_come_is_put_off():
    # The typed-in rounds leave two groups of five, which only two possible matches connect.
    across = [(a, b) for a in range(1, 6) for b in range(6, 11) if (a, b) not in [(1, 6), (2, 7)]]
    history = play(field(10), 4, history=[played(pair) for pair in across])
    assert rematches(history[:-2]) == 0
    assert rematches(history) == 2


def test_a_team_that_missed_round_one_can_still_get_a_bye():
    history = [played((1, 2), (3, 4))]
    byes = {draw_by_lot(field(5), history, rounds_left=2, seed=seed).byes for seed in range(40)}
    assert byes == {(1,), (2,), (3,), (4,), (5,)}


def test_nobody_gets_a_second_bye_even_to_spare_a_rematch():
    draw = play(field(3), 1, history=[played((1, 2), byes=(3,)), played(byes=(1,))])[-1]
    assert draw.byes == (2,)
    draw = play(field(3), 1, history=[played((1, 2)), played(byes=(1, 2))])[-1]
    assert (draw.byes, codes(draw)) == ((3,), [NoteCode.REMATCH])


@pytest.mark.parametrize("size", [0, 1])
def test_fewer_than_two_teams_make_no_round(size):
    with pytest.raises(TooFewTeams):
        draw_by_lot(field(size), [], rounds_left=1, seed=0)


def test_a_round_taken_back_leaves_no_trace():
    first, second = play(field(5), 2)
    redraws = [draw_by_lot(field(5), [first], rounds_left=1, seed=seed) for seed in range(60)]
    assert any((pairs(d), d.byes, d.notes) == (pairs(second), second.byes, ()) for d in redraws)


def test_a_seed_gives_one_draw_in_whatever_order_the_teams_come():
    entrants = field(21, clubs=3)
    assert play(entrants, 4, seed=7) == play(entrants[::-1], 4, seed=7)


def test_every_draw_is_about_as_likely_as_any_other():
    draws = [draw_by_lot(field(6), [], rounds_left=3, seed=seed) for seed in range(900)]
    counts = Counter(frozenset(pairs(draw)) for draw in draws)
    assert len(counts) == 15
    assert all(35 < count < 85 for count in counts.values())


def test_clubs_are_kept_apart_but_never_by_a_rematch():
    history = play(field(4, clubs=2), 3)
    assert [codes(draw) for draw in history] == [[], [], [NoteCode.CLUB_MATES_MEET] * 2]


def test_teams_stay_at_their_fixed_tables():
    entrants = [Entrant(1, fixed_table=3), Entrant(2, fixed_table=20), *field(8, without=(1, 2))]
    for seed in range(10):
        for draw in play(entrants, 3, seed):
            assert 1 in draw.tables[3]
            assert 2 in draw.tables[20]
            assert list(draw.tables) == [1, 2, 3, 20]


def test_a_field_too_large_to_match_at_once_keeps_its_rules():
    history = play(field(601, clubs=2), 3)
    assert [draw.notes for draw in history] == [(), (), ()]


def test_a_large_field_finds_the_one_round_that_is_left():
    size = 302
    everyone_else = [(a, b) for a in range(1, size) for b in range(a + 1, size + 1)]
    left = {(a, a + 1) for a in range(1, size, 2)}
    history = [played(*(pair for pair in everyone_else if pair not in left))]
    assert pairs(draw_by_lot(field(size), history, rounds_left=1, seed=1)) == left


@quick
@given(st.integers(2, 9), st.integers(0, 9), st.integers())
def test_any_history_gets_the_fewest_rematches_that_a_fair_bye_allows(size, rounds, seed):
    teams = list(range(1, size + 1))
    history = any_history([*teams, 98, 99], rounds, Random(seed))
    met, byes = meetings(history), Counter(team for draw in history for team in draw.byes)
    due = [t for t in teams if byes[t] == min(byes[t] for t in teams)] if size % 2 else [None]
    fewest = min(
        sum(pair in met for pair in pairing)
        for bye in due
        for pairing in all_pairings([team for team in teams if team != bye])
    )
    draw = draw_by_lot(field(size, clubs=2), history, rounds_left=3, seed=seed)
    assert seats_everyone_once(draw, field(size))
    assert set(draw.byes) <= set(due)
    assert len(pairs(draw) & met.keys()) == codes(draw).count(NoteCode.REMATCH) == fewest
