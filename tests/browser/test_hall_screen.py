"""The projector, which nobody touches."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

BUILDERS = f"""
    import sys
    sys.path.insert(0, {str(Path(__file__).parents[2])!r})
    from django.utils import timezone
    from tests.builders import *
    from tournament.operations.announcements import announce
    from tournament.operations.timetables import propose_timetable
    from tournament.operations.tournaments import close_tournament
"""
EIGHTY_TEAMS = """
    tournament = a_tournament(79, name="Saal", rounds=1, joke_prize=1, full_names=True)
    add_team(tournament, ["Ägidius " + "Stadlpointner-" * 5, "Z" * 80], by=None)
    propose_timetable(tournament, timezone.now(), minutes=50, by=None)
    a_round(tournament)
"""
NAMES_IN_FULL_VIEW = """lines => lines.filter((line) => {
    const box = line.getBoundingClientRect();
    const frame = line.closest(".flow").getBoundingClientRect();
    return box.left > frame.left - 2 && box.right < frame.right + 2
        && box.bottom < frame.bottom + 2;
}).map((line) => line.querySelector(".who").innerText)"""
SMALL_PROJECTOR = {"width": 1024, "height": 768}


def test_the_screen_pages_through_every_name_and_outlives_a_power_cut(server, open_page, console):
    console.allow("WebSocket|ERR_CONNECTION|htmx:")
    server.shell(BUILDERS + EIGHTY_TEAMS)
    page = open_page(viewport=SMALL_PROJECTOR)
    page.clock.install(time=datetime(2001, 1, 1, tzinfo=UTC))
    page.goto(f"{server.url}/t/saal/hall/")
    timer, folio = page.get_by_role("timer"), page.locator(".folio:visible")
    expect(timer).to_contain_text(":")
    assert "45:00" < timer.inner_text() <= "50:00"

    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    pages, seen = int(folio.inner_text().rpartition("/")[2]), []
    for _ in range(pages):
        seen += page.locator(".line").evaluate_all(NAMES_IN_FULL_VIEW)
        page.clock.fast_forward(8500)
    assert pages > 2
    assert len(seen) == len(set(seen)) == 160
    page.clock.resume()
    assert_accessible(page)

    server.stop(kill=True)
    expect(page.get_by_text("Keine Verbindung")).to_be_visible()
    server.shell(
        BUILDERS
        + """
    finish(Tournament.objects.get().rounds.get())
    announce(Tournament.objects.get(), "Das Licht ist wieder an", by=None)
    """
    )
    server.start()

    expect(page.get_by_text("Das Licht ist wieder an")).to_be_visible()
    expect(page.get_by_text("Gleichstand um einen Preis")).to_be_visible()
    expect(page.get_by_text("Keine Verbindung")).to_be_hidden()
    assert_accessible(page)

    server.shell(BUILDERS + "\n    close_tournament(Tournament.objects.get(), by=None)")
    expect(page.get_by_text("Trostpreis:")).to_be_in_viewport(ratio=1)


def test_a_screen_opened_too_early_starts_by_itself_with_a_code_to_scan(server, open_page, console):
    console.allow("404")
    page = open_page(f"{server.url}/t/saal/hall/", viewport=SMALL_PROJECTOR)
    expect(page.get_by_text("startet von selbst")).to_be_visible()

    server.shell(BUILDERS + '\n    a_tournament(name="Saal", published=True)')

    expect(page.get_by_text("Willkommen beim Turnier")).to_be_visible()
    codes = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))
    assert [code.text for code in codes] == [f"{server.url}/t/saal/"]
    assert_accessible(page)
