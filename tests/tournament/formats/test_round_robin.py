from itertools import combinations

import pytest

from tests.tournament.formats.fields import field, meetings, seats_everyone_once
from tournament.formats.draws import Entrant, Note, NoteCode, TooFewTeams
from tournament.formats.round_robin import (
    berger_round,
    draw_round_robin,
    playable_rounds,
    snake_groups,
)


def test_groups_are_filled_in_snake_order():
    assert snake_groups(range(1, 9), 3) == [[1, 6, 7], [2, 5, 8], [3, 4]]


@pytest.mark.parametrize("groups", [0, 3])
def test_every_group_needs_two_teams(groups):
    with pytest.raises(TooFewTeams):
        snake_groups(range(1, 6), groups)


def test_six_teams_follow_the_berger_table():
    assert [berger_round(range(1, 7), index) for index in range(6)] == [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
        [(6, 5), (1, 4), (2, 3)],
        [(3, 6), (4, 2), (5, 1)],
        [],
    ]


def test_everyone_meets_everyone_in_their_group_once():
    for size in range(2, 20):
        for count in range(1, min(size // 2, 4) + 1):
            groups, entrants = snake_groups(range(1, size + 1), count), field(size, clubs=2)
            history = []
            for index in playable_rounds(groups, range(1, size + 1)):
                history.append(draw_round_robin(entrants, history, groups=groups, index=index))
                assert seats_everyone_once(history[-1], entrants)
                assert history[-1].notes == ()
            assert meetings(history) == {p: 1 for group in groups for p in combinations(group, 2)}


def test_a_withdrawn_team_is_drawn_no_more_and_its_opponent_has_a_bye():
    draw = draw_round_robin(field(3), [], groups=[[1, 2, 3, 4]], index=0)
    assert (draw.tables, draw.byes) == ({1: (2, 3)}, (1,))
    assert draw.notes == (Note(NoteCode.OPPONENT_MISSING, (1, 4)),)


def test_a_round_that_withdrawals_have_emptied_is_not_played():
    assert playable_rounds([[1, 2, 3, 4]], {1, 2}) == [1]
    with pytest.raises(TooFewTeams):
        draw_round_robin(field(2), [], groups=[[1, 2, 3, 4]], index=0)


def test_a_fixed_table_is_kept():
    draw = draw_round_robin(
        [*field(3), Entrant(4, fixed_table=2)], [], groups=[[1, 2, 3, 4]], index=0
    )
    assert draw.tables == {1: (2, 3), 2: (1, 4)}
