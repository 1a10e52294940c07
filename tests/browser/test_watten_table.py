"""What it is like to sit at the Watten table: bets, slips, signals, keys, aids and open cards."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from rules_engine.watten.cards import DECK
from tests.browser.accessibility import assert_fits_the_screen
from tests.browser.watten_match import HANDS, named, open_seats, played

FIRST_LOAD_BYTES = 300_000
# How long a choice must stand before a second tap makes it, and some more.
SETTLE_MS = 500
LONG_NAMES = ("Anni", "Korbinian Obermaier", "Cilli", "Hans-Jürgen Schwarzenbeck")
LANDSCAPE = {"width": 640, "height": 340}
DESKTOP = {"width": 1280, "height": 800}

# In one go, so that no load on the machine can come between the taps.
TAP_AT_ONCE = "(selectors) => selectors.forEach((each) => document.querySelector(each).click())"
NAMES_CUT_OFF = """() => [...document.querySelectorAll(".seat .name")]
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)
  .map((box) => box.textContent)"""
CARDS_CLEAR_OF_THE_BANNER = """() => {
  if (!document.querySelector(".banner")) return null;
  const { top } = document.querySelector("#banner").getBoundingClientRect();
  return [...document.querySelectorAll("#trick .card:not(.leaving)")]
    .filter((card) => card.getBoundingClientRect().bottom <= top)
    .map((card) => card.dataset.card);
}"""
BYTES_ON_THE_WIRE = """() => performance.getEntries()
  .filter((entry) => entry.transferSize)
  .map((entry) => [entry.name.split("#")[0], entry.transferSize])"""
NOTE_WHAT_MOVES = """() => {
  window.moved = new Set();
  const note = (element) => moved.add(element.closest("#middle, #seats, #hand, #trick")?.id);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    note(this);
    return animate.apply(this, given);
  };
  addEventListener("animationstart", ({ target }) => target.closest(".pack") && note(target));
}"""


@pytest.fixture
def sit_down(server, phone):
    return partial(open_seats, server, phone)


def alter_frames(table, alter, *, answer=lambda request: None):
    """Reload the page behind a relay that changes each view, and may answer in the site's place."""

    def relay(line):
        def to_page(text):
            if (frame := json.loads(text))["type"] == "view":
                alter(frame)
            line.send(json.dumps(frame))

        def to_site(text):
            if reply := answer(json.loads(text)):
                line.send(json.dumps(reply))
            else:
                site.send(text)

        site = line.connect_to_server()
        site.on_message(to_page)
        line.on_message(to_site)

    table.page.route_web_socket("**/socket?*", relay)
    table.page.reload()


def test_a_hand_raised_to_four_survives_slips_and_ends_with_its_last_trick_in_sight(sit_down):
    tricks = played("0:HA 1:H9 2:H7 3:HO", "0:GU 1:G8 2:GA 3:E8", "0:H10 1:S9 2:HK")
    anni, beni, cilli, dammerl = sit_down(named() + tricks, names=LONG_NAMES)
    expect(dammerl.card("SA")).to_contain_class("playable")
    expect(dammerl.page.locator("#turn").get_by_role("timer")).to_be_visible()
    expect(anni.seat_of(3).get_by_role("timer")).to_be_visible()
    expect(anni.page.get_by_role("timer")).to_have_count(1)
    assert anni.page.evaluate(NAMES_CUT_OFF) == cilli.page.evaluate(NAMES_CUT_OFF) == []

    dammerl.page.evaluate(TAP_AT_ONCE, ["#hand [data-key=SA]"] * 2)
    expect(dammerl.card("SA")).to_have_attribute("aria-pressed", "true")
    dammerl.page.evaluate(TAP_AT_ONCE, ["[data-key=raise]", "[data-key=confirm]"])
    expect(dammerl.prompt).to_contain_text("Auf 3 ausschaffen?")
    dammerl.action("confirm").tap()
    expect(anni.seat_of(3).locator(".call")).to_have_text("Auf 3!")
    expect(anni.trick).to_have_count(3)

    anni.bet("raise")
    beni.page.reload()
    expect(beni.seat_of(0).locator(".call")).to_have_text("Auf 4!")
    expect(beni.page.locator("#stake")).to_have_text("3 → 4")
    expect(beni.action("raise")).to_have_count(0)
    assert_fits_the_screen(beni.page)
    beni.bet("accept")
    expect(anni.page.locator("#stake")).to_have_text("4")
    dammerl.play("SA")

    in_sight = anni.page.wait_for_function(CARDS_CLEAR_OF_THE_BANNER).json_value()
    assert in_sight == ["H10", "S9", "HK", "SA"]
    expect(anni.page.get_by_role("log")).to_contain_text("4 Punkte für euch. Es steht 4 : 0")
    expect(beni.page.locator("#theirs .points")).to_have_text("4")


def test_keys_alone_cut_name_play_raise_and_fold_while_the_cards_move(sit_down):
    deck = {"type": "shuffle", "deck": list(DECK)}
    anni, beni = sit_down([deck], players=2, ready=False)
    beni.page.evaluate(NOTE_WHAT_MOVES)
    anni.get_ready()
    beni.get_ready()

    expect(anni.prompt).to_contain_text("Du hebst ab")
    anni.press("ArrowRight", "Home", "ArrowRight")
    expect(anni.page.get_by_role("slider")).to_have_value("4")
    anni.press("ArrowDown", "Enter")
    expect(anni.prompt).to_have_text("Sag den Schlag an.")
    anni.press("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter")
    expect(beni.prompt).to_contain_text("Schlag ist König")
    beni.press("ArrowRight", "ArrowLeft", "Enter", "ArrowDown", "ArrowDown", "Enter")
    expect(anni.page.locator("#trump")).to_have_text("Schellen")
    expect(beni.page.get_by_role("log")).to_contain_text("Deine Karten: ")

    expect(anni.prompt).to_contain_text("Du bist dran")
    anni.press("ArrowRight", "Enter", "Escape")
    expect(anni.action("confirm")).to_be_disabled()
    anni.press("Enter")
    anni.page.wait_for_timeout(SETTLE_MS)
    anni.press("Enter")
    expect(beni.trick).to_have_count(1)
    assert set(beni.page.evaluate("[...moved]")) == {"middle", "seats", "hand", "trick"}

    for table, prompt in [(anni, "Beni ist dran"), (beni, "Bleiben oder gehen?")]:
        expect(table.prompt).to_contain_text(prompt)
        table.press("ArrowRight", "ArrowDown", "Enter")
        expect(table.action("confirm")).to_be_enabled()
        table.press("ArrowRight", "Enter")
    expect(beni.page.get_by_role("log")).to_contain_text("2 Punkte für Anni")


def test_a_gespannt_side_signals_unseen_and_folds_on_a_page_that_is_light_to_load(sit_down):
    anni, beni, cilli, dammerl = sit_down(named(), score=(5, 0))
    expect(anni.prompt).to_have_text("Ihr seid gespannt. Bleiben oder gehen?")
    expect(beni.page.locator("#theirs .gespannt")).to_be_visible()
    expect(anni.action("accept")).to_contain_text("riskiert 3")
    expect(anni.action("raise")).to_have_count(0)

    cilli.page.get_by_role("button", name="Deuten").tap()
    # She holds no Belle, and changes her mind about her trumps.
    for meaning in ("Belle", "1 Trumpf", "2 Trümpfe"):
        cilli.page.locator("#signals").get_by_role("button", name=meaning).tap()
    signs = anni.seat_of(2).locator(".signs .tag")
    expect(signs).to_have_text(["gedeutet: Belle", "gedeutet: 2 Trümpfe"])
    expect(anni.page.get_by_role("log")).to_contain_text("Cilli deutet: Belle.")
    expect(cilli.page.locator("#signals button", has_text="✓")).to_have_count(2)
    assert_fits_the_screen(cilli.page)
    addresses, sizes = zip(*cilli.page.evaluate(BYTES_ON_THE_WIRE), strict=True)
    assert {"deck.svg", "gestures.svg"} <= {address.rpartition("/")[2] for address in addresses}
    assert sum(sizes) < FIRST_LOAD_BYTES

    anni.page.reload()
    expect(signs).to_have_count(2)
    expect(beni.page.locator(".signs .tag")).to_have_count(0)
    expect(beni.page.get_by_role("log")).not_to_contain_text("deutet")
    expect(anni.seat_of(3)).to_contain_text("am Tisch")
    dammerl.page.close()
    expect(anni.seat_of(3).locator(".tag")).to_have_text(["Geber", "nicht da"])
    for size in (LANDSCAPE, DESKTOP):
        anni.page.set_viewport_size(size)
        assert_fits_the_screen(anni.page)

    anni.bet("fold")
    expect(beni.page.get_by_role("log")).to_contain_text("2 Punkte für euch. Es steht 2 : 5")
    expect(signs).to_have_count(0)
    expect(cilli.page.locator("#signals")).to_be_hidden()


def test_a_learner_gets_tips_and_reasons_and_a_replay_shows_every_hand(sit_down):
    anni, _, cilli, dammerl = sit_down(named() + played("0:HA 1:H9 2:H7"))
    aids = dammerl.page.get_by_role("button", name="Lernhilfe")
    expect(dammerl.prompt).to_contain_text("Du bist dran")
    expect(aids).to_be_hidden()
    tips = []

    def make_friendly(frame):
        table = frame["table"]
        table |= {"friendly": True, "may": [*table["may"], "hint"], "doubled": [1]}
        table["bots"][0] = "strong"
        tips.append({"type": "hint", "seq": frame["seq"], "move": {"type": "play", "card": "EU"}})

    def lay_open(frame):
        gone = {play["card"] for play in frame["view"]["trick"]}
        hands = [[card for card in hand.split() if card not in gone] for hand in HANDS]
        frame["view"]["open_cards"] = hands
        frame["moves"] = frame["table"]["may"] = []

    alter_frames(anni, lay_open)
    expect(anni.seat_of(3).get_by_role("img")).to_have_count(5)
    expect(anni.seat_of(2).get_by_role("img", name="Herz König")).to_be_visible()
    expect(anni.page.locator("#hand").get_by_role("img")).to_have_count(4)
    assert_fits_the_screen(anni.page)

    alter_frames(dammerl, make_friendly, answer=lambda asked: asked["type"] == "hint" and tips[-1])
    expect(dammerl.seat_of(0).locator(".tag")).to_have_text("Bot")
    expect(dammerl.seat_of(1).locator(".tag")).to_have_text("2 Geräte")
    aids.tap()
    for aid in dammerl.page.locator("#aids").get_by_role("checkbox").all():
        aid.check()
    assert_fits_the_screen(dammerl.page)
    dammerl.press("Escape")
    expect(dammerl.card("EU")).to_have_accessible_name("Eichel Unter, Schlag, Tipp")
    expect(dammerl.page.get_by_role("log")).to_contain_text("Tipp: Eichel Unter spielen.")
    dammerl.play("EU")
    why = "Ein Schlag sticht jeden einfachen Trumpf"
    expect(dammerl.page.locator("#explanation")).to_contain_text(why)
    expect(dammerl.page.locator("#last-trick-text")).to_contain_text(why)
    expect(cilli.page.locator("#last-trick-text")).to_contain_text("sticht mit Eichel Unter")
    expect(cilli.page.locator("#last-trick-text")).not_to_contain_text(why)


def test_the_card_order_says_what_it_lacks_until_trump_is_named(sit_down):
    anni, beni = sit_down([{"type": "shuffle", "deck": list(DECK)}], players=2)
    step = anni.take_turn(anni.catch_up())
    step = anni.take_turn(step)
    order, lacking = anni.page.locator("#ranking"), anni.page.locator("#ranking-open")

    anni.page.get_by_role("button", name="Was sticht?").tap()
    expect(lacking).to_be_visible()
    expect(order.get_by_text("Keine andere Karte sticht")).to_be_hidden()

    beni.take_turn(beni.catch_up(step["seq"]))
    expect(order).to_contain_text("Hauptschlag")
    expect(order.get_by_text("Keine andere Karte sticht")).to_be_visible()
    expect(lacking).to_be_hidden()
