"""The seating board by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.organizer import Organizer
from tests.browser.test_march_tournament import TEAM_LIST


@pytest.fixture
def drawn(server, phone):
    """An organizer on a phone, at the draft of round 1."""
    organizer = Organizer(phone())
    organizer.make_account(server.setup_url)
    organizer.create("Watt-Turnier März")
    organizer.upload(TEAM_LIST.with_name("plain.csv"))
    organizer.press("Runde 1 auslosen")
    return organizer


def test_seats_are_swapped_by_keyboard_and_teams_by_two_taps(drawn):
    teams, names = drawn.draw(), [name for name, _role in drawn.seats_at(1)]
    chairs = drawn.table(1).locator(".chair")

    chairs.nth(0).press("Enter")
    chairs.nth(2).press("Enter")
    expect(chairs.locator(".name")).to_have_text([names[n] for n in (2, 1, 0, 3)])
    expect(chairs.filter(has_text=names[2])).to_be_focused()

    chairs.nth(1).tap()
    drawn.table(3).locator(".team-chip").first.tap()
    expect(drawn.table(1).locator(".team-chip .name")).to_have_text([teams[1][0], teams[3][0]])
    expect(drawn.page.locator("#messages")).to_be_in_viewport()


def test_two_teams_on_different_pages_of_a_large_round_are_swapped(server, phone):
    organizer = Organizer(phone())
    organizer.make_account(server.setup_url)
    server.shell("from tests.builders import *; a_draft(a_tournament(120))")
    page = organizer.page
    page.goto(f"{server.url}/admin/tournament/tournament/1/rounds/1/")
    first = organizer.table(1).locator(".team-chip").first
    name = first.locator(".name").inner_text()
    above, below = page.get_by_role("navigation", name="Seiten").all()

    first.click()
    above.get_by_text("Tische 49–60").click()
    organizer.press("Abbrechen")
    above.get_by_text("Tische 1–48").click()
    expect(first).to_have_attribute("aria-pressed", "false")
    first.click()
    below.get_by_text("Tische 49–60").click()
    expect(page.get_by_text("Zum Tauschen gewählt:")).to_contain_text(name)
    expect(page.get_by_role("heading", name="Runde 1: 60 Tische")).to_be_in_viewport()
    organizer.table(50).locator(".team-chip").first.click()

    expect(organizer.table(50).locator(".team-chip .name").first).to_have_text(name)
    expect(organizer.table(50)).to_be_in_viewport()
    expect(page.locator(".board > li")).to_have_count(12)
    expect(page.get_by_text("Zum Tauschen gewählt:")).to_be_hidden()


def test_a_players_page_follows_the_round_across_a_restart(drawn, server, phone, console):
    console.allow("WebSocket|ERR_CONNECTION")
    player = phone(next(iter(drawn.links().values())))
    expect(player.get_by_role("heading", level=1)).to_have_text("Du bist dabei")

    server.stop(kill=True)
    expect(player.get_by_text("Keine Verbindung")).to_be_visible()
    server.start()
    drawn.open_tab("Sitzplan")
    drawn.press("Veröffentlichen")

    expect(player.get_by_role("heading", level=1)).to_contain_text("Tisch")
    expect(player.get_by_text("Keine Verbindung")).to_be_hidden()
