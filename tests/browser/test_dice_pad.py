import json
import random
from pathlib import Path

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from rules_engine.dice.rules import Rules
from tests.browser.accessibility import assert_accessible
from tests.browser.pad import OFFLINE, Pad
from tournament.pad.dice.sheet import Setup, read_sheet
from tournament.pad.dice.table import tally_table

SEAT_A_TABLE = """
    import json
    from tests.builders import a_match, link_of
    from tournament.operations.roles import pick_roles

    match = a_match(teams=4, game="dice")
    pick_roles(match, scribe=0, by=None)
    links = [link_of(match, seat) for seat in range(4)]
    print(json.dumps([[str(link), link.secret_path] for link in links]))
"""
CALL_TIME = """
    from tournament.models import Round
    from tournament.operations.rounds import call_time

    call_time(Round.objects.get(), by=None)
"""


@pytest.fixture
def seats(server):
    server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    return json.loads(server.shell(SEAT_A_TABLE))


def expect_trophy(page, stand, side):
    expect(page.locator(f'[data-stand="{stand}"] .trophy')).to_have_attribute("data-side", side)
    expect(page.locator(".trophy use:visible")).to_have_attribute(
        "href", static("tournament/trophy.svg") + f"#{side}"
    )


def test_scribe_keeps_a_dice_game_through_a_dispute_a_lost_network_and_called_time(
    server, seats, phone, console
):
    console.allow(OFFLINE)
    names = [name for name, _link in seats]
    page, follower = (phone(server.url + link) for _name, link in seats[:2])
    assert_accessible(page)
    for holder in (page, follower):
        holder.locator("#next").click()
    pad = Pad(page)

    def book(verdict, seat):
        page.get_by_role("button", name=f"{verdict} {names[seat]}", exact=True).click()

    expect_trophy(page, "middle", "silver")
    book("Gut für", 2)
    expect_trophy(page, 2, "silver")
    book("Gut für", 2)
    expect_trophy(follower, 2, "gold")
    expect(follower.locator(".verdicts")).to_have_count(0)

    page.get_by_label("Steht ein Wort im Wörterbuch?").fill("Hxus")
    pad.button("Nachschlagen").click()
    expect(page.locator("#verdict")).to_contain_text("steht nicht im Wörterbuch")
    assert_accessible(page)

    page.context.set_offline(True)
    book("Gut für", 2)
    expect(page.locator(".rounds-won .won")).to_contain_text(names[2])
    pad.button("Rückgängig").click()
    book("Fehler von", 2)
    expect_trophy(page, "middle", "silver")
    book("Gut für", 3)
    book("Gut für", 3)
    expect(page.get_by_text("nicht gesendet")).to_have_count(3)
    pad.button("Nachschlagen").click()
    expect(page.locator("#verdict")).to_contain_text("nicht erreichbar")
    page.context.set_offline(False)
    expect_trophy(follower, 3, "gold")

    server.shell(CALL_TIME)
    pad.button(f"Spiel beenden: {names[3]} gewinnt").click()
    assert_accessible(page)
    pad.send()
    for holder in (page, follower):
        expect(holder.get_by_role("heading", name="Das Ergebnis")).to_be_visible()
    expect(follower.locator(".rounds-won tbody td")).to_have_text(["0", "0", "2", "2"])
    expect(page.locator(".rounds-won .won")).to_contain_text(names[3])
    assert_accessible(page)


def random_case(chance):
    players = chance.randint(2, 4)
    setup = Setup(
        rules=Rules(win=chance.choice(["trophy", "trophy", 1, 3])),
        players=players,
        absent=frozenset(chance.sample(range(players), chance.randrange(2))),
        time_called=chance.random() < 0.5,
    )
    lines = []
    for number in range(chance.randrange(14)):
        seat, undoable = chance.randrange(players), read_sheet(lines, setup).undoable
        held = {"seat": seat, "side": "gold"} if setup.rules.win == "trophy" else None
        possible = [
            *[{"type": "good", "seat": seat}] * 8,
            *[{"type": "mistake", "seat": seat}, {"type": "close"}] * 2,
            *[{"type": "undo", "line": undoable}] * (2 if undoable else 0),
            {"type": "carry", "score": [0] * players, "trophy": held, "winner": None},
        ]
        lines.append({"id": f"line{number}", **chance.choice(possible)})
    return lines, setup


def test_phone_and_server_read_random_lines_into_the_same_tally(server, phone):
    chance = random.Random(4)
    cases, sheets = [], []
    for lines, setup in (random_case(chance) for _ in range(200)):
        moment = {"absent": list(setup.absent), "timeCalled": setup.time_called}
        cases.append([lines, tally_table(setup), moment])
        sheet = read_sheet(lines, setup)
        sheets.append(
            {
                "won": list(sheet.tally.rounds_won),
                "trophy": sheet.tally.trophy and sheet.tally.trophy.to_json(),
                "leader": setup.leader(sheet.tally),
                "winner": sheet.winner,
                "undoable": sheet.undoable,
            }
        )
    assert {sheet["winner"] for sheet in sheets} == {None, 0, 1, 2, 3}

    read_on_the_phone = phone(server.url).evaluate(
        """async (cases) => {
            const { readSheet } = await import("/static/tournament/pad/dice/sheet.js");
            return JSON.stringify(JSON.parse(cases).map((given) => readSheet(...given)));
        }""",
        json.dumps(cases),
    )
    assert json.loads(read_on_the_phone) == sheets
