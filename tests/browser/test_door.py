"""From the phone test through the door to a pile of score sheets, in German."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.lan import on_the_lan
from tests.browser.organizer import PASSWORD, Organizer, scan, type_keys

LIST = """\
Jörg Müller;Resi Huber;Ober Au
Sepp Maier;Vroni Maier;Unter Au
Loisl Kreuz;Käthe Weiß;Bad Au
Anni Berger;Bene Berger;Markt Au
"""


def test_list_phone_test_door_and_score_sheets(server, desktop, phone):
    organizer = Organizer(desktop())
    page = organizer.page
    organizer.make_account(on_the_lan(server.setup_url))
    organizer.create("Watt-Turnier")

    page.get_by_label("ein Team je Zeile").fill(LIST)
    organizer.press("Liste einlesen")
    expect(page.get_by_role("alert")).to_contain_text("nicht klar")
    page.get_by_label("Spalte A").select_option("Spieler 1")
    page.get_by_label("Spalte B").select_option("Spieler 2")
    page.get_by_label("Spalte C").select_option("Verein")
    expect(page.locator("#understood .ruled li").first).to_contain_text("Ober Au")
    assert_accessible(page)
    organizer.press("Liste übernehmen")
    links = organizer.links()

    organizer.open_tab("Übersicht")
    organizer.press("Mit einem Handy testen")
    helper = phone(scan(page.locator(".test-code")))
    expect(helper.get_by_role("heading")).to_have_text("Dieses Handy kommt durch")
    expect(page.get_by_text("ist ein Handy durchgekommen")).to_be_visible()
    assert_accessible(page)

    organizer.open_tab("Einlass")
    helper.goto(page.url)
    helper.locator("[name=username]").fill("wirt")
    helper.locator("[name=password]").fill(PASSWORD)
    helper.locator("main button").click()
    expect(helper.get_by_text("Anwesend: 0 von 4")).to_be_visible()
    helper.set_viewport_size({"width": 360, "height": 640})
    assert len({tab.bounding_box()["y"] for tab in helper.locator(".desk-tabs a").all()}) == 2
    helper.goto(links["Vroni Maier"])
    helper.locator("#front-here-2").tap()
    expect(helper.get_by_text("Ist da.")).to_be_visible()
    assert_accessible(helper)

    page.keyboard.type("mueller")
    expect(page.locator(".guest")).to_have_count(1)
    expect(page.get_by_text("Anwesend: 1 von 4")).to_be_visible()
    page.locator(".guest").get_by_role("button", name="Ist da").click()
    expect(page.locator("#in-front")).to_contain_text("Noch nicht bezahlt")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type(links["Käthe Weiß"] + "\n")
    expect(page.get_by_text("Anwesend: 3 von 4")).to_be_visible()
    page.get_by_label("Spieler 1").fill("Xaver Spät")
    page.get_by_label("Spieler 2").fill("Zenzi Spät")
    organizer.press("Eintragen und abhaken")
    expect(helper.get_by_text("Anwesend: 4 von 5")).to_be_visible()

    organizer.press("Weiter zur Auslosung")
    organizer.press("Runde 1 mit diesen 4 auslosen")
    teams = organizer.draw()
    assert "Berger" not in json.dumps(teams)
    organizer.press("Veröffentlichen")

    organizer.press("Nach Tischnummer eintippen")
    type_keys(page, "2")
    expect(page.locator("#slip [data-side] strong")).to_have_text(teams[2])
    assert_accessible(page)
    type_keys(page, " 15 8 11 15 15 0 ")
    expect(page.get_by_text("Gespeichert für Tisch 2: 15:8")).to_be_visible()
    type_keys(page, "2 ")
    expect(page.get_by_role("alert")).to_contain_text("Tisch 2 hat schon ein Ergebnis")
    page.keyboard.press("Escape")
    type_keys(page, "1 4 15 15 9 15 13 ")
    expect(page.get_by_text("Es steht kein Zettel mehr aus")).to_be_visible()


def test_dice_tables_are_typed_in_by_number_and_sitting(new_site, desktop):
    new_site.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    new_site.start()
    new_site.shell("""
        from tests.builders import a_round, a_tournament
        a_round(a_tournament(6, game="dice", team_size=1, table_count=1))
    """)
    page = desktop()
    Organizer(page).make_account(new_site.setup_url)
    page.goto(f"{new_site.url}/admin/tournament/tournament/1/results-by-table/")

    type_keys(page, "1/2")
    expect(page.locator("#where")).to_have_text("Runde 1, Schicht 2, Tisch 1")
    third = page.locator("#slip [data-side] strong").nth(2).inner_text()
    assert_accessible(page)
    type_keys(page, " 4  3 3 ")

    expect(page.locator("#messages")).to_contain_text(third)
    expect(page.locator("#fresh [data-sitting]")).to_have_attribute("data-sitting", "1")
