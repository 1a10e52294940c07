"""Groups and then a knockout, to the final, with a withdrawal and a correction on the way."""

from playwright.sync_api import expect

from tests.browser.organizer import Organizer

# Invented names. The earlier in this list, the stronger.
TEAMS = ["Adler", "Biber", "Dachs", "Elster", "Fuchs", "Gams", "Hirsch", "Igel"]


def test_groups_and_a_knockout_run_to_the_final(server, desktop, phone):
    organizer = Organizer(desktop())
    page = organizer.page
    organizer.make_account(server.setup_url)
    organizer.press("Turnier anlegen")
    page.get_by_label("Name", exact=True).fill("Pokal")
    page.get_by_label("Wie viele Teams ungefähr?").fill("8")
    preset = page.locator("label", has_text="Gruppen, dann K.-o.")
    expect(preset).to_contain_text("5 Runden, 4 Tische")
    preset.click()
    page.locator("[name=_save]").click()
    lines = [f"{name}: Sepp {number} & Resi {number}" for number, name in enumerate(TEAMS, 1)]
    page.get_by_label("Oder die Liste einfügen").fill("\n".join(lines))
    organizer.read_list()

    # The groups are Adler, Elster, Fuchs, Igel and Biber, Dachs, Gams, Hirsch.
    for number in (1, 2):
        play(organizer, draw(organizer, number))
    third = draw(organizer, 3)
    organizer.open_tab("Teams")
    page.get_by_role("link", name="Igel").click()
    organizer.press("Team steigt aus")
    organizer.open_tab("Übersicht")
    expect(page.locator(".match-line", has_text="Igel")).to_contain_text("kampflos")
    play(organizer, [teams for teams in third if "Igel" not in teams])

    semi_finals = draw(organizer, 4)
    assert semi_finals == [["Adler", "Dachs"], ["Biber", "Elster"]]
    play(organizer, semi_finals)
    assert draw(organizer, 5) == [["Adler", "Biber"], ["Dachs", "Elster"]]
    public = phone(f"{server.url}/t/pokal/rounds/5/")

    correct_first_semi_final(organizer, [[4, 15], [9, 15]])
    expect(public.locator(".match-line .side")).to_contain_text(
        ["Dachs", "Biber", "Adler", "Elster"]
    )
    public.get_by_role("link", name="Rangliste").click()
    play(organizer, [["Dachs", "Biber"], ["Adler", "Elster"]])
    expect(public.locator(".winner")).to_have_text("Biber")

    correct_first_semi_final(organizer, [[15, 4], [15, 9]])
    expect(page.locator(".errorlist")).to_contain_text("„Runde 5, Tisch 1“ (Dachs – Biber)")


def draw(organizer, number):
    organizer.press(f"Runde {number} auslosen")
    tables = list(organizer.draw().values())
    organizer.press("Veröffentlichen")
    return tables


def play(organizer, tables):
    organizer.open_tab("Übersicht")
    organizer.press("Ergebnisse eintragen")
    for first, second in tables:
        stronger = TEAMS.index(first) < TEAMS.index(second)
        organizer.type_result([[15, 6] if stronger else [6, 15]] * 2)


def correct_first_semi_final(organizer, games):
    organizer.open_tab("Sitzplan")
    organizer.press("Runde 4")
    organizer.table(1).get_by_role("link", name="Ergebnis").click()
    for number, game in enumerate(games, start=1):
        for side, points in enumerate(game):
            organizer.page.locator(f"[name=game{number}_side{side}]").fill(str(points))
    organizer.press("Ergebnis korrigieren")
