"""What surrounds a live game, in Chromium against the real server. All names are invented."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.network import Network
from tests.browser.room import NAMES, LiveMatch, Room, due_first
from tournament.names.shortening import short_name

SMALL_PHONE = {"width": 360, "height": 640}
FIRST_LOAD_BYTES = 300_000
TURN_BUZZ = "120"
NOTE_BUZZES = """() => {
  window.buzzes = [];
  navigator.vibrate = (pattern) => buzzes.push(String(pattern));
}"""
BYTES_LOADED = """() => performance.getEntries().reduce(
  (sum, entry) => sum + (entry.transferSize ?? 0), 0
)"""


@pytest.fixture
def small_phone(phone):
    return lambda url=None: phone(url, viewport=SMALL_PHONE, reduced_motion="reduce")


@pytest.fixture
def sit_down(server, small_phone):
    def sit_down(match, site_url=server.url):
        rooms = [match.open(small_phone(), site_url, seat) for seat in range(len(match.link_paths))]
        for room in rooms:
            room.get_ready()
        return rooms

    return sit_down


@pytest.fixture
def network(server, console):
    console.allow("WebSocket connection|net::ERR_")
    network = Network(server.port)
    yield network
    network.close()


def at_the_desk(server, code):
    imports = """
        from tournament.live_tables import live_tables
        from tournament.operations import absences, results
        match = Match.objects.get()
        """
    return server.shell(imports + code)


def seats_that_moved(server):
    moves = "Event.objects.filter(seat__isnull=False).order_by('seq')"
    return json.loads(server.shell(f"print([move.seat for move in {moves}])"))


def test_the_clock_moves_for_a_player_and_then_a_bot_holds_the_seat(server, sit_down):
    other, late = sit_down(LiveMatch.arrange(server, move_seconds=2))

    expect(late.notices).to_contain_text("Deine Zeit war um")
    expect(late.curtain).to_contain_text("Ein Bot vertritt dich", timeout=60_000)
    at_the_desk(
        server,
        "Tournament.objects.update(move_seconds=600);"
        "live_tables().heed_settings(Tournament.objects.get())",
    )
    assert_accessible(late.page)
    other.tap("Menü")
    tag = other.page.locator("#menu [data-presence='1']")
    expect(tag).to_have_text("ein Bot spielt")

    late.tap("Ich bin wieder da")

    expect(late.curtain).to_be_hidden()
    expect(tag).to_have_text("am Tisch")


def test_a_move_in_an_outage_is_made_once_whatever_was_lost(server, sit_down, network):
    rooms = sit_down(LiveMatch.arrange(server), network.url)
    movers = []

    def move_through(failure, *, reload=False):
        mover, other, step = due_first(rooms)
        movers.append(mover.seat)
        failure()
        mover.move_without_waiting(step)
        expect(mover.offline).to_be_visible()
        if reload:
            page_url = mover.page.url
            mover.page.goto("about:blank")
            network.drop()
            network.mend()
            mover.page.goto(page_url)
        else:
            network.mend()
        for room in (mover, other):
            room.catch_up(step["seq"] + 1)
            expect(room.offline).to_be_hidden()

    move_through(network.drop)
    move_through(network.silence)
    move_through(lambda: network.silence(answers_only=True))
    move_through(network.silence, reload=True)
    move_through(lambda: network.silence(answers_only=True), reload=True)

    assert seats_that_moved(server) == movers
    network.drop()
    expect(rooms[0].offline).to_be_visible()
    assert_accessible(rooms[0].page)


def test_players_pause_call_the_organizers_and_say_set_phrases(server, sit_down):
    anni, beni = rooms = sit_down(LiveMatch.arrange(server, move_seconds=600))

    beni.tap("Etwas sagen")
    assert_accessible(beni.page)
    beni.tap("Prost!")
    expect(anni.notices).to_have_text("<b>Beni</b>: Prost!")

    beni.choose_from_menu("Pause machen")
    expect(anni.curtain).to_contain_text("Auf Wunsch von <b>Beni</b>")
    expect(anni.curtain.get_by_role("timer")).to_have_text(re.compile(r"^(2:00|1:\d\d)$"))
    expect(anni.curtain.get_by_role("button")).to_have_count(0)
    anni.choose_from_menu("Turnierleitung rufen")
    expect(beni.page.locator("#calling")).to_contain_text("Anni hat die Turnierleitung gerufen.")
    beni.page.emulate_media(color_scheme="dark")
    assert_accessible(anni.page)
    assert_accessible(beni.page)
    anni.tap("Ruf zurücknehmen")
    expect(beni.page.locator("#calling")).to_be_hidden()
    beni.tap("Weiterspielen")
    expect(anni.curtain).to_be_hidden()
    beni.tap("Menü")
    expect(beni.page.locator("#pause")).to_be_hidden()
    assert_accessible(beni.page)
    beni.page.keyboard.press("Escape")

    at_the_desk(server, "live_tables().pause(match, True)")
    expect(beni.curtain).to_contain_text("Die Turnierleitung hat diesen Tisch")
    expect(beni.curtain.get_by_role("timer")).to_have_count(0)
    at_the_desk(server, "live_tables().pause(match, False)")
    expect(beni.curtain).to_be_hidden()
    mover, _, step = due_first(rooms)
    mover.take_turn(step)


def test_a_turn_is_felt_until_the_player_switches_that_off_for_good(server, sit_down):
    anni, beni = rooms = sit_down(LiveMatch.arrange(server, move_seconds=600))

    def play_until_due(room):
        while (turn := due_first(rooms))[0] is not room:
            turn[0].take_turn(turn[2])

    def buzzes_on_the_way_to_annis_turn():
        play_until_due(beni)
        anni.page.evaluate(NOTE_BUZZES)
        play_until_due(anni)
        return anni.page.evaluate("buzzes")

    assert buzzes_on_the_way_to_annis_turn()[-1] == TURN_BUZZ

    anni.tap("Menü")
    anni.page.get_by_label("Vibration").uncheck()
    anni.page.reload()
    anni.tap("Menü")
    expect(anni.page.get_by_label("Ton", exact=True)).to_be_checked()
    anni.tap("Schließen")
    assert buzzes_on_the_way_to_annis_turn() == []


def test_a_second_device_asks_before_it_takes_a_seat_and_all_are_told(
    server, sit_down, small_phone
):
    match = LiveMatch.arrange(server, move_seconds=600)
    anni, beni = sit_down(match)
    anni.catch_up()
    tablet = match.open(small_phone(), server.url, 0)
    tablet.get_ready()
    expect(tablet.page.locator("#other-device")).to_contain_text("schon mit einem anderen Gerät")
    expect(anni.page.locator("#game")).to_be_visible()
    assert_accessible(tablet.page)

    tablet.tap("Auf diesem Gerät spielen")

    expect(beni.notices).to_have_text("Anni spielt jetzt auf einem anderen Gerät.")
    expect(anni.page.locator("#other-device")).to_contain_text("hat deinen Platz übernommen")
    mover, _, step = due_first([tablet, beni])
    after = mover.take_turn(step)

    anni.tap("Auf diesem Gerät spielen")

    expect(tablet.page.locator("#other-device")).to_contain_text("hat deinen Platz übernommen")
    assert anni.catch_up(after["seq"])["seq"] == after["seq"]


def test_a_new_tab_goes_straight_into_the_game_and_a_replaced_link_asks_for_a_code(
    server, sit_down, console
):
    console.allow("status of 403")
    anni, _ = sit_down(LiveMatch.arrange(server, move_seconds=600))
    anni.catch_up()
    tab = anni.page.context.new_page()
    tab.goto(anni.page.url)
    expect(tab.locator("#game")).to_be_visible()

    at_the_desk(
        server,
        "from tournament.operations.links import renew_link;"
        "renew_link(match.seats.get(number=0).player.links.get(), by=None)",
    )

    expect(tab.locator("#dismissal")).to_contain_text("Dein Link gilt nicht mehr")
    tab.get_by_role("link", name="Code eintippen").click()
    expect(tab.get_by_label("Dein Code")).to_be_visible()


def test_a_watcher_follows_the_match_with_no_tap_no_hand_and_no_controls(
    server, sit_down, small_phone
):
    match = LiveMatch.arrange(server, move_seconds=600)
    watcher = Room(small_phone(server.url + match.watch_path))
    expect(watcher.page.locator("#lobby-status")).to_have_text(
        f"Es fehlen noch Anni und {short_name('<b>Beni</b>')}"
    )
    expect(watcher.page.locator("main").get_by_role("button")).to_have_count(0)
    assert_accessible(watcher.page)

    rooms = sit_down(match)
    while not (turn := due_first(rooms))[2]["card"]:
        turn[0].take_turn(turn[2])
    mover, _, step = turn
    mover.take_turn(step)

    expect(watcher.trick).to_have_count(1)
    expect(watcher.hand).to_have_count(0)
    expect(watcher.page.get_by_role("button", name="Etwas sagen")).to_have_count(0)
    assert_accessible(watcher.page)
    assert mover.page.evaluate(BYTES_LOADED) < FIRST_LOAD_BYTES

    at_the_desk(server, "absences.record_no_show(match, [0], by=None)")
    expect(watcher.verdict).to_have_text("Kampflos entschieden")
    at_the_desk(server, "absences.reopen_match(match, by=None)")
    expect(watcher.page.locator("#result")).to_be_hidden()
    expect(mover.page.locator("#game")).to_be_visible()


def test_a_dice_table_of_three_orders_a_pause_and_follows_the_desks_results(server, sit_down):
    match = LiveMatch.arrange(server, game="dice", players=3, countdown_seconds=4)
    anni, beni, cilli = rooms = sit_down(match)
    passing = anni.page.locator("#game").get_by_role("button", name="Passen")
    expect(passing).to_be_enabled()
    assert anni.page.evaluate(BYTES_LOADED) < FIRST_LOAD_BYTES

    anni.choose_from_menu("Pause machen")
    expect(anni.notices).to_contain_text("bei der nächsten Gelegenheit")
    at_the_desk(
        server,
        "Tournament.objects.update(round_seconds=1);"
        "live_tables().heed_settings(Tournament.objects.get())",
    )
    expect(cilli.curtain).to_contain_text("Auf Wunsch von Anni")

    at_the_desk(server, "results.enter_result(match, [[4, 3, 0]], winner=1, by=None, insist=True)")
    expect(beni.verdict).to_have_text("Gewonnen!")
    expect(anni.verdict).to_have_text(f"Sieg für {NAMES[1]}")
    expect(anni.page.locator("#result .won")).to_have_text("3")
    assert_accessible(anni.page)

    at_the_desk(server, "results.enter_result(match, [[4, 3, 0]], winner=0, by=None, insist=True)")
    expect(anni.verdict).to_have_text("Gewonnen!")

    at_the_desk(server, "absences.reopen_match(match, by=None)")
    for room in rooms:
        expect(room.page.locator("#dismissal")).to_contain_text("Ergebnis zurückgenommen")
