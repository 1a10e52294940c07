"""Trees, cross tables and play-offs on a phone."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.organizer import Organizer

LONG_NAMES = f"""
    import sys
    sys.path.insert(0, {str(Path(__file__).parents[2])!r})
    from tests.builders import *
    from tournament.operations.absences import withdraw_team
    from tournament.operations.rulings import adjust_points

    def played(name, teams, rounds, *brackets, **fields):
        tournament = a_tournament(0, *brackets, name=name, **fields)
        names = ["Gras-Ober & Co", "", "Maschinenbauer", "Schellen, was sonst", "Die Kritischen"]
        for n in range(teams):
            players = [f"Ägidius Stadlpointner {{n}}", "Schorsch Brünnlhofer"]
            add_team(tournament, players, name=names[n % 5] and f"{{names[n % 5]}} {{n}}", by=None)
        for _ in range(rounds):
            finish(a_round(tournament))
        return tournament
"""
EVERY_SHAPE = """
    groups = {"format": "round_robin", "groups": 2}
    cup = played("cup", 10, 6, groups, {"format": "knockout", "take": 8, "third_place": True})
    adjust_points(cup.teams.get(number=9), -5, "Gedeutet", bracket=cup.brackets.first(), by=None)
    a_round(cup)
    withdraw_team(cup.teams.get(number=1), by=None)
    played("double", 33, 2, "double_knockout")
    played("league", 16, 3, "round_robin", criteria=["matches_won", "point_ratio", "buchholz"])
"""


def test_no_standings_scroll_the_page_sideways_on_a_phone_or_fail_axe(server, phone):
    server.shell(LONG_NAMES + EVERY_SHAPE)
    page = phone()
    paths = ["cup/", "cup/?stage=1", "cup/teams/1/", "cup/rounds/7/", "double/", "league/"]

    for number, path in enumerate(paths):
        page.emulate_media(color_scheme="dark" if number % 2 else "light")
        page.goto(f"{server.url}/t/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        scrolling = page.locator(".scrolls").evaluate_all(
            "regions => regions.some((region) => region.scrollWidth > region.clientWidth)"
        )
        assert scrolling == (path == "league/"), path
        assert_accessible(page)


def test_a_play_off_entered_on_a_phone_reaches_the_public_page_by_itself(server, phone):
    organizer = Organizer(phone())
    organizer.make_account(server.setup_url)
    tie = 'played("tie", 4, 1, {"format": "random", "round_count": 1}, full_names=True)'
    server.shell(f"{LONG_NAMES}\n    {tie}")
    public = phone(f"{server.url}/t/tie/")
    expect(public.locator(".winner")).to_have_count(2)
    second, first = public.locator(".winner").all_inner_texts()

    organizer.page.goto(f"{server.url}/admin/tournament/tournament/1/standings/")
    assert_accessible(organizer.page)
    organizer.page.get_by_role("link", name="Stechen eintragen").first.tap()
    organizer.page.get_by_label("Rang 1 im Stechen").select_option(label=first)
    organizer.page.get_by_label("Rang 2 im Stechen").select_option(label=second)
    organizer.press("Reihenfolge speichern")

    expect(public.locator(".winner")).to_have_text([first])
    expect(public.get_by_text("Vor Rang 2: besser im Stechen.")).to_be_visible()
