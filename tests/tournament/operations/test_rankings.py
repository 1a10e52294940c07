import pytest

from tests.builders import a_match, a_round, a_tournament, finish, link_of, refused
from tests.tournament.operations.hall import figures, match_of, ranking, ranks, team, typed, win
from tournament.operations.absences import (
    record_no_show,
    reopen_match,
)
from tournament.operations.results import enter_result
from tournament.operations.rounds import (
    call_time,
    draw_all_rounds,
    publish_all_rounds,
)
from tournament.operations.rulings import adjust_points, record_play_off
from tournament.operations.teams import add_team
from tournament.operations.tournaments import change_settings, close_tournament
from tournament.reading import prizes
from tournament.reading.evening import Evening

pytestmark = pytest.mark.django_db


def set_criteria(tournament, *criteria):
    tournament.criteria = list(criteria)
    change_settings(tournament, by=None)


@pytest.fixture
def tournament():
    """1 has won 3 games narrowly; 3 has won 2 of them clearly."""
    tournament = a_tournament(4)
    one, other = typed(tournament, (1, 2), (3, 4)).matches.all()
    enter_result(one, [[15, 13]] * 3, by=None)
    enter_result(other, [[15, 2], [15, 2], [14, 15]], by=None)
    return tournament


def test_the_organizer_orders_the_criteria_and_each_row_says_which_decided(tournament):
    assert ranks(tournament) == [(1, 1), (2, 3), (3, 4), (4, 2)]

    set_criteria(tournament, "matches_won", "point_difference")

    assert [(place.team.number, place.row.decided_by) for place in ranking(tournament)] == [
        (3, "point_difference"),
        (1, "matches_won"),
        (2, "point_difference"),
        (4, None),
    ]


def test_with_no_criteria_all_share_a_rank(tournament):
    set_criteria(tournament)

    assert ranks(tournament) == [(1, 1), (1, 2), (1, 3), (1, 4)]


def test_a_play_off_parts_teams_that_share_a_rank_and_can_be_corrected(tournament):
    set_criteria(tournament, "matches_won")
    tournament.brackets.update(round_count=1)
    bracket = tournament.brackets.get()
    assert ranks(tournament) == [(1, 1), (1, 3), (3, 2), (3, 4)]
    with refused("not_tied"):
        record_play_off(bracket, [1, 2], by=None)

    record_play_off(bracket, [1, 3], by=None)
    record_play_off(bracket, [3, 1], by=None)

    assert ranks(tournament) == [(1, 3), (2, 1), (3, 2), (3, 4)]
    assert ranking(tournament)[0].row.decided_by == "play_off"


def test_a_penalty_takes_points_and_needs_a_reason(tournament):
    with refused("bad_adjustment"):
        adjust_points(team(tournament, 1), -5, " ", by=None)

    adjust_points(team(tournament, 1), -5, "Looked at the pack", by=None)

    assert (figures(tournament)[1], figures(tournament)[2]) == ((3, 40, 39), (0, 39, 45))


def test_the_schneider_bonus_is_for_a_game_played_out_and_won_to_nil():
    match = a_match(teams=2, schneider_bonus=4)

    enter_result(match, [[15, 0], [15, 2], [9, 0]], time_called=True, by=None)

    assert figures(match.tournament) == {1: (3, 43, 2), 2: (0, 2, 39)}


def test_once_time_is_called_the_leader_wins_the_game_and_the_rest_count_for_nobody():
    match, games = a_match(teams=2), [[15, 8], [4, 7]]
    with refused("no_winner"):
        enter_result(match, games, time_called=True, by=link_of(match, 0))

    call_time(match.round, by=None)
    with refused("no_winner"):
        enter_result(match, [[4, 7], [2, 0]], by=link_of(match, 0))
    with refused("level_game"):
        enter_result(match, [[15, 8], [7, 7]], by=link_of(match, 0))

    assert enter_result(match, games, by=link_of(match, 0)).kind == "time_called"
    assert figures(match.tournament) == {1: (1, 19, 15), 2: (1, 15, 19)}


def test_a_knockout_match_needs_a_winner_even_when_time_is_called():
    tournament = a_tournament(2, "knockout")
    match = a_round(tournament).matches.get()
    call_time(match.round, by=None)
    with refused("level_match"):
        enter_result(match, [[15, 8], [4, 7]], by=None)

    enter_result(match, [[15, 8], [4, 7], [0, 2]], by=None)

    assert ranks(tournament) == [(1, 2), (2, 1)]


@pytest.mark.parametrize(("prize", "winner"), [(0, None), (1, 4), (2, 3)])
def test_the_joke_prize_passes_over_teams_that_missed_a_round(prize, winner):
    tournament = a_tournament(6, rounds=2, joke_prize=prize)
    win(typed(tournament, (1, 2), (3, 4), (5, 6)), 1, 3, 5)
    second = typed(tournament, (1, 3), (2, 4), (5, 6))
    record_no_show(match_of(second, 4), [1], by=None)
    win(second, 1, 2, against=10)
    record_no_show(match_of(second, 5), [0, 1], by=None)
    add_team(tournament, ["Vroni", "Wastl"], by=None)
    adjust_points(team(tournament, 2), 10, "Brought the cards", by=None)

    taker = prizes.joke_prize(tournament, prizes.final_ranking(tournament))

    assert (taker and taker.number) == winner


def test_standings_are_hidden_from_the_last_round_until_the_tournament_is_closed():
    tournament = a_tournament(4, hide_standings=True)
    rounds = draw_all_rounds(tournament, by=None)
    publish_all_rounds(tournament, by=None)

    hidden = [Evening.of(tournament).hides_standings]
    for round_ in rounds:
        finish(round_)
        hidden.append(Evening.of(tournament).hides_standings)
    assert hidden == [False, False, True, True]

    reopen_match(rounds[0].matches.first(), by=None)
    assert Evening.of(tournament).hides_standings

    finish(rounds[0])
    close_tournament(tournament, by=None)
    tournament.refresh_from_db()
    assert not Evening.of(tournament).hides_standings
