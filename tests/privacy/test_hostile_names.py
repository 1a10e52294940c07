"""Names that would be code somewhere, put in by every way and read back from every output."""

import csv
import io
import json
import logging
import re
from html import unescape
from html.parser import HTMLParser
from itertools import product

import pypdfium2
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from benchmarks.hall.tour import routes
from hauptschlag.logs import MaskingFormatter
from play.models import Friendly, Guest
from tests.builders import WIN, a_round, a_tournament, an_account, finish, fresh, holding, link_of
from tests.builders import signed_in as browser_of
from tests.play.test_friendlies import joins, opens
from tests.privacy.reading import cells_of, text_of
from tests.tournament.api.calls import Program
from tests.tournament.prints import reading as prints
from tests.tournament.sign_up.entries import send_form
from tournament import mail
from tournament.models import Player, Tournament
from tournament.operations.inviting import open_sign_up
from tournament.operations.results import enter_result
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import close_tournament
from tournament.prints.catalogue import offers
from tournament.prints.job import Job

# Each of these stays as it is. Whatever ran one of the programs would write GOTCHA.
PRINTABLE = [
    "</script><x-evil>&lt;i&gt;",
    "a\" onevil=\"b' onevil='c",
    '{{ "GOT"|add:"CHA" }}{% x %}',
    '#("GOT"+"CHA") $x$ *b* ] \\',
    '=CONCAT("GOT","CHA")',
    "@SUM(A1) +1 -1",
    "%s %(name)s %d {0} {x} \\1",
    "=?utf-8?q?GOT=43HA=0D=0A?=",
]
UNPRINTABLE = [
    "a\r\nBcc: x@evil.example",
    "b\r\nEND:VEVENT\nX-EVIL:1",
    "c\x1b[2J\x9b31m\x07",
    "d\u202etxt.exe\u2066\u2028e",
    "f\x00g",
]
HOSTILE = PRINTABLE + UNPRINTABLE
STEERING = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
AT_THE_END = "result|hall|all_time|history|people|standings|home|data|export"
RAN = re.compile(r"\bGOTCHA\b")


class Markup(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag != "x-evil"
        assert "onevil" not in dict(attributes)


def check_text(text):
    assert not STEERING.search(text)
    assert not RAN.search(text)


def check(response):
    """Its text, once it has passed all that is asked of its type."""
    assert response.status_code < 500
    kind, disposition = response["Content-Type"], response.get("Content-Disposition", "inline")
    assert re.fullmatch(r'(inline|attachment)(; filename="[\w.-]+")?', disposition, re.ASCII)
    if "pdf" in kind:
        text = prints.text_of(*pypdfium2.PdfDocument(response.content)).replace("\x02", "")
    else:
        text = text_of(response)
    check_text(text)
    if "html" in kind:
        Markup().feed(text)
        return unescape(text)
    if "spreadsheetml" in kind:
        assert all(cell.data_type != "f" for cell in cells_of(response.content))
    elif "csv" in kind:
        cells = (cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row)
        assert [cell for cell in cells if re.match(r"[=+@-](?![\d,]+$)", cell)] == []
    elif "calendar" in kind:
        events = Calendar.from_ical(response.content).walk("VEVENT")
        assert "\nX-EVIL" not in text
        assert len(events) == text.count("\r\nEND:VEVENT")
        return "\n".join(str(value) for event in events for value in event.values())
    elif "json" in kind:
        text = "\n".join(strings_in(json.loads(text)))
        check_text(text)
    return text


def check_answer(response):
    """A form that is refused shows its sender what they typed, whatever that was."""
    if "errorlist" in response.text:
        Markup().feed(response.text)
    else:
        check(response)


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)


class Club:
    """One tournament, whose every text is hostile."""

    def __init__(self, game):
        self.account = an_account("owner", is_superuser=True)
        self.desk, self.program = browser_of(self.account), Program(self.account)
        self.tournament = a_tournament(
            0, "swiss", rounds=2, game=game, slug="club", full_names=True, joke_prize=1
        )
        open_sign_up(self.tournament, by=None)
        self.size = self.tournament.team_size
        self.texts = {}

    def post(self, route, data, *arguments):
        path = reverse(f"admin:{route}", args=[self.tournament.pk, *arguments])
        response = self.desk.post(path, data, follow=True)
        check_answer(response)
        return response

    def call(self, method, path, body):
        check(self.program.send(method, f"/tournaments/club{path}", body))

    def by_form(self, name):
        self.post("teams", {"player1": name, "player2": name, "name": name, "club": name})

    def by_api(self, name):
        self.call("POST", "/teams", {"players": [name] * self.size, "club": name})

    def by_sign_up(self, name):
        typed = dict.fromkeys(("player1", "player2", "team_name", "club"), name)
        address = f"team{self.tournament.sign_ups.count()}@post.example"
        check_answer(send_form(self.tournament, email=address, **typed))

    def by_list(self, names, folder):
        text = io.StringIO()
        # In a list, these would stand between two people.
        players = ["L" + re.sub("[;+&,|/\r\n\u2028]", "", name) for name in names]
        rows = ([name, *[player] * self.size] for name, player in zip(names, players, strict=True))
        csv.writer(text).writerows([["Verein", "Spieler 1", "Spieler 2"][: self.size + 1], *rows])
        upload = SimpleUploadedFile(f"{HOSTILE[0]}.csv", text.getvalue().encode())
        preview = self.post("import_teams", {"file": upload})
        assert "onevil" in preview.text
        (folder / "list.csv").write_bytes(text.getvalue().encode())
        printed = io.StringIO()
        call_command(
            "import_teams", folder / "list.csv", tournament="club", stdout=printed, stderr=printed
        )
        check_text(printed.getvalue())

    def walk(self, match, only=""):
        link = link_of(match, fresh(match).scribe)
        values = {
            "slug": "club",
            "game": self.tournament.game,
            "tournament_id": self.tournament.pk,
            "object_id": self.tournament.pk,
            "round_id": match.round_id,
            "match_id": match.pk,
            "link_id": link.pk,
            "entry_id": self.tournament.sign_ups.first().pk,
        }
        browsers = {"admin": self.desk, "api": self.program.client}
        phone = holding(link)
        for route, path in routes():
            if not (re.search(only, route) and re.fullmatch(r"/(t/|p/|a)[^(]*", path)):
                continue
            names = ["results.xlsx", "standings.csv", "matches.csv"] if "{name}" in path else [""]
            for name in [] if route == "admin:print" else names:
                address = re.sub(r"{(\w+)}", lambda p: str(values.get(p[1], name or 1)), path)  # noqa: B023
                browser = browsers.get(route.partition(":")[0], phone)
                self.read(f"{route} {name}".strip(), browser.get(address))

    def print_all(self):
        for name in offers(Job(Tournament.objects.get(slug="club"), "http://hall.test")):
            if name not in self.texts:
                self.read(
                    name, self.desk.get(reverse("admin:print", args=[self.tournament.pk, name]))
                )

    def read(self, name, response):
        try:
            self.texts[name] = self.texts.get(name, "") + check(response)
        except AssertionError as error:
            error.add_note(f"in {name}")
            raise


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_hostile_names_stay_text_in_every_page_and_file(db, tmp_path, game):
    club = Club(game)
    ways = [club.by_form, club.by_api, club.by_sign_up]
    for index, name in enumerate(PRINTABLE):
        ways[index % len(ways)](name)
    everything, with_nul = "".join(UNPRINTABLE[:-1]), UNPRINTABLE[-1]
    for way, name in product(ways, (everything, with_nul)):
        way(name)
    club.by_list([PRINTABLE[0] + PRINTABLE[1], PRINTABLE[4], everything], tmp_path)
    title, place = PRINTABLE[0] + PRINTABLE[3] + UNPRINTABLE[3], PRINTABLE[1] + everything
    club.call("PATCH", "", {"name": title, "place": place})
    club.post("sign_ups", {"invitation": " ".join(HOSTILE[:-1]).replace("\n", " ")})
    club.post("announce", {"announcement": "".join(PRINTABLE[:4]) + everything})
    propose_timetable(club.tournament, timezone.now(), by=None)
    first = a_round(club.tournament, live=[2])
    for name in (PRINTABLE[0] + PRINTABLE[6], everything, with_nul):
        club.call("POST", "/teams/1/adjustments", {"points": 1, "reason": name})
        club.call("POST", "/teams/9/substitute", {"position": 0, "name": f"S{name}"})
    match = fresh(first.matches.first())
    assert set(PRINTABLE) <= set(Player.objects.values_list("name", flat=True))

    club.walk(match)
    club.print_all()
    finish(first)
    dispute = reverse("player:dispute", args=[link_of(match, 1).pk, match.pk, 1])
    check(holding(link_of(match, 1)).post(dispute, {"reason": PRINTABLE[0] + everything}))
    club.read("disputed", club.desk.get(reverse("admin:desk", args=[club.tournament.pk])))
    enter_result(match, fresh(match).result.games or WIN, reason=everything, by=None)
    finish(a_round(club.tournament))
    close_tournament(club.tournament, by=None)
    club.walk(match, only=AT_THE_END)
    club.print_all()

    for output in (
        *("public:tournament", "public:results", "public:all_time", "admin:teams"),
        *("admin:history", "api:list_teams", "admin:export", "public:result_file results.xlsx"),
    ):
        assert [name for name in PRINTABLE if name not in club.texts[output]] == [], output
    assert PRINTABLE[3] in club.texts["public:calendar"]
    assert '#("GOT"+"CHA")' in club.texts["cards"]
    for name in (PRINTABLE[0], PRINTABLE[6]):
        assert name in check(club.desk.post(reverse("admin:personal_data"), {"name": name}))


def test_hostile_names_add_nothing_to_a_mail(transactional_db, inbox):
    club = Club("watten")
    for name in [*PRINTABLE[-2:], *UNPRINTABLE[:-1]]:
        club.call("PATCH", "", {"name": name})
        club.by_sign_up(name)
        title = Tournament.objects.get().name
        (message,) = inbox.fetch()
        check_text(str(message["Subject"]))
        check_text(message.get_content())
        assert message["Subject"].replace(" ", "") == f"{title}: Your entry".replace(" ", "")
        assert {"Bcc", "X-EVIL"}.isdisjoint(message.keys())
        assert message["To"].endswith("@post.example")
        assert title in message.get_content()


def test_a_hostile_subject_is_one_plain_line_of_the_log(transactional_db, mail_socket, caplog):
    for name in HOSTILE:
        mail.send("sepp@post.example", name, "")
    mail.wait_until_sent()
    records = [record for record in caplog.records if record.levelno == logging.WARNING]
    assert len(records) == len(HOSTILE)
    for line in map(MaskingFormatter().format, records):
        check_text(line)
        assert "\n" not in line


def test_a_hostile_guest_stays_text_at_a_friendly(db):
    assert "errorlist" in opens(UNPRINTABLE[-1]).page.text
    host, friendly = opens(PRINTABLE[0][:24]), Friendly.objects.get()
    for seat, name in enumerate([PRINTABLE[1][:24], UNPRINTABLE[2] + UNPRINTABLE[3][:9]], start=1):
        joins(seat, name)
    assert Guest.objects.count() == 3
    assert "<x-evil>" in check(Client().get(friendly.invitation_path))
    assert "<x-evil>" in check(host.get(friendly.get_absolute_url()))


def test_an_exported_file_brings_in_no_character_that_a_form_would_drop(db):
    club = Club("watten")
    club.by_api("Sepp")
    club.call("PATCH", "", {"place": "Wirt"})
    exported = club.desk.get(reverse("admin:export", args=[club.tournament.pk])).text
    for index, (name, instead) in enumerate(product(UNPRINTABLE, ("Sepp", "Wirt"))):
        data = exported.replace(instead, json.dumps(name)[1:-1]).encode()
        typed = {"file": SimpleUploadedFile("club.json", data), "slug": f"copy-{index}"}
        check_answer(club.desk.post(reverse("admin:import"), typed, follow=True))
    for tournament in Tournament.objects.all():
        for page in ("teams", "history"):
            check(club.desk.get(reverse(f"admin:{page}", args=[tournament.pk])))


def test_the_owners_texts_stay_text(db, client):
    text = "\n".join(HOSTILE[:-1]).replace("\nBcc", " Bcc").replace("\nX-EVIL", " X-EVIL")
    texts = {"imprint": text, "notice": text, "contact_days": 30}
    Club("watten").desk.post(reverse("admin:privacy"), texts)
    for path in ("/imprint/", "/privacy/"):
        assert PRINTABLE[0] in check(client.get(path))
