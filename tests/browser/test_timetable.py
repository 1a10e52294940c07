"""A timetable from the organizer's form to the player's phone."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.organizer import Organizer
from tests.browser.test_march_tournament import TEAM_LIST


def test_a_players_phone_follows_a_shifted_timetable(server, phone):
    organizer = Organizer(phone())
    admin = organizer.page
    organizer.make_account(server.setup_url)
    organizer.create("Watt-Turnier März")
    organizer.upload(TEAM_LIST.with_name("plain.csv"))
    player = phone(next(iter(organizer.links().values())))

    organizer.open_tab("Zeitplan")
    organizer.press("Zeitplan vorschlagen")
    expect(player.locator("#next-start")).to_contain_text("Runde 1 beginnt um 19:00 Uhr")
    organizer.press("Zeitplan verschieben")
    expect(player.locator("#next-start")).to_contain_text("19:15 Uhr")

    with player.expect_download() as download:
        player.get_by_role("link", name="In meinen Kalender eintragen").click()
    assert b"DTSTART:20270313T181500Z" in download.value.path().read_bytes()
    for page in (admin, player):
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
