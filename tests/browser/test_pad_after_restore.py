import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.pad import Pad

SEAT_TABLES = """
    import json
    from django.urls import reverse
    from tests.builders import a_match, a_round, a_tournament, link_of
    from tournament.operations.roles import pick_roles

    def scribe(match, **roles):
        pick_roles(match, scribe=1, by=None, **roles)
        link = link_of(match, 1)
        return [link.secret_path, reverse("player:pad", args=[link.pk, match.pk])]

    watten = [scribe(match, dealer=0) for match in a_round(a_tournament()).matches.all()]
    print(json.dumps([*watten, scribe(a_match(teams=4, game="dice"))]))
"""
SET_BACK = "auf einen früheren Stand zurückgesetzt"


def test_every_phone_offers_what_a_restore_has_lost(server, phone, console, tmp_path):
    console.allow("ERR_|status of 409")
    server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    seats = json.loads(server.shell(SEAT_TABLES))
    tapped, typed, dice = pads = [Pad(phone(server.url + link)) for link, _pad in seats]
    for pad, (_link, path) in zip(pads, seats, strict=True):
        pad.page.goto(server.url + path)
    tapped.go_hand_by_hand()
    tapped.book((0, 2), (0, 3))
    tapped.expect_all_sent()
    server.run("backup", tmp_path / "site.backup")
    tapped.book((0, 4))
    typed.type_scores([[15, 8]])
    typed.page.wait_for_function("() => Object.keys(localStorage).some(k => /^seen:/.test(k))")
    dice.button("Gut für Sepp 2").click()
    for pad in (tapped, dice):
        pad.expect_all_sent()
    dice.page.goto("about:blank")  # It has nothing waiting, and is not even open.
    server.stop(kill=True)
    tapped.book((0, 2))
    tapped.expect_score(11, 0)

    server.run("restore", tmp_path / "site.backup")
    server.start()

    alert = tapped.page.get_by_role("alert")
    expect(alert.get_by_role("listitem")).to_contain_text(["4 für", "2 für"])
    expect(alert).to_contain_text(SET_BACK)
    tapped.page.reload()
    tapped.expect_score(5, 0)
    assert_accessible(tapped.page)
    tapped.button("Dazuschreiben").click()
    tapped.expect_all_sent()
    tapped.expect_score(11, 0)

    expect(typed.page.locator("#unsent")).to_contain_text(SET_BACK)
    expect(typed.page.locator("[name=game1_side1]")).to_have_value("8")
    typed.type_scores([])
    expect(typed.page.get_by_text("Gespeichert.")).to_be_visible()

    dice.page.goto(server.url + seats[2][1])
    expect(dice.page.get_by_role("alert")).to_contain_text(SET_BACK)
    expect(dice.page.get_by_role("alert").get_by_role("listitem")).to_have_text(["Gut für Sepp 2"])
    dice.button("Dazuschreiben").click()
    dice.expect_all_sent()
    expect(dice.button("Rückgängig: Gut für Sepp 2")).to_be_enabled()
