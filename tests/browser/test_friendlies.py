"""Play without a tournament, from the front page."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.live_table import LiveTable


def test_two_taps_lead_from_the_front_page_into_a_game_against_bots(server, phone):
    page = phone(server.url, reduced_motion="reduce")
    assert_accessible(page)

    page.get_by_role("form", name="Watten").get_by_role("button", name="Üben").tap()
    page.get_by_role("button", name="Ich bin bereit").tap()

    table = LiveTable(page)
    step = table.catch_up()
    for _ in range(5):
        while 0 not in step["due"]:
            step = table.catch_up(step["seq"] + 1)
        step = table.take_turn(step)
    expect(page.locator("#game")).to_contain_text("Bot Vroni")
    expect(page.locator("#seats .tag", has_text="Bot")).to_have_count(0)

    page.goto(server.url)
    expect(page.get_by_role("link", name="Zurück zu deinem Spiel")).to_be_visible()


def test_a_friend_comes_by_code_and_a_bot_takes_the_last_seat(server, phone):
    resi = phone(server.url)
    resi.get_by_role("form", name="Wortwürfel").get_by_role("link", name="Tisch eröffnen").tap()
    resi.get_by_label("Dein Name").fill("Resi")
    assert_accessible(resi)
    resi.get_by_role("button", name="Eröffnen und Freunde einladen").tap()
    resi.get_by_role("button", name="Ich bin bereit").tap()
    assert_accessible(resi)

    sepp = phone(server.url)
    sepp.get_by_label("Dein Code").fill(resi.locator(".invitation .code").inner_text())
    sepp.keyboard.press("Enter")
    sepp.get_by_label("Dein Name").fill("Sepp")
    assert_accessible(sepp)
    sepp.get_by_role("button", name="Platz nehmen").tap()
    sepp.get_by_role("button", name="Ich bin bereit").tap()
    expect(resi.locator("#lobby-status")).to_have_text("Es fehlt noch Platz 3.")
    expect(resi.get_by_role("link", name="Datenschutz")).to_be_visible()
    shortened = """async () => (await import("/static/play/table/elements.js"))
        .fill("Es fehlt noch %(names)s.", { names: "Sepp H." })"""
    assert resi.evaluate(shortened) == "Es fehlt noch Sepp H."
    expect(resi.locator("#lobby")).to_contain_text("Sepp")

    resi.get_by_role("button", name="Mit Bots auffüllen").tap()

    for page in (resi, sepp):
        expect(page.locator("#game")).to_be_visible()
        expect(page.locator("#game")).to_contain_text("Bot Girgl")


def test_a_guest_whose_table_is_cleared_away_hears_nothing_of_organizers(server, phone):
    page = phone(server.url)
    page.get_by_role("form", name="Watten").get_by_role("button", name="Üben").tap()
    page.get_by_role("button", name="Ich bin bereit").tap()
    expect(page.locator("#game")).to_be_visible()

    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    other_tab.get_by_role("form", name="Watten").get_by_role("button", name="Üben").tap()

    expect(page.locator("#dismissal")).to_contain_text("Dieser Tisch wurde abgeräumt.")
