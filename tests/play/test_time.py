"""Time is called while a match is played live."""

import pytest
from django.db import transaction

from play.bus import Bus
from rules_engine.records import replay
from tests.builders import a_round, a_tournament, fresh
from tests.play.players import due, make, play, win_hand
from tournament.live_tables import Progress, live_tables
from tournament.operations import pad
from tournament.operations.absences import reopen_match
from tournament.operations.rounds import call_time
from tournament.operations.seating import set_live
from tournament.reading import pads

pytestmark = pytest.mark.usefixtures("same_chance")


@transaction.atomic
def a_live_match(bracket="random", *, games=(), score=(0, 0), **tournament):
    """One that was begun on paper, and has got this far."""
    match = fresh(a_round(a_tournament(2, bracket, **tournament)).matches.get())
    pad.carry_over(match, Progress(0, games, score))
    set_live(match, True, by=None)
    return fresh(match)


def call(match, players=(), called=True):
    call_time(match.round, called, by=None)
    for player in players:
        player.until(lambda frame: frame.get("table", {}).get("time_called") is called)


def result_of(match):
    result = fresh(match).result
    return result and (result.kind, result.games)


def replayed(match):
    return [replay(record)["score"] for record in live_tables().records(match)]


@pytest.mark.parametrize("team_size", [1, 2])
def test_the_hand_in_play_is_finished_and_the_game_closed_as_it_stands(site, team_size):
    match = a_live_match(games=[(15, 3)], team_size=team_size)
    players = site.sit_down(match)
    make(players, *due(players))
    call(match, players)
    assert result_of(match) is None

    play(players)

    score = players[0].view["score"]
    assert players[0].view["hand"] == 2
    assert result_of(match) == ("time_called", [[15, 3], score])
    assert players[0].table["result"] == {
        "kind": "time_called",
        "games": [[15, 3], score],
        "winner": None,
        "absent": [],
    }
    assert replayed(match) == [score]


def test_between_two_hands_the_call_itself_closes_the_game(site):
    match = a_live_match()
    players = site.sit_down(match)
    win_hand(players, 1)

    call(match, players)

    assert (players[0].latest["over"], players[0].table["games"]) == (True, [[0, 2]])
    assert result_of(match) == ("time_called", [[0, 2]])
    assert replayed(match) == [[0, 2]]
    reopen_match(match, by=None)
    assert (pads.progress(fresh(match)).games, pads.progress(fresh(match)).score) == ((), (0, 2))


def test_a_game_that_is_only_shuffled_counts_for_nobody(site):
    match = a_live_match(score=(13, 13))
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["table"]["games"])
    call(match, players)
    assert result_of(match) == ("time_called", players[0].table["games"])
    assert len(replayed(match)) == len(players[0].table["games"]) == 1


def test_a_level_game_plays_one_more_hand(site):
    match = a_live_match(score=(4, 2))
    players = site.sit_down(match)
    call(match, players)
    win_hand(players, 1)
    assert result_of(match) is None
    win_hand(players, 1)
    assert result_of(match) == ("time_called", [[4, 6]])


def test_a_table_that_has_not_begun_plays_one_hand(site):
    match = a_live_match()
    call(match)
    win_hand(site.sit_down(match), 0)
    assert result_of(match) == ("time_called", [[2, 0]])


def test_a_table_opened_after_the_call_plays_the_hand_that_was_broken_off(site):
    match = a_live_match(score=(8, 2))
    set_live(match, False, by=None)
    call(match)
    set_live(match, True, by=None)
    players = site.sit_down(match)
    assert players[0].table["time_called"]
    win_hand(players, 1)
    assert result_of(match) == ("time_called", [[8, 4]])


def test_a_call_that_is_called_off_leaves_the_game_to_go_on(site):
    match = a_live_match(score=(8, 2))
    players = site.sit_down(match)
    call(match, players)
    call(match, players, called=False)
    win_hand(players, 1)
    assert (result_of(match), players[0].table["status"]) == (None, "playing")


def test_the_call_outlives_a_restart(new_process):
    match, before = a_live_match(score=(8, 2)), new_process()
    call(match, before.sit_down(match))
    before.stop()
    win_hand(new_process().sit_down(match), 0)
    assert result_of(match) == ("time_called", [[10, 2]])


def test_the_first_move_of_a_hand_loses_to_a_call_that_came_first(new_process, monkeypatch):
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 600)
    match = a_live_match()
    players = new_process(Bus()).sit_down(match)
    win_hand(players, 0)
    call(match)
    cutter, cut = due(players)
    assert cutter.move(cut)["error"] == "game_over"
    assert cutter.next("view")["table"]["result"]["games"] == [[2, 0]]


def test_a_knockout_at_one_game_each_plays_one_hand_of_the_next(site):
    match = a_live_match("knockout", games=[(15, 3), (9, 15)])
    call(match)
    win_hand(site.sit_down(match), 1)
    assert result_of(match) == ("time_called", [[15, 3], [9, 15], [0, 2]])


def test_closing_a_game_that_levels_a_knockout_deals_the_next(site):
    match = a_live_match("knockout", games=[(15, 3)])
    players = site.sit_down(match)
    win_hand(players, 1)
    call(match, players)
    assert players[0].table["games"] == [[15, 3], [0, 2]]
    make(players, *due(players))
    set_live(match, False, by=None)
    assert replayed(match) == [[0, 2], [0, 0]]
    assert pads.progress(fresh(match)).games == ((15, 3), (0, 2))


def test_a_knockout_levelled_by_a_closed_game_is_decided_by_the_next_hand(site):
    match = a_live_match("knockout", games=[(15, 3)])
    players = site.sit_down(match)
    win_hand(players, 1)
    call(match, players)
    win_hand(players, 0)
    assert result_of(match) == ("time_called", [[15, 3], [0, 2], [2, 0]])


def test_a_knockout_stops_once_it_is_decided(site):
    match = a_live_match("knockout", games=[(15, 3)], score=(12, 0), team_size=1)
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["view"]["phase"] == "play")
    for player, move in [(1, "raise"), (0, "raise"), (1, "fold")]:
        make(players, players[player], {"type": move})
    assert players[0].latest["over"]
    assert result_of(match) == ("played", [[15, 3], [15, 0]])
