"""Practice, and tables among friends: opened on the real pages, played over sockets."""

import re

import pytest
from django.test import Client

from play.models import Event, Friendly, FriendlySettings, Guest, Table
from rules_engine.dice.faces import DICE_FACES
from rules_engine.watten.cards import DECK
from tests.builders import an_account, signed_in
from tests.play.dice import a_row, roll
from tests.play.players import due, make, play, seated
from tests.play.process import HOST
from tests.races import race

pytestmark = pytest.mark.usefixtures("same_chance", "hands")

WATTEN = {"seats": 4, "target": 11, "bot": "plain"}
DICE = {"seats": 3, "language": "en", "win": "trophy", "bot": "slow"}


def practise(game="watten", browser=None):
    browser = browser or Client()
    browser.page = browser.post(f"/practise/{game}/", follow=True)
    return browser


def opens(name="Resi", **form):
    browser = Client()
    browser.page = browser.post("/friendly/new/watten/", WATTEN | {"name": name} | form)
    return browser


def joins(seat, name=""):
    browser, path = Client(), Friendly.objects.latest("pk").invitation_path
    browser.page = browser.post(path, {"seat": seat, "name": name})
    return browser


def sit(site, browser, origin=f"http://{HOST}"):
    path = f"{Friendly.objects.latest('pk').get_absolute_url()}socket"
    cookie = browser.cookies.get(Guest.COOKIE)
    return site.connect(path, origin=origin, cookie=f"guest={cookie.value}" if cookie else "")


def test_one_tap_seats_a_newcomer_among_strong_bots_with_no_clock_and_with_hints(site):
    browser = practise()
    assert "Bot Vroni" in browser.page.text
    (player,) = seated([sit(site, browser)])
    assert player.table["bots"] == [None, "strong", "strong", "strong"]
    assert (player.table["friendly"], player.table["clock"]) == (True, None)

    play([player], until=lambda frame: frame["view"]["due"] == [0] and frame["view"]["trump"])

    assert "call" not in player.table["may"]
    player.send({"type": "hint"})
    assert player.next("hint")["move"] in player.latest["moves"]


def test_a_hint_is_worked_out_once_however_often_it_is_asked_for(site, monkeypatch):
    jobs = []

    async def run(_pool, work, *arguments):
        jobs.append(work)
        return work(*arguments)

    monkeypatch.setattr("tournament.workers.pool.Pool.run", run)
    (player,) = seated([sit(site, opens(bots=""))])
    play([player], until=lambda frame: frame["view"]["due"] == [0] and frame["view"]["trump"])
    for _ in range(5):
        player.send({"type": "hint"})
    assert all(player.next("hint")["move"] in player.latest["moves"] for _ in range(5))
    assert len(jobs) == 1


def test_a_thinking_bot_is_handed_no_card_that_another_seat_holds(site, monkeypatch):
    handed = []

    async def run(_pool, work, *arguments):
        (table,) = site.host.tables.values()
        seat = next(each["seat"] for each in arguments if isinstance(each, dict))
        others = [table.journal.course.view(other) for other in range(4) if other != seat]
        hidden = {card for view in others for card in view["cards"]}
        handed.append((hidden, set(re.findall(r"\w+", repr((work, arguments))))))
        return work(*arguments)

    monkeypatch.setattr("tournament.workers.pool.Pool.run", run)

    def has_thought_of_cards():
        return sum(bool(hidden and words & set(DECK)) for hidden, words in handed) >= 5

    play(seated([sit(site, practise())]), lambda frame: frame["over"] or has_thought_of_cards())
    assert has_thought_of_cards()
    assert not any(hidden & words for hidden, words in handed)


def test_a_game_against_bots_ends_and_another_follows(site):
    browser = opens(bots="")
    players = seated([sit(site, browser)])
    play(players)
    assert max(players[0].table["games"][0]) >= 11

    again = f"{Friendly.objects.get().get_absolute_url()}again/"
    for _ in range(2):
        browser.post(again)

    assert [table.is_open for table in Table.objects.all()] == [False, True]
    assert seated([sit(site, browser)])[0].table["status"] == "playing"


def test_a_bot_accepts_an_unknown_word_in_a_friendly_game(site, hands, monkeypatch):
    monkeypatch.setitem(DICE_FACES, "en", tuple("XQXQXQXQ"))
    (player,) = seated([sit(site, practise("dice"))])
    assert (player.view["language"], player.view["players"]) == ("en", 3)
    roll(hands, [player])
    player.move(a_row())
    player.until_phase("vote")
    hands.turn(2)
    player.until_phase("roll")
    assert player.view["score"] == [1, 0, 0]


def test_a_bot_lets_the_people_vote_first_and_does_not_overrule_them(site, hands, monkeypatch):
    monkeypatch.setitem(DICE_FACES, "en", tuple("XQXQXQXQ"))
    opener = Client()
    opener.post("/friendly/new/dice/", DICE | {"name": "Resi"})
    guest = joins(1, "Sepp")
    opener.post(f"{Friendly.objects.get().get_absolute_url()}bots/")
    resi, sepp = players = seated([sit(site, opener), sit(site, guest)])
    roll(hands, players)
    resi.move(a_row())
    sepp.until_phase("vote")
    hands.turn(5)
    make(players, sepp, next(move for move in sepp.latest["moves"] if not move["accept"]))
    hands.turn(2)

    resi.until_phase("roll")
    assert resi.view["last_round"]["outcome"] == "mistake"


def test_friends_come_by_link_or_code_and_bots_take_the_seats_that_are_left(site):
    opener = opens("<b>Resi")
    resi, friendly = sit(site, opener), Friendly.objects.get()
    assert resi.next("view")["table"]["players"] == ["<b>Resi", "Seat 2", "Seat 3", "Seat 4"]
    invitation = Client().post("/", {"code": friendly.spaced_code.lower()}, follow=True)
    assert "Seat 3, as the partner of &lt;b&gt;Resi" in invitation.text

    sepp = sit(site, joins(2, "Sepp"))
    sepp.next("view")
    opener.post(f"{friendly.get_absolute_url()}bots/")

    players = seated([resi, sepp])
    assert resi.table["teams"] == ["<b>Resi & Sepp", "Bot Vroni & Bot Zenzi"]
    play(players, until=lambda frame: frame["view"]["hand"] == 2)
    assert resi.table["clock"]["of"] == 60_000

    late = sit(site, joins(1))
    assert late.next("view")["table"]["bots"] == [None, None, None, "plain"]
    assert late.table["players"][1] == "Guest 2"


def test_a_seat_that_was_just_taken_is_refused_and_the_name_is_kept(site):
    opens()
    joins(1)
    page = joins(1, "Girgl").page
    assert "Someone has just taken that seat" in page.text
    assert 'value="Girgl"' in page.text


def test_only_a_guests_browser_gets_to_the_table(site):
    opener = opens()
    assert Client().get(Friendly.objects.get().get_absolute_url()).status_code == 404
    assert Client().get("/join/NOSUCH/").status_code == 404
    assert sit(site, Client()).close_code() == 4003
    assert sit(site, opener, origin="http://elsewhere.test").close_code() == 4003


def test_a_number_that_no_database_holds_opens_nothing(site):
    browser, huge = practise(), 10**30
    assert browser.get(f"/friendly/{huge}/").status_code == 404
    assert site.connect(f"/friendly/{huge}/socket").close_code() == 4003
    assert browser.get(f"/p/{huge}/matches/1/live/").status_code == 403


def test_asking_for_bots_again_stores_nothing_more(site):
    opener = opens()
    for _ in range(3):
        opener.post(f"{Friendly.objects.get().get_absolute_url()}bots/")
    assert Event.objects.count() == 3


def test_a_browser_that_practises_again_takes_no_second_table(site):
    browser = practise()
    (player,) = seated([sit(site, browser)])
    practise("watten", browser)
    assert (Friendly.objects.get().game, player.close_code()) == ("watten", 4001)


def test_the_owner_switches_these_tables_off(site):
    (player,) = seated([sit(site, practise())])
    path = "/admin/play/friendlysettings/"
    assert signed_in(an_account()).get(path).status_code == 403

    signed_in(an_account("owner", is_superuser=True)).post(path, {"most_tables": 20})

    assert player.close_code() == 4001
    assert "Practise" not in Client().get("/").text
    assert "only in its tournaments" in practise().page.text
    assert not Friendly.objects.exists()


def test_the_number_of_tables_is_limited_and_a_deserted_one_makes_room(site, hands):
    FriendlySettings.objects.create(most_tables=2)
    seated([sit(site, practise())])
    occupied = Friendly.objects.get()
    practise()
    assert "All tables are taken" in practise().page.text

    hands.turn(4 * 60)

    assert "All tables are taken" not in practise().page.text
    assert Friendly.objects.count() == 2
    assert Friendly.objects.contains(occupied)


def test_of_many_who_ask_for_the_last_table_one_gets_it(site):
    FriendlySettings.objects.create(most_tables=1)
    race(*[practise] * 4)
    assert Friendly.objects.count() == 1


def test_an_idle_table_is_cleared_away_and_one_in_use_is_not(site, hands, monkeypatch):
    monkeypatch.setattr("play.host.CLEARING_SECONDS", 0.05)
    (idle,) = seated([sit(site, opens(bots=""))])
    players = seated([sit(site, opens(bots=""))])
    play(players, until=lambda frame: frame["view"]["due"] == [0])
    hands.turn(29 * 60)
    make(players, *due(players))

    hands.turn(2 * 60)

    assert idle.close_code() == 4001
    assert Table.objects.get().events.count() == Event.objects.count()
    assert Guest.objects.count() == 1


def test_practising_one_game_leaves_the_practice_table_of_the_other(site):
    practise("dice", practise("watten"))
    assert sorted(Friendly.objects.values_list("game", flat=True)) == ["dice", "watten"]
