"""The results and the all-time table on a phone."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.test_standings import LONG_NAMES

A_CLOSED_TOURNAMENT = """
    from tournament.operations.tournaments import close_tournament
    close_tournament(played("big", 80, 3, "swiss"), by=None)
"""


def test_a_player_finds_their_line_among_80_and_goes_on_to_the_all_time_table(server, phone):
    server.shell(LONG_NAMES + A_CLOSED_TOURNAMENT)
    page = phone(f"{server.url}/t/big/")
    page.get_by_role("link", name="Ergebnisseite").tap()

    page.get_by_label("Team", exact=True).select_option(label="Maschinenbauer 42")
    page.get_by_role("button", name="Verlauf zeigen").tap()

    marks = page.locator(".chart .followed text")
    expect(marks).to_have_count(3)
    expect(page.locator(".chart")).to_be_in_viewport(ratio=1)
    expect(page.locator("tbody.followed")).to_contain_text(" → ".join(marks.all_text_contents()))
    assert_accessible(page)

    page.get_by_role("link", name="Ewige Tabelle").tap()
    expect(page.get_by_role("heading", name="Ewige Tabelle")).to_be_visible()
    assert_accessible(page)
