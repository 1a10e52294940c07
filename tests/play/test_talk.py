"""Signals, phrases, and calling the organizer."""

import pytest

from play.models import Event
from rules_engine.watten.signals import honest, read
from tests.builders import a_match
from tests.play.players import play, win_hand
from tournament.bots import Bot
from tournament.live_tables import live_tables
from tournament.operations import live

pytestmark = pytest.mark.usefixtures("same_chance", "hands")


def dealt(site, match):
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["view"]["phase"] == "play")
    return players


def test_a_signal_reaches_the_partner_alone_and_lasts_for_the_hand(site):
    match = a_match(live=True)
    players, watcher = dealt(site, match), site.watch(match)
    watcher.next("view")
    stored, signal = Event.objects.count(), {"seat": 0, "signal": "max"}

    assert players[0].ask("signal", signal="max") == [{"type": "signal", **signal}]

    heard = [len(each.drain()) for each in (*players[1:], watcher)]
    remembered = [each.ask("sync")[-1]["table"]["signals"] for each in (*players, watcher)]
    assert (heard, remembered) == ([0, 1, 0, 0], [[signal], [], [signal], [], []])
    assert Event.objects.count() == stored
    win_hand(players, 0)
    assert players[2].table["signals"] == []


def test_a_signal_that_is_given_again_is_the_latest(site):
    players = dealt(site, a_match(live=True))
    for signal in ("trumps_2", "trumps_3", "trumps_2"):
        players[0].ask("signal", signal=signal)
    remembered = players[2].ask("sync")[-1]["table"]["signals"]
    assert [each["signal"] for each in remembered] == ["trumps_3", "trumps_2"]


@pytest.mark.parametrize("house", [{"rules": {"signals": False}}, {"team_size": 1}])
def test_there_are_no_signals_against_the_house_rules_or_without_a_partner(site, house):
    players = dealt(site, a_match(live=True, **house))
    assert players[0].ask("signal", signal="max")[-1]["error"] == "not_now"


def test_a_strong_bot_tells_its_partner_what_it_holds(site):
    match = a_match(live=True)
    players = dealt(site, match)
    wanted = [{"seat": 0, "signal": signal} for signal in honest(players[0].view)]
    live.seat_bot(match, 0, Bot.STRONG, by=None)
    heard = [players[2].next("signal") for _ in wanted]
    assert heard == [{"type": "signal", **each} for each in wanted] != []


def test_a_phrase_reaches_the_whole_table_and_free_text_nobody(site, hands):
    players = site.sit_down(a_match(live=True))
    for player in players:
        player.drain()
    assert players[1].ask("say", phrase="Servus!")[-1]["error"] == "malformed"
    players[1].ask("say", phrase="hello")
    assert players[1].ask("say", phrase="cheers")[-1]["error"] == "too_fast"
    hands.turn(2)
    players[1].ask("say", phrase="cheers")
    assert [(said["seat"], said["phrase"]) for said in players[0].drain()] == [
        (1, "hello"),
        (1, "cheers"),
    ]


def test_a_flood_of_requests_is_cut_short(site):
    player = site.sit(a_match(live=True), 0)
    answers = [player.ask(ask)[-1] for ask in ("call", "uncall") * 10]
    assert [answer.get("error") for answer in answers] == [None] * 12 + ["too_fast"] * 8


def test_a_tournaments_table_gives_no_hint(site):
    players = dealt(site, a_match(live=True))
    assert [player.ask("hint")[-1]["error"] for player in players] == ["not_now"] * 4


def test_a_waiting_player_calls_the_organizer_until_the_desk_has_been(site):
    match = a_match(live=True)
    player = site.sit(match, 2)
    assert player.ask("call")[-1]["table"]["calling"] == [2]
    assert live_tables().conditions([match.pk])[match.pk].calling == {2}
    name = match.seats.get(number=2).player.name
    assert str(match.tournament.history.first()) == f"{name} calls the organizer."
    assert not live_tables().has_begun([match.pk])

    live.answer_call(match, by=None)

    assert "call" in player.until_table(calling=[])["table"]["may"]


def test_each_shrug_is_one_more_schlag_and_a_pack_has_four(site):
    players = dealt(site, a_match(live=True))
    for _ in range(5):
        players[0].ask("signal", signal="schlag")
    remembered = players[2].ask("sync")[-1]["table"]["signals"]
    assert read(each["signal"] for each in remembered) == {"schlag": 4}


def test_a_strong_bot_with_two_schlaege_shrugs_twice(site, monkeypatch):
    held = ["schlag", "schlag", "trumps_1"]
    monkeypatch.setattr("play.games.watten.honest", lambda _view: held)
    match = a_match(live=True)
    players = dealt(site, match)
    live.seat_bot(match, 0, Bot.STRONG, by=None)
    assert [players[2].next("signal")["signal"] for _ in range(2)] == held[:2]
