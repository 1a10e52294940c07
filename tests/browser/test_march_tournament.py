"""A whole tournament, from the first start to the winner, as its three kinds of user see it."""

import re
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.live_table import LiveTable, play_match
from tests.browser.organizer import Organizer
from tests.browser.pad import Pad
from tournament.names.shortening import short_name

TEAM_LIST = Path(__file__).parents[1] / "tournament" / "exchange" / "samples" / "anmeldung.csv"
BY_HAND = [[15, 9], [6, 15], [15, 13]]
BY_GAME = [[4, 15], [15, 12], [10, 15]]
BYE = [[15, 10], [15, 10], [10, 15]]


def in_public(team):
    """A team with no name of its own goes by its players' short names."""
    shortened = " & ".join(map(short_name, team.split(" & "))) if " & " in team else team
    return re.compile(f"^({re.escape(team)}|{re.escape(shortened)})")


class Recount:
    """The standings' figures, added up from what the test itself has entered and seen."""

    def __init__(self):
        self.won, self.points, self.against = Counter(), Counter(), Counter()

    def add(self, teams, games):
        for side, team in enumerate(teams):
            self.won[team] += sum(game[side] > game[1 - side] for game in games)
            self.points[team] += sum(min(game[side], 15) for game in games)
            self.against[team] += sum(min(game[1 - side], 15) for game in games)

    def merit(self, team):
        return self.won[team], self.points[team], -self.against[team]

    def expect_on(self, page):
        for team in self.won:
            name = page.get_by_role("rowheader", name=in_public(team))
            cells = page.locator(".standings tbody tr").filter(has=name).locator("td")
            points = f"{self.points[team]}:{self.against[team]}"
            expect(cells).to_have_text([re.compile(r"\d+\."), str(self.won[team]), points])


def test_a_march_tournament_runs_from_team_list_to_winner(server, desktop, phone):
    organizer, recount = Organizer(desktop()), Recount()
    organizer.make_account(server.setup_url)
    organizer.create("Watt-Turnier März")
    organizer.upload(TEAM_LIST)
    expect(organizer.page.get_by_text("23 Teams sind bereit")).to_be_visible()

    organizer.press("Runde 1 auslosen")
    arrange_the_seating(organizer)
    teams, bye = organizer.draw(), organizer.bye()
    tables = {table: organizer.seats_at(table) for table in teams}
    organizer.press("Veröffentlichen")
    links = organizer.links()

    public = phone(f"{server.url}/t/watt-turnier-maerz/")
    public.evaluate("window.neverReloaded = true")
    any_phone = phone()
    for table, seats in tables.items():
        for seat, (name, _role) in enumerate(seats):
            any_phone.goto(links[name])
            expect_table(any_phone, table, seats, seat, opponents=teams[table][1 - seat % 2])

    open_pad(any_phone, links, tables[2]).enter_hand_by_hand(BY_HAND)
    open_pad(any_phone, links, tables[3]).enter_scores(BY_GAME)
    recount.add([bye], BYE)
    recount.add(teams[2], BY_HAND)
    recount.add(teams[3], BY_GAME)
    recount.expect_on(public)
    type_in(organizer, recount, {table: teams[table] for table in range(4, 12)})
    expect(organizer.page.get_by_text("1 Tisch ist noch offen")).to_be_visible()

    recount.add(teams[1], play_live([phone(links[name]) for name, _role in tables[1]]))
    recount.expect_on(public)

    for number in (2, 3):
        organizer.press(f"Runde {number} auslosen")
        teams = organizer.draw()
        recount.add([organizer.bye()], BYE)
        organizer.press("Veröffentlichen")
        type_in(organizer, recount, teams)

    recount.expect_on(public)
    winner = public.locator(".winner").first
    expect(winner).to_be_visible()
    (best,) = (team for team in recount.won if in_public(team).fullmatch(winner.inner_text()))
    assert recount.merit(best) == max(map(recount.merit, recount.won))
    assert len(recount.won) == 23
    assert public.evaluate("window.neverReloaded")
    organizer.press("Turnier abschließen")
    expect(organizer.page.locator(".winner").first).to_have_text(best)


def arrange_the_seating(organizer):
    drawn = organizer.draw()
    assert list(drawn) == list(range(1, 12))
    first, second = (organizer.table(number).locator(".team-chip").first for number in (1, 2))
    first.drag_to(second)
    expect(first).to_contain_text(drawn[2][0])
    expect(second).to_contain_text(drawn[1][0])

    organizer.press("Geber und Schriftführer für alle Tische abheben")
    expect(organizer.page.locator(".role")).to_have_count(22)
    live = organizer.table(1).get_by_role("button", name="Live")
    live.click()
    expect(live).to_have_attribute("aria-pressed", "true")


def expect_table(page, table, seats, seat, *, opponents):
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Runde 1 Tisch {table}")
    expect(page.locator(".against")).to_have_text(f"gegen {opponents}")
    expect(page.locator(".chair.mine")).to_contain_text(f"Du: Platz {seat + 1} {seats[seat][0]}")
    for name, role in seats:
        if role and (table, role) != (1, "schreibt"):  # At the live table the site writes.
            expect(page.locator(".chair", has_text=name).locator(".role")).to_have_text(role)


def open_pad(page, links, seats):
    page.goto(links[next(name for name, role in seats if role == "schreibt")])
    page.get_by_role("link", name="Punkte aufschreiben").tap()
    return Pad(page)


def type_in(organizer, recount, teams):
    organizer.open_tab("Übersicht")
    organizer.press("Ergebnisse eintragen")
    for table, pair in teams.items():
        games = [[15, table + 1], [14 - table, 15], [15, 0] if table % 2 else [9, 15]]
        organizer.type_result(games)
        recount.add(pair, games)


def play_live(pages):
    for page in pages:
        page.get_by_role("link", name="Live spielen").tap()
    tables = [LiveTable(page) for page in pages]
    for table in tables:
        table.get_ready()
    play_match(tables, hands_in_full=3)
    assert len(tables[0].games) == 3
    return tables[0].games
