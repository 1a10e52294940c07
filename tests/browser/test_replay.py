"""A replay, and the browser's own check of the packs."""

import json

from playwright.sync_api import expect

from rules_engine.records import replay
from rules_engine.watten.dealing import cut_pack, deal
from rules_engine.watten.events import read_setup
from tests.browser.accessibility import assert_accessible
from tests.browser.live_table import play_match
from tests.browser.room import LiveMatch
from tournament.names.shortening import short_name

# A Maschine would end the first hand before its first card, so the pack is chosen.
FIRST_PACK = """
    from random import Random
    from play.models import Event, Table
    from rules_engine.watten.cards import DECK
    from rules_engine.watten.seal import sealed

    shuffle = sealed({"type": "shuffle", "deck": DECK[::2] + DECK[1::2]}, Random(0))
    Event.objects.create(table=Table.objects.get(), seq=1, content=shuffle)
    print(shuffle["hash"])
"""
# As a host would cheat that covers its tracks: the record's own hashes all fit.
TAMPER = """
    from play.models import Event
    from rules_engine.watten.seal import hash_of

    first, *_ = Event.objects.filter(content__type="shuffle").order_by("seq")
    at = Event.objects.get(seq=2).content["at"]
    deck = first.content["deck"]
    one, other = (at + 14) % 32, (at + 15) % 32  # Neither was dealt.
    deck[one], deck[other] = deck[other], deck[one]
    first.content["hash"] = hash_of(first.content["salt"], deck)
    first.save()
"""
A_DICE_GAME = """
    from play.models import Event, Table
    from tournament.operations.results import enter_result

    row = [{"die": die, "x": die, "y": 0} for die in range(7)]
    events = [
        {"type": "roll", "faces": ["XXXXYYYY", "QQQQZZZZ"]},
        {"type": "pass", "seat": 0},
        {"type": "pass", "seat": 1, "by": "clock"},
        {"type": "roll", "faces": ["BREZELNX", "QUATSCH*"]},
        {"type": "throw", "seat": 0, "tiles": row},
        {"type": "lookup", "unknown": ["BREZELN"]},
        {"type": "vote", "seat": 1, "word": "BREZELN", "accept": True, "by": "bot"},
    ]
    table = Table.objects.get()
    for seq, event in enumerate(events, 1):
        Event.objects.create(table=table, seq=seq, content=event, seat=event.get("seat"))
    enter_result(Match.objects.in_full().get(), [[1, 0]], by=None)
"""


def verdicts(page):
    return page.locator("#packs > li").evaluate_all("all => all.map((li) => li.dataset.verdict)")


def keys_of(cards):
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.key)")


def test_a_match_is_replayed_and_only_a_browser_that_was_there_notices_a_changed_pack(
    server, phone, desktop
):
    match = LiveMatch.arrange(server, games=2, rules={"target": 7}, move_seconds=600)
    first_hash = server.shell(FIRST_PACK)
    tables = [match.open(phone(), server.url, seat) for seat in (0, 1)]
    watcher = desktop(server.url + match.watch_path, reduced_motion="reduce")
    for table in tables:
        table.get_ready()
    expect(watcher.locator("#seal")).to_have_text(first_hash)
    page = tables[0].page
    tables[0].tap("Menü")
    page.get_by_text("Das Siegel dieses Stapels").tap()
    expect(page.locator("#seal")).to_have_text(first_hash)
    assert_accessible(page)
    tables[0].tap("Schließen")
    play_match(tables, hands_in_full=1)

    page.locator("#replay").tap()
    expect(page.locator("#seal-verdict")).to_contain_text("Jeder Stapel ist der")
    expect(page.locator("#seal-facts")).to_contain_text("So abgehoben, wie du es gewählt hast")
    expect(page.locator("#broken")).to_be_hidden()
    with page.expect_download() as download:
        page.locator("#records").tap()
    records = [json.loads(line) for line in download.value.path().read_text("utf-8").splitlines()]
    hands = [len(replay(record)["hands"]) for record in records]
    assert verdicts(page) == ["confirmed"] * sum(hands)
    assert_accessible(page)

    page.locator("#start").tap()
    page.get_by_role("button", name="Nächster Zug").tap()
    shuffle, cut, *_ = records[0]["events"]
    tally = read_setup(records[0])
    dealt = deal(cut_pack(tuple(shuffle["deck"]), cut["at"], tally.rules), tally)
    expect(page.locator("#move")).to_contain_text(f"hebt {cut['at']} Karten ab")
    assert set(keys_of(page.locator("#hand .card"))) == set(dealt[0])
    assert set(keys_of(page.locator(".held .card"))) == set(dealt[1])
    tables[0].press(*["ArrowRight"] * 4)
    expect(tables[0].trick).to_have_count(2)
    expect(tables[0].prompt).to_contain_text("sticht mit")
    assert_accessible(page)
    tables[0].press("ArrowLeft")
    expect(tables[0].trick).to_have_count(1)
    page.locator("#chapters").select_option(index=hands[0])
    expect(page.locator("#game-number")).to_have_text("Spiel 2/2")
    page.get_by_role("button", name="Einen Zug zurück").tap()
    expect(tables[0].prompt).to_have_text("Spiel 1 ist aus.")
    tables[0].press("End")
    expect(tables[0].prompt).to_have_text("Spiel 2 ist aus.")
    tables[0].press("Home", "PageDown")
    expect(page.locator("#chapters")).to_have_value("Hand 2")

    watcher.reload()  # Skips the pauses of its last hands.
    watcher.locator("#replay").click()
    expect(watcher.locator("#seal-verdict")).to_contain_text("Jeder Stapel ist der")

    server.shell(TAMPER)
    page.reload()
    expect(page.locator("#broken")).to_contain_text("Spiel 1, Hand 1: Das ist nicht der Stapel")
    expect(page.locator("#altered")).to_be_hidden()
    assert verdicts(page) == ["other_pack"] + ["confirmed"] * (sum(hands) - 1)
    page.get_by_text("Alle Stapel einzeln").tap()
    assert_accessible(page)

    stranger = desktop(server.url + match.watch_path.replace("watch", "replay"))
    expect(stranger.locator("#seal-verdict")).to_contain_text("für keinen Stapel bürgen")
    assert set(verdicts(stranger)) == {"unseen"}
    stranger.locator("#start").click()
    assert_accessible(stranger)


def test_a_replay_of_dice_shows_every_rack_and_marks_the_clock_and_the_bots(server, phone):
    match = LiveMatch.arrange(server, game="dice", rules={"win": 1})
    server.shell(A_DICE_GAME)
    page = phone(server.url + match.watch_path.replace("watch", "replay"), color_scheme="dark")
    assert_accessible(page)
    page.locator("#start").tap()
    expect(page.locator("#racks .rack")).to_have_text(["XXXXYYYY", "QQQQZZZZ"])
    forward = page.get_by_role("button", name="Nächster Zug")
    forward.tap()
    expect(page.locator("#made-by")).to_be_hidden()
    forward.tap()
    expect(page.locator("#move")).to_contain_text(short_name("<b>Beni</b>"))
    expect(page.locator("#made-by")).to_have_text("Zeit abgelaufen")
    page.get_by_role("button", name="Nächster Durchgang").tap()
    expect(page.locator("#racks .rack").first).to_have_text("BREZELNX")
    page.keyboard.press("End")
    expect(page.locator("#words")).to_contain_text("BREZELN")
    expect(page.locator("#made-by")).to_have_text("Bot")
    expect(forward).to_have_attribute("aria-disabled", "true")
    assert_accessible(page)
