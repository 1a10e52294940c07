"""A desk scribe who is quicker than the server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.organizer import Organizer


@pytest.fixture
def slips(new_site, desktop):
    new_site.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    new_site.start()
    new_site.shell("""
        from tests.builders import a_round, a_tournament
        a_round(a_tournament(6))
    """)
    page = desktop()
    Organizer(page).make_account(new_site.setup_url)
    page.goto(f"{new_site.url}/admin/tournament/tournament/1/results-by-table/")
    expect(page.get_by_label("Tisch", exact=True)).to_be_focused()
    return page


def test_leaving_asks_first_only_while_a_slip_is_on_its_way(slips):
    page, held, asked = slips, [], []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.route(
        "**/results-by-table/",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    with page.expect_request(lambda request: request.method == "POST"):
        page.keyboard.type("2 15 8 11 15 15 0 ".replace(" ", "\n"))

    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.assign('/admin/'))")
    held[0].continue_()
    expect(page.get_by_text("Gespeichert für Tisch 2")).to_be_visible()
    page.get_by_role("link", name="Übersicht").click()

    expect(page.locator("#slip")).to_have_count(0)
    assert asked == ["beforeunload"]


def test_the_next_table_is_typed_while_one_is_saved_and_a_refusal_comes_back(slips):
    page, table = slips, slips.get_by_label("Tisch", exact=True)

    page.keyboard.type("2 15 8 11 15 15 0 1 4 15 15 9 15 13 3".replace(" ", "\n"))

    expect(page.get_by_text("Gespeichert für Tisch 1: 4:15, 15:9, 15:13")).to_be_visible()
    expect(page.locator("#fresh [data-table]")).to_have_count(1)
    expect(table).to_have_value("3")

    page.keyboard.type(" 99 8 11 15 15 0 ".replace(" ", "\n"))

    expect(page.locator("#slip [role=alert]")).to_be_focused()
    page.keyboard.type("4 15 3 15 3 15 3 ".replace(" ", "\n"))  # The next slip, without a look.
    expect(page.locator("[name=game1_side0]")).to_have_value("99")

    page.keyboard.press("Tab")
    page.keyboard.type("15" + 6 * "\n")
    expect(page.get_by_text("Gespeichert für Tisch 3: 15:8, 11:15, 15:0")).to_be_visible()
