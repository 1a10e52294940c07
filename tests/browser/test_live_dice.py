"""Live letter dice in Chromium, against the real server. All names are invented."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_engine.dice.letters import spell
from tests.browser.accessibility import assert_fits_the_screen
from tests.browser.live_dice import Line, LiveDice
from tournament.names.shortening import short_name
from tournament.words import find_figure

SMALL_PHONE = {"width": 360, "height": 640}
NAMES = ("Anni", "Beni", "<b>Cilli</b>")
A_LIVE_TABLE = """
    import json
    from play.models import Event, Table
    from tests.builders import a_round, a_tournament, link_of
    from tournament.operations.teams import add_team

    names, rules, events = json.loads({given!r})
    clocks = {{"countdown_seconds": 3, "round_seconds": 600, "vote_seconds": 300}}
    fields = {{"game": "dice", "slug": "probe", "published": True, "rules": rules}}
    tournament = a_tournament(0, **fields, **clocks)
    for name in names:
        add_team(tournament, [name], by=None)
    match = a_round(tournament, live=[1]).matches.get()
    for seq, event in enumerate(events, 1):
        Event.objects.create(table=Table.objects.get(), seq=seq, content=event)
    links = [link_of(match, seat) for seat in range(len(names))]
    print(json.dumps([match.pk, [[link.player.name, link.secret_path] for link in links]]))
"""


@pytest.fixture
def sit_down(server, phone):
    """Open each seat's page. A table knows its player's `name`, and has a `line`."""

    def sit_down(names, *, rules=None, events=()):
        server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
        script = A_LIVE_TABLE.format(given=json.dumps([names, rules or {}, events]))
        match_id, seats = json.loads(server.shell(script))
        tables = []
        for name, path in seats:
            page = phone(viewport=SMALL_PHONE)
            line = Line(page)
            table = LiveDice.open(page, server.url + path, match_id)
            table.name, table.line = name, line
            tables.append(table)
        return tables

    return sit_down


class Rounds:
    """The rolls are random, so the table passes until one suits the test."""

    def __init__(self, tables):
        self.tables = tables
        self.number = 0

    def roll(self, until=lambda: True):
        while True:
            self.number += 1
            for table in self.tables:
                table.await_roll(self.number)
            if found := until():
                return found
            self.pass_all()

    def pass_all(self):
        for table in self.tables:
            table.button("Passen").tap()


def nonsense(faces):
    """A line that is no word: five consonants in the alphabet's order, with a Q for a joker."""
    letters = sorted(faces.replace("*", "Q"), key=lambda letter: (letter in "AEIOU", letter))
    return "".join(letters[:7])


def test_three_phones_play_to_the_gold_trophy_and_the_win_reaches_the_standings(
    sit_down, server, phone
):
    tables = first, *_ = sit_down(NAMES)
    rounds = Rounds(tables)
    for table in tables:
        table.page.emulate_media(reduced_motion="reduce")
        table.get_ready()

    # Nobody solves the first round.
    rounds.roll()
    views = [frame["view"] for frame in first.line.frames if frame["type"] == "view"]
    assert {view["faces"] for view in views if view["phase"] == "roll"} == {""}
    was_solvable = find_figure(first.faces, "de") is not None
    first.line.delay_roll(2)
    rounds.pass_all()
    expect(first.prompt).to_have_text("Niemand hat eine Figur gefunden.")
    expect(first.page.locator("#caption")).to_contain_text(
        "hättest du legen können" if was_solvable else "keine Figur"
    )
    expect(first.page.locator("#figure .die")).to_have_count(7 if was_solvable else 0)
    expect(first.page.get_by_role("timer", name="Zeit bis zum Würfeln")).to_be_visible()
    assert_fits_the_screen(first.page)
    first.line.release()

    # A joker as ß begins a word that no dictionary has, and one vote makes it good.
    hero = rounds.roll(until=lambda: next((t for t in tables if "*" in t.faces), None))
    doubter, friend = rivals = [table for table in tables if table is not hero]
    faces = hero.faces
    dice = sorted(range(8), key=lambda die: faces[die] != "*")[:7]
    letters = [faces[die].replace("*", "ß") for die in dice]
    for die in dice:
        hero.slots.nth(die).tap()
        if faces[die] == "*":
            hero.button("ß").tap()
    hero.page.reload()
    expect(hero.prompt).to_contain_text("Alle sieben hängen zusammen.")
    assert list(hero.laid.values()) == letters
    hero.bowl.tap()
    word = spell("".join(letters))
    expect(friend.words).to_have_text([f"?{word} wird abgestimmt"])
    assert_fits_the_screen(friend.page)
    doubter.vote(word, accept=False)
    expect(hero.prompt).to_have_text(f"Du warst zuerst fertig! {friend.name} stimmt noch ab.")
    friend.vote(word, accept=True)
    for table in tables:
        expect(table.player(hero.seat).get_by_role("img")).to_have_accessible_name(
            "Trophäe, Silber oben"
        )

    # The rivals throw at the same moment, and the one who counts has made a mistake.
    rounds.roll()
    lines = {table: nonsense(table.faces) for table in rivals}
    for table, line in lines.items():
        table.line.delay_throws()
        table.page.keyboard.type(line.lower() + "\n")
        expect(table.prompt).to_have_text("Geworfen …")
    for table in rivals:
        table.line.release()
    thrower = int(hero.page.locator("#seats .thrower").get_attribute("data-key"))
    quick, late = sorted(rivals, key=lambda table: table.seat != thrower)
    expect(late.prompt).to_contain_text(f"Knapp zu spät: {quick.name} war schneller.")
    expect(quick.prompt).to_contain_text("Du warst zuerst fertig!")
    hero.line.delay_roll(rounds.number + 1)
    for table in (hero, late):
        table.vote(lines[quick], accept=False)
    expect(hero.prompt).to_have_text(f"Fehler von {quick.name}.")
    expect(hero.words).to_have_text([f"✕{lines[quick]} abgelehnt"])
    assert_fits_the_screen(hero.page)
    hero.line.release()

    # Two figures from the dictionary need no vote.
    for _ in range(2):
        hero.drag_figure(rounds.roll(until=lambda: find_figure(hero.faces, "de")))
        hero.drag(hero.slots.filter(has=hero.page.locator(".piece")), hero.bowl)
        expect(late.player(hero.seat).locator("#trophy")).to_have_attribute("data-side", "gold")
    expect(hero.verdict).to_have_text("Gewonnen!")
    expect(late.verdict).to_contain_text(hero.name)
    assert late.games == [[3 if table is hero else 0 for table in tables]]
    standings = phone(f"{server.url}/t/probe/").locator(".standings tbody tr")
    expect(standings.first).to_contain_text(short_name(hero.name))


def test_a_figure_is_reworked_without_the_server_and_a_watcher_sees_only_the_throw(
    sit_down, server, desktop
):
    roll = {"type": "roll", "faces": ["HAUST*RX", "BDFGKLMN"]}
    anni, beni = sit_down(NAMES[:2], rules={"win": 2}, events=[roll])
    watcher = LiveDice(desktop(f"{server.url}/t/probe/matches/1/watch/"))
    anni.page.set_viewport_size({"width": 740, "height": 360})
    for table in (anni, beni):
        table.get_ready()
    keys = anni.page.keyboard
    expect(anni.page.get_by_role("log")).to_contain_text(
        "Deine Würfel: H, A, U, S, T, Joker, R, X."
    )

    keys.type("haus\n")
    expect(anni.prompt).to_have_text("Noch nicht. Noch 3 Würfel.")
    for key in (*["ArrowLeft"] * 4, "ArrowUp", "ArrowDown", "h", "*"):
        keys.press(key)
    assert_fits_the_screen(anni.page)
    keys.type("ut")
    crossword = {"1,2": "H", "2,2": "A", "3,2": "U", "4,2": "S", "1,3": "U", "1,4": "T"}
    assert anni.laid == crossword
    expect(anni.square(1, 3)).to_have_accessible_name("Joker als U")
    keys.type("z")
    expect(anni.prompt).to_have_text("Kein freier Würfel zeigt Z.")
    keys.press("Escape")
    assert anni.laid == {}
    anni.button("Zurückholen").tap()
    keys.press("Backspace")
    keys.type("t")
    assert anni.laid == crossword

    anni.square(1, 2).tap()
    anni.square(2, 2).tap()
    assert anni.laid == crossword | {"1,2": "A", "2,2": "H"}
    anni.drag(anni.square(1, 2), anni.square(2, 2))
    anni.drag(anni.slots.nth(6), anni.square(5, 3))
    expect(anni.prompt).to_have_text("Die sieben hängen nicht Seite an Seite zusammen.")
    anni.slots.nth(7).tap()
    anni.square(5, 3).tap()
    assert anni.laid == crossword | {"5,3": "X"}
    anni.bowl.tap()
    expect(anni.prompt).to_contain_text("Mit Lücke zählt die Figur als Fehler.")
    assert_fits_the_screen(anni.page)
    assert not [frame for frame in anni.line.frames if frame["type"] == "move"]

    beni.button("Passen").tap()
    expect(beni.prompt).to_have_text("Du hast gepasst, darfst aber noch werfen.")
    expect(watcher.player(1)).to_contain_text("passt")
    expect(watcher.player(0)).to_contain_text("0/2")
    expect(watcher.trophy).to_be_hidden()
    assert set(watcher.page.locator(".die").all_text_contents()) == {""}
    assert_fits_the_screen(watcher.page)

    anni.drag(anni.square(5, 3), anni.square(5, 2))
    anni.bowl.tap()
    expect(watcher.words).to_have_text(["?HAUSX wird abgestimmt", "✓HUT steht im Wörterbuch"])
    expect(watcher.page.locator("#ballot")).to_be_hidden()
    expect(beni.button("Gilt")).to_be_enabled()
    for key in ("Tab", "Tab", "Enter"):
        beni.page.keyboard.press(key)
    expect(watcher.player(0)).to_contain_text("1/2")


def test_a_clock_that_runs_out_is_told_in_the_games_words_and_hides_no_hint(sit_down, server):
    roll = {"type": "roll", "faces": ["BDFGKLMN", "HAUSTERN"]}
    anni, beni = tables = sit_down(NAMES[:2], events=[roll])
    for table in tables:
        table.get_ready()
    anni.await_roll(1)
    anni.page.keyboard.type("bdfgklm\n")
    expect(beni.page.locator("#question")).to_have_text("Gilt BDFGKLM?")
    anni.line.delay_roll(3)

    server.shell("""
        from tournament.live_tables import live_tables
        Tournament.objects.update(round_seconds=1, vote_seconds=1)
        live_tables().heed_settings(Tournament.objects.get())
    """)

    expect(beni.page.locator("#notices")).to_contain_text("Das zählt als Nein.")
    anni.await_roll(2)
    expect(anni.prompt).to_have_text("Niemand hat eine Figur gefunden.")
    assert anni.page.locator("#notices").inner_text() == ""
    assert anni.trophy.locator("use").evaluate_all("all => all.every((use) => use.getBBox().width)")
