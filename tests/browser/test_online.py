"""An online tournament, which the real server runs with no organizer."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

OPENS_IN_HALF_AN_HOUR = """
import json
from datetime import timedelta
from django.utils import timezone
from tournament.models import Tournament
from tournament.operations import teams, timetables, tournaments

tournament = tournaments.create_tournament(Tournament(name="Märzliga", online=True), by=None)
for names in (["Sepp", "Resi"], ["Wastl", "Vroni"]):
    teams.add_team(tournament, names, by=None)
start = timezone.now().replace(second=0, microsecond=0) + timedelta(minutes=30)
timetables.propose_timetable(tournament, start, minutes=6 * 24 * 60, by=None)
links = tournament.links.filter(player__position=0).order_by("player")
print(json.dumps([link.secret_path for link in links]))
"""


def test_the_site_publishes_the_round_and_the_teams_agree_on_a_start(server, phone):
    paths = json.loads(server.shell(OPENS_IN_HALF_AN_HOUR).splitlines()[-1])
    sepp, wastl = (phone(server.url.rstrip("/") + path) for path in paths)
    expect(sepp.locator("#start")).to_contain_text("Sei bis", timeout=30_000)

    sepp.get_by_role("link", name="Anderen Beginn vorschlagen").click()
    assert_accessible(sepp)
    field = sepp.get_by_label("Wir würden lieber beginnen")
    day = datetime.fromisoformat(field.input_value()) + timedelta(days=2)
    field.fill(f"{day:%Y-%m-%d}T20:30")
    sepp.get_by_role("button", name="Vorschlag senden").click()

    expect(wastl.locator("#proposal")).to_contain_text("Vorschlag von Sepp & Resi: Beginn am")
    assert_accessible(wastl)
    wastl.get_by_role("button", name="Einverstanden").click()
    expect(sepp.locator("#start")).to_contain_text("um 20:30 Uhr")
    expect(sepp.locator("#start")).to_contain_text("Sei bis 20:45 Uhr am Tisch")
    assert_accessible(sepp)
    sepp.get_by_role("link", name="Live spielen").click()
    expect(sepp.locator("#deadline")).to_contain_text("Wer bis 20:45 Uhr nicht bereit ist")
