import pytest

from tests.builders import a_tournament, fresh, pairings, refused
from tests.tournament.operations.hall import byes, figures, match_of, pairs, team, typed, win
from tournament.operations.absences import (
    record_no_show,
    withdraw_team,
)
from tournament.operations.mending import give_bye, pair_teams, swap_teams, take_out
from tournament.operations.teams import add_team

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return a_tournament(5)


@pytest.fixture
def round_(tournament):
    return typed(tournament, (1, 2), (3, 4), byes=[5])


def test_a_late_team_is_seated_against_the_bye(tournament, round_):
    win(round_, 1)
    late = add_team(tournament, ["Vroni", "Wastl"], by=None)

    match = pair_teams(round_, late, team(tournament, 5), by=None)

    assert (pairings(round_)[3], byes(round_), figures(tournament)[5]) == ([6, 5], [], (0, 0, 0))
    assert fresh(match).dealer is not None


def test_two_teams_whose_opponents_did_not_come_play_each_other(tournament, round_):
    record_no_show(match_of(round_, 2), [1], by=None)

    pair_teams(round_, team(tournament, 1), team(tournament, 3), by=None)

    assert (pairings(round_), figures(tournament)[1]) == ({1: [1, 3]}, (0, 0, 0))


def test_a_team_given_a_bye_is_credited_and_its_opponent_misses_the_round(tournament, round_):
    give_bye(round_, team(tournament, 1), by=None)

    assert (pairs(round_), byes(round_)) == ([(3, 4)], [1, 5])
    assert [figures(tournament)[number] for number in (1, 2)] == [(2, 40, 35), (0, 0, 0)]


def test_the_opponent_of_a_team_taken_out_plays_the_bye_or_gets_it(tournament, round_):
    take_out(round_, team(tournament, 1), by=None)
    assert (pairs(round_), byes(round_)) == ([(2, 5), (3, 4)], [])

    take_out(round_, team(tournament, 3), by=None)
    assert (pairs(round_), byes(round_)) == ([(2, 5)], [4])

    take_out(round_, team(tournament, 4), by=None)
    with refused("empty_round"):
        take_out(round_, team(tournament, 2), by=None)


def test_who_really_played_whom_is_recorded_and_the_scores_stay_at_their_tables(tournament, round_):
    win(round_, 1, against=2)
    win(round_, 3, against=9)

    swap_teams(round_, team(tournament, 1), team(tournament, 4), keep_scores=True, by=None)

    assert pairings(round_) == {1: [4, 2], 2: [3, 1]}
    assert [figures(tournament)[number] for number in (4, 1)] == [(3, 45, 6), (0, 27, 45)]


def test_a_withdrawn_team_swapped_for_the_bye_earns_no_credit(tournament, round_):
    withdraw_team(team(tournament, 1), by=None)

    swap_teams(round_, team(tournament, 1), team(tournament, 5), by=None)

    assert (match_of(round_, 5).status, byes(round_)) == ("out", [])


def test_a_played_match_is_not_broken_up(tournament, round_):
    win(round_, 1)

    with refused("match_begun"):
        pair_teams(round_, team(tournament, 2), team(tournament, 5), by=None)
