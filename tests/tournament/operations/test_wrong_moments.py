"""Changes that come too early, too late, or on top of something that their sender has not seen."""

import pytest

from tests.builders import WIN, a_match, a_round, a_tournament, finish, fresh, refused
from tournament.operations.absences import record_no_show, reopen_match, withdraw_team
from tournament.operations.results import enter_result
from tournament.operations.rulings import record_play_off
from tournament.operations.teams import add_team

pytestmark = pytest.mark.django_db


def test_a_no_show_does_not_replace_a_result_that_the_desk_has_not_seen():
    match = a_match()
    enter_result(match, WIN, by=None)

    with refused("result_changed"):
        record_no_show(match, [1], replaces=0, by=None)


def test_a_corrected_no_show_keeps_the_games_played():
    match = a_match()
    record_no_show(match, [0], games=[[15, 3]], by=None)

    assert record_no_show(match, [0, 1], by=None).games == [[15, 3]]


def test_a_withdrawn_teams_match_that_is_reopened_is_a_walkover():
    match = a_match()
    enter_result(match, WIN, by=None)
    withdraw_team(match.teams[0], by=None)

    reopen_match(match, by=None)

    assert (fresh(match).result.games, fresh(match).result.absent) == ([], [0])


def test_no_play_off_comes_before_the_last_result():
    with refused("bracket_running"):
        record_play_off(a_tournament().brackets.get(), [4, 3, 2, 1], by=None)


def test_no_team_joins_a_bracket_that_is_over():
    tournament = a_tournament(4, {"round_count": 1}, "knockout")
    finish(a_round(tournament))

    with refused("field_closed"):
        add_team(tournament, ["Sepp", "Resi"], by=None)


def test_a_final_that_follows_a_correction_keeps_its_id():
    tournament = a_tournament(4, "knockout", games=1)
    semi_finals = a_round(tournament)
    finish(semi_finals, [[15, 4]])
    final = a_round(tournament).matches.get()

    enter_result(semi_finals.matches.first(), [[4, 15]], by=None)

    assert [team.number for team in fresh(final).teams] == [4, 2]
