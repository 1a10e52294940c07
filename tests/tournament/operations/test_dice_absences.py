"""A dice table plays on without those who are missing, and its seats can be mended."""

import pytest

from tests.builders import a_match, a_round, a_tournament, finish, fresh, link_of, pairings, refused
from tests.tournament.operations.hall import figures, match_of, team, typed
from tournament.operations import absences, mending, pad, results, roles, rounds

pytestmark = pytest.mark.django_db


def a_table(players, **options):
    return a_match(teams=players, game="dice", **options)


def book_good(match, *seats):
    ids = ["", *(f"line{n}" for n in range(len(seats)))]
    lines = [
        {"id": ids[n + 1], "after": ids[n], "type": "good", "seat": s} for n, s in enumerate(seats)
    ]
    pad.write_lines(match, lines, by=link_of(match, match.scribe))


def test_the_table_plays_on_without_its_absent_scribe_who_cannot_win():
    match = a_table(4)
    roles.pick_roles(match, scribe=1, by=None)

    assert absences.record_no_show(match, [1], by=None) is None

    match = fresh(match)
    assert (match.present, match.status) == ([0, 2, 3], "out")
    assert match.scribe in match.present
    with refused("winner_absent"):
        results.enter_result(match, [[0, 3, 0, 0]], winner=1, by=None)
    assert results.enter_result(match, [[3, 0, 1, 0]], by=None).absent == [1]
    with refused("match_ended"):
        absences.record_no_show(match, [2], by=None)


def test_a_late_player_joins_the_game_as_it_stands():
    match = a_table(3)
    absences.record_no_show(match, [2], by=None)
    absences.record_arrival(match, 2, by=None)
    assert results.enter_result(match, [[1, 0, 3]], by=None).winner == 2


def test_when_time_is_called_the_leader_of_those_still_there_takes_the_table():
    match = a_table(3)
    absences.withdraw_team(match.teams[0], by=None)
    rounds.call_time(match.round, by=None)
    assert results.enter_result(match, [[2, 0, 1]], by=None).winner == 2


def test_only_those_at_the_table_need_to_confirm():
    match = a_table(4, needs_confirmation=True)
    absences.record_no_show(match, [3], by=None)
    result = results.enter_result(match, [[3, 0, 1, 0]], by=link_of(match, 0))
    results.confirm_result(match, result.version, by=link_of(match, 1))
    assert fresh(match).status == "unconfirmed"
    results.confirm_result(match, result.version, by=link_of(match, 2))
    assert fresh(match).status == "done"


def test_the_last_one_left_takes_the_table_and_the_rounds_on_the_pad_stand():
    match = a_table(3)
    book_good(match, 0, 1, 0)

    absences.withdraw_team(match.teams[0], by=None)
    absences.record_no_show(match, [1], by=None)

    result = fresh(match).result
    assert (result.kind, result.winner, result.absent) == ("walkover", 2, [0, 1])
    assert figures(match.tournament) == {3: (1, 0, 3), 1: (0, 2, 1), 2: (0, 1, 2)}


def test_a_game_that_is_won_on_the_pad_stands_though_its_winner_goes_home():
    match = a_table(3)
    book_good(match, 1, 1, 1)
    absences.withdraw_team(match.teams[1], by=None)
    assert (fresh(match).result.kind, fresh(match).result.winner) == ("played", 1)


@pytest.mark.parametrize("live", [False, True])
def test_undoing_one_of_two_withdrawals_opens_the_table_again(live):
    match = a_table(3, live=live)
    for leaving in match.teams[:2]:
        absences.withdraw_team(leaving, by=None)
    assert fresh(match).winner == match.teams[2]

    absences.reinstate_team(match.teams[0], by=None)

    assert (fresh(match).result, fresh(match).present) == (None, [0, 2])
    assert match.live_tables.open().exists() == live


def test_a_knockout_goes_on_without_a_table_to_which_nobody_came_and_a_winner_who_left():
    tournament = a_tournament(16, "knockout", game="dice")
    first = a_round(tournament)
    absences.record_no_show(match_of(first, 1), range(4), by=None)
    finish(first)
    absences.withdraw_team(team(tournament, 3), by=None)

    final = a_round(tournament)

    assert (pairings(final), match_of(final, 2).present) == ({1: [2, 3, 4]}, [0, 2])


def test_a_draft_loses_a_player_who_withdraws_and_seats_one_who_is_back():
    tournament = a_tournament(7, game="dice")
    a_round(tournament)
    draft = rounds.type_in_round(tournament, 2, [[1, 2, 3, 4], [5, 6, 7]], by=None)

    absences.withdraw_team(team(tournament, 2), by=None)
    assert pairings(draft) == {1: [1, 3, 4], 2: [5, 6, 7]}
    absences.reinstate_team(team(tournament, 2), by=None)
    assert pairings(draft) == {1: [1, 3, 4, 2], 2: [5, 6, 7]}


def test_a_player_who_is_left_alone_makes_two_tables_of_a_full_one():
    tournament = a_tournament(6, game="dice")
    round_ = typed(tournament, [1, 2, 3, 4], [5, 6])

    mending.take_out(round_, team(tournament, 6), by=None)

    assert pairings(round_) == {1: [1, 2, 3], 2: [4, 5]}
    assert all(match.scribe is not None for match in round_.matches.all())


def test_a_late_player_joins_a_table_that_has_room_and_has_not_begun():
    tournament = a_tournament(10, game="dice")
    round_, late = typed(tournament, [1, 2, 3, 4], [5, 6, 7], [8, 9]), team(tournament, 10)
    book_good(match_of(round_, 5), 0)
    before = match_of(round_, 8).pk

    for table, code in [(1, "no_room"), (2, "match_begun"), (4, "no_such_table")]:
        with refused(code):
            mending.seat_at_table(round_, late, table, by=None)
    with refused("no_byes"):
        mending.give_bye(round_, late, by=None)
    mending.seat_at_table(round_, late, 3, by=None)

    assert (pairings(round_)[3], match_of(round_, 10).pk) == ([8, 9, 10], before)


def test_two_players_get_a_table_of_their_own_and_the_others_play_on():
    tournament = a_tournament(7, game="dice")
    round_ = typed(tournament, [1, 2, 3, 4], [5, 6, 7])
    mending.pair_teams(round_, team(tournament, 1), team(tournament, 5), by=None)
    assert pairings(round_) == {1: [2, 3, 4], 2: [6, 7], 3: [1, 5]}
