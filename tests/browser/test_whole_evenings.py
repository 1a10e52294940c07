"""The organizer's whole job in German, once with the players' phones and once on paper."""

import re

from playwright.sync_api import expect

from tests.browser.lan import on_the_lan
from tests.browser.organizer import Organizer, scan, type_keys
from tests.browser.pad import OFFLINE, Pad, hands_for
from tests.builders import LOSS, WIN
from tests.tournament.prints.reading import text_of

PAIRS = [("Jörg", "Resi"), ("Sepp", "Vroni"), ("Loisl", "Käthe"), ("Anni", "Bene")]
# From the strongest to the weakest. Each beats all that follow.
BY_STRENGTH = ["Schellenkönige", "Herzbuben", "Eichelhäher", "Grashüpfer"]
LIST = """\
Team;Spieler 1;Spieler 2
Grashüpfer;Jörg Müller;Resi Huber
Herzbuben;Sepp Maier;Vroni Maier
Daheimgebliebene;Xaver Fern;Zenzi Fern
Schellenkönige;Loisl Kreuz;Käthe Weiß
Eichelhäher;Anni Berger;Bene Berger
"""


def test_pairs_sign_up_and_check_in_and_an_offline_scribes_result_reaches_the_hall(
    server, desktop, phone, console
):
    console.allow(OFFLINE)
    organizer = Organizer(desktop())
    page = organizer.page
    organizer.make_account(on_the_lan(server.setup_url))
    organizer.create("Watt-Turnier")
    organizer.press("Einladung und Anmeldung")
    organizer.press("Speichern und Anmeldung öffnen")
    invitation = page.locator("a.address").inner_text()
    hall = desktop(on_the_lan(f"{server.url}/t/watt-turnier/hall/"))
    expect(hall.get_by_text("Willkommen beim Turnier")).to_be_visible()

    player, links = phone(), {}
    for pair in PAIRS:
        links |= sign_up(player, invitation, pair)
    expect(page.locator("#entered li")).to_have_count(4)

    organizer.open_tab("Einlass")
    for here, (_sender, partner) in enumerate(PAIRS, start=1):
        page.get_by_role("searchbox").fill(links[partner])
        page.keyboard.press("Enter")
        expect(page.get_by_text(f"Anwesend: {here} von 4")).to_be_visible()
    organizer.press("Weiter zur Auslosung")
    organizer.press("Runde 1 auslosen")
    teams = organizer.draw()
    organizer.press("Veröffentlichen")
    expect(organizer.page.get_by_text("Runde 1 ist veröffentlicht")).to_be_visible()

    for table, pair in teams.items():
        for name in " & ".join(pair).split(" & "):
            line = hall.locator(".line").filter(has_text=re.compile(rf"^\s*{name}"))
            expect(line.locator(".place")).to_have_text(str(table))

    player.goto(links[teams[1][0].split(" & ")[0]])
    player.goto(links[player.locator(".chair", has_text="schreibt").locator(".name").inner_text()])
    player.get_by_role("link", name="Punkte aufschreiben").tap()
    pad = Pad(player)
    pad.go_hand_by_hand()
    player.context.set_offline(True)
    for score in WIN:
        pad.book(*hands_for(score))
    expect(player.locator("#offline")).to_contain_text("Einträge warten")

    organizer.open_tab("Übersicht")
    organizer.press("Nach Tischnummer eintippen")
    type_keys(page, "2 15 4 15 6 15 7 ")
    expect(page.get_by_text("Gespeichert für Tisch 2")).to_be_visible()
    expect(hall.locator(".still-playing .place")).to_have_text(["1"])

    player.context.set_offline(False)
    pad.send()
    pad.expect_result(WIN)
    standings = hall.locator("[data-slide=standings]")
    expect(standings).to_contain_text("Nach Runde 1")
    expect(standings.locator(".who")).to_have_text([teams[2][0], *teams[1], teams[2][1]])
    expect(standings.locator(".line").nth(1)).to_contain_text("41:23")


def sign_up(page, invitation, pair):
    """Both links, by name, as read from the QR codes on the screen."""
    page.goto(invitation)
    page.get_by_label("Dein Name").fill(pair[0])
    page.get_by_label("Name deines Partners").fill(pair[1])
    page.get_by_role("button", name="Jetzt anmelden").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Du bist dabei")
    return dict(zip(pair, map(scan, page.locator(".key svg").all()), strict=True))


def test_an_evening_runs_from_list_to_certificates_with_no_phone_in_the_hall(server, desktop):
    organizer = Organizer(desktop())
    page = organizer.page
    organizer.make_account(server.setup_url)
    organizer.create("Watt-Turnier")
    page.get_by_label("ein Team je Zeile").fill(LIST)
    organizer.read_list()

    organizer.open_tab("Einlass")
    for here, team in enumerate(BY_STRENGTH, start=1):
        page.locator(".guest", has_text=team).get_by_role("button", name="Ist da").click()
        expect(page.get_by_text(f"Anwesend: {here} von 5")).to_be_visible()
    organizer.press("Weiter zur Auslosung")
    organizer.press("Die anderen weglassen und später auslosen")
    organizer.press("Alle Runden auf einmal auslosen")
    organizer.press("Alle Runden veröffentlichen")
    hall = desktop(f"{server.url}/t/watt-turnier/hall/")
    expect(hall.get_by_role("heading", name="Wer sitzt wo")).to_be_visible()

    meetings = read_cards(organizer.printed("Teamkarten"))
    assert sorted(meetings) == [(round_, table) for round_ in "123" for table in "12"]
    organizer.open_tab("Übersicht")
    organizer.press("Nach Tischnummer eintippen")
    for (round_, table), teams in sorted(meetings.items()):
        expect(page.locator(f"[data-where='Runde {round_}, Tisch {table}']")).to_be_visible()
        type_keys(page, table)
        expect(page.locator("#where")).to_have_text(f"Runde {round_}, Tisch {table}")
        sides = page.locator("#slip [data-side] strong").all_inner_texts()
        assert sorted(sides) == sorted(teams)
        games = WIN if sides[0] == min(teams, key=BY_STRENGTH.index) else LOSS
        type_keys(page, "".join(f" {points}" for game in games for points in game) + " ")
        expect(page.locator("#messages")).to_contain_text(f"Tisch {table}")
    organizer.press("Zurück zur Übersicht")
    organizer.press("Turnier abschließen")

    for rank, team in enumerate(BY_STRENGTH[:3], start=1):
        expect(hall.locator(f".podium .place-{rank} strong")).to_have_text(team)
    standings = text_of(*organizer.printed("Rangliste: PDF"))
    rows = re.findall(r"(\d)\. (\w+) .*? (\d) (\d+:\d+)", standings[standings.index(" 1. ") :])
    assert rows == [
        ("1", "Schellenkönige", "6", "123:69"),
        ("2", "Herzbuben", "5", "105:87"),
        ("3", "Eichelhäher", "4", "87:105"),
        ("4", "Grashüpfer", "3", "69:123"),
    ]
    certificates = organizer.printed("Alle Plätze")
    for rank, (team, certificate) in enumerate(zip(BY_STRENGTH, certificates, strict=True), 1):
        assert f"{rank}. Platz {team}" in text_of(certificate)


def read_cards(pdf):
    """The teams that their cards send to each round and table."""
    team = "|".join(BY_STRENGTH)
    meetings = {}
    for card in text_of(*pdf).split("Watt-Turnier")[1:]:
        for round_, table, opponents in re.findall(rf"\b(\d) (\d) ({team})", card):
            meetings.setdefault((round_, table), {})[re.search(team, card)[0]] = opponents
    for teams in meetings.values():
        assert list(teams) == list(reversed(teams.values()))
    return meetings
