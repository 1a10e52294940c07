"""One phone, in a Watten tournament and its dice side event."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

SET_UP = """
    from tests.builders import a_tournament
    from tournament.operations.side_events import create_side_event
    main = a_tournament(4, name="Saal")
    create_side_event(main, by=None)
    print(main.links.get(player__name="Sepp 1").secret_path)
"""
PUBLISH = """
    from tests.builders import a_round
    from tournament.models import Tournament
    a_round(Tournament.objects.get(game="{}"))
"""


def test_a_phone_is_called_to_the_dice_and_back_without_reloading(server, phone):
    page = phone(server.url + server.shell(SET_UP).strip())
    called = page.locator("#now .notice")
    expect(page.get_by_text("Du spielst auch bei")).to_be_visible()

    server.shell(PUBLISH.format("dice"))
    expect(called).to_contain_text(re.compile(r"Beim Würfeln spielst du Runde 1 an Tisch \d"))
    expect(called).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.get_by_role("link", name="Zum Würfeln").tap()
    expect(page.get_by_text("Du spielst auch bei Saal mit.")).to_be_visible()

    server.shell(PUBLISH.format("watten"))
    expect(called).to_contain_text("Beim Watten spielst du Runde 1")
    page.get_by_role("link", name="Zum Watten").tap()
    expect(page.get_by_role("link", name="Zum Würfeln")).to_be_visible()
