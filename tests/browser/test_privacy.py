"""The owner's texts and an erasure, on a phone."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.organizer import Organizer
from tests.browser.test_standings import LONG_NAMES

A_ROUND = """
    tournament = played("Preiswatten", 3, 1)
    add_team(tournament, ["Krötzl Zenzi", "Udo Partner"], by=None)
    a_round(tournament)
"""


def test_the_owner_writes_an_imprint_and_hands_out_and_erases_a_players_data(server, phone):
    server.shell(LONG_NAMES + A_ROUND)
    owner = Organizer(phone())
    page = owner.page
    owner.make_account(server.setup_url)
    public = phone(f"{server.url}/t/preiswatten/rounds/2/")
    expect(public.get_by_text("Zenzi K. & Udo P.")).to_be_visible()
    assert_accessible(public)

    page.goto(f"{server.url}/admin/")
    page.get_by_role("link", name="Impressum und Datenschutz").tap()
    page.get_by_label("Impressum").fill("Wattverein Musterdorf\nDorfstraße 1\n\nErfunden.")
    assert_accessible(page)
    page.get_by_role("button", name="Änderungen speichern").tap()
    page.get_by_role("contentinfo").get_by_role("link", name="Impressum").tap()
    expect(page.get_by_text("Dorfstraße 1")).to_be_visible()
    page.get_by_role("contentinfo").get_by_role("link", name="Datenschutz").tap()
    expect(page.get_by_text("30 Tage nach dem Turnier")).to_be_visible()
    assert_accessible(page)

    page.goto(f"{server.url}/admin/")
    page.get_by_role("link", name="Daten einer Person").tap()
    page.get_by_role("searchbox").fill("kroetzl")
    page.get_by_role("button", name="Suchen").tap()
    page.get_by_role("checkbox", name="Krötzl Zenzi").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Daten herunterladen").tap()
    assert "Name: Krötzl Zenzi" in download.value.path().read_text("utf-8")
    assert_accessible(page)
    page.get_by_role("button", name="Löschen …").tap()
    expect(page.get_by_role("heading", name="Endgültig löschen?")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Ja, löschen").tap()

    expect(public.get_by_text("Anonym #7 & Udo P.")).to_be_visible()


def test_the_apis_documentation_folds_out_and_asks_no_other_host(server, phone, console):
    page = phone(f"{server.url}/api/v1/docs")
    page.get_by_text("Enter Result").click()
    page.get_by_role("link", name="NewResult").click()

    expect(page.get_by_role("heading", name="NewResult")).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('details').forEach((call) => { call.open = true; })")
    assert_accessible(page)
    assert console.foreign == []
