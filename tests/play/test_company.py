"""Second devices on a seat, and watchers."""

import json
import re

from rules_engine.watten.cards import DECK
from tests.builders import a_draft, a_match, a_tournament
from tests.play.players import due, make, seated
from tournament.models import Action, Tournament


def devices_logged(match):
    return match.tournament.history.filter(action=Action.DEVICE_CHANGED).count()


def test_a_second_browser_takes_a_seat_only_if_it_says_so_and_everyone_is_told(site):
    match = a_match(live=True, team_size=1)
    phone, opponent = seated([site.sit(match, 0, "device=phone"), site.sit(match, 1)])
    assert site.sit(match, 0, "device=tablet").close_code() == 4002
    assert devices_logged(match) == 0

    tablet = site.sit(match, 0, "device=tablet&take=1")

    assert phone.close_code() == 4002
    assert tablet.next("view")["view"]["seat"] == 0
    assert opponent.next("device") == {"type": "device", "seat": 0}
    tablet.drain()
    assert devices_logged(match) == 1
    assert site.sit(match, 0, "device=phone").close_code() == 4002
    site.sit(match, 0, "device=phone&take=1").drain()
    assert devices_logged(match) == 1, "Taking it back and forth does not flood the log."


def test_a_browser_that_comes_back_or_opens_a_tab_is_no_second_device(site):
    match = a_match(live=True, team_size=1)
    _phone, opponent = seated([site.sit(match, 0, "device=phone"), site.sit(match, 1)])
    tab = site.sit(match, 0, "device=phone")
    assert tab.next("view")["table"]["doubled"] == []
    tab.drain()
    assert (opponent.drain(), devices_logged(match)) == ([], 0)


def test_a_program_that_looks_into_a_players_cards_is_shown_and_logged(site):
    match = a_match(live=True, team_size=1)
    phone, opponent = seated([site.sit(match, 0, "device=phone"), site.sit(match, 1)])
    program = site.sit(match, 0)
    program.drain()
    assert [each.next("presence")["doubled"] for each in (phone, opponent)] == [[0], [0]]
    assert devices_logged(match) == 1
    program.socket.close()
    assert opponent.next("presence")["doubled"] == []


def test_a_watcher_follows_a_match_and_sees_no_card_before_it_is_played(site):
    match = a_match(live=True, games=1, rules={"target": 7})
    watcher = site.watch(match)
    assert watcher.next("view")["table"]["present"] == []
    players = site.sit_down(match)
    while not players[0].latest["over"]:
        make([*players, watcher], *due(players))
        held = {card for player in players for card in player.view["cards"]}
        view = watcher.view | {"last_hand": None}
        assert not held & set(re.findall(r"\w+", json.dumps(view))) & set(DECK)
        assert (view["seat"], watcher.latest["moves"], watcher.table["may"]) == (None, [], [])
    assert watcher.table["result"] == players[0].table["result"]


def test_a_watcher_can_neither_move_nor_speak(site):
    watcher = site.watch(a_match(live=True))
    watcher.next("view")
    assert watcher.move({"type": "raise"})["error"] == "not_seated"
    assert watcher.ask("say", phrase="hello")[-1]["error"] == "not_seated"


def test_only_what_is_published_and_live_can_be_watched(site):
    live = a_match(live=True)
    Tournament.objects.update(published=False)
    on_paper = a_match()
    drafted = a_draft(a_tournament()).matches.first()
    assert [site.watch(match).close_code() for match in (live, on_paper, drafted)] == [4003] * 3
