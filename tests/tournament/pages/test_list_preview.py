"""A list is shown as it was understood, and stored only once that is confirmed."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_round, a_tournament
from tests.tournament.exchange.lists import SAMPLES, A, B, C, D, as_xlsx
from tests.tournament.pages.forms import at

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament(organizer):
    return a_tournament(0, by=organizer)


def read(desk, tournament, data):
    sent = {"text": data} if isinstance(data, str) else {"file": SimpleUploadedFile("a", data)}
    return desk.post(at("import_teams", tournament), sent)


def send(desk, preview, **changes):
    """The preview's form, as a browser sends it."""
    hidden = re.findall(r'type="hidden" name="(table|shown)" value="([^"]*)"', preview.text)
    fields = {field.name: field.value() for field in preview.context["form"]}
    data = {name: unescape(value) for name, value in hidden} | fields | changes
    return desk.post(at("confirm_import", preview.context["tournament"]), data, follow=True)


def accept(desk, preview, **changes):
    return send(desk, preview, store="", **changes)


def stored(tournament):
    return [(team.name, *map(str, team.lineup)) for team in tournament.teams.all()]


def test_numbers_clubs_addresses_and_paid_marks_are_shown_and_then_stored(desk, tournament):
    rows = [
        ["Nr.", "Spieler 1", "Spieler 2", "Verein", "E-Mail", "bezahlt"],
        [12, A, B, "FFW Süd", "j@example.org", "ja"],
        [5, C, D, "", "", "nein"],
    ]

    preview = read(desk, tournament, as_xlsx(Teams=rows))
    for shown in ("The list has 2 teams", f"{A} & {B}", "FFW Süd", "Column E: E-Mail"):
        assert shown in unescape(preview.text)
    assert not tournament.teams.exists()

    assertContains(accept(desk, preview), "2 teams added.")
    assert list(tournament.teams.values_list("number", "club", "email", "paid")) == [
        (5, "", "", False),
        (12, "FFW Süd", "j@example.org", True),
    ]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.[ctx]*")), ids=lambda path: path.name)
def test_a_list_read_twice_has_nothing_to_add(desk, tournament, path):
    preview = read(desk, tournament, path.read_bytes())
    accept(desk, preview)
    count = tournament.teams.count()

    accept(desk, preview)

    assert tournament.teams.count() == count == len(preview.context["teams"])
    assertContains(read(desk, tournament, path.read_bytes()), "All of them are there already.")


def test_a_reassigned_column_is_shown_before_it_is_stored(desk, tournament):
    preview = read(desk, tournament, f"{A};{B};Oberdorf\n{C};{D};Unterdorf")
    assertContains(preview, "column C was taken as the team")

    again = accept(desk, preview, column2="club")
    assertNotContains(again, "column C was taken as the team")
    assert not tournament.teams.exists()

    accept(desk, again)
    assert list(tournament.teams.values_list("name", "club")) == [
        ("", "Oberdorf"),
        ("", "Unterdorf"),
    ]


@pytest.mark.parametrize(
    ("text", "cause", "choices", "team"),
    [
        (
            f"{A};{B};{C}",
            "not clear which columns",
            {"column0": "player1", "column2": "player2"},
            ("", A, C),
        ),
        (
            "Oans;Zwoa\nSepp;Resi",
            "not clear which columns",
            {"column0": "player1", "column1": "player2", "first_row": 2},
            ("", "Sepp", "Resi"),
        ),
        (
            f"Team;Mannschaft;Spieler 1;Spieler 2\nEins;Zwei;{A};{B}",
            "Both column A and column B",
            {"column0": "none"},
            ("Zwei", A, B),
        ),
        (
            f"Name;Stammtisch\n{A};Bären\n{B};Bären",
            "nothing says who plays together",
            {"column1": "team"},
            ("Bären", A, B),
        ),
        (
            f"Spieler 1;Spieler 2;Spieler 3\n{A};{B};{C}",
            "more than 2 players",
            {"column2": "none"},
            ("", A, B),
        ),
    ],
)
def test_an_ambiguous_list_is_resolved_by_its_columns(desk, tournament, text, cause, choices, team):
    preview = read(desk, tournament, text)
    assertContains(preview, cause)
    assertNotContains(preview, "Accept the list")

    accept(desk, send(desk, preview, **choices))

    assert stored(tournament) == [team]


def test_lines_that_no_column_can_mend_stay_in_the_field(desk, tournament):
    page = read(desk, tournament, f"{A}\n{B}")

    assertContains(page, "nothing says who plays together")
    assertContains(page, f"{A}\n{B}</textarea>")


def test_namesakes_in_the_list_and_in_the_tournament_are_pointed_out(desk, organizer):
    tournament = a_tournament(2, by=organizer)

    preview = read(desk, tournament, f"Spieler 1;Spieler 2\n{A};Sepp 2\n{A};{B}")

    assertContains(preview, f"The name {A} is listed more than once (rows 2, 3)")
    assertContains(preview, "Row 2: no. 2 has a Sepp 2 too.")


def test_cells_stay_text(desk, tournament):
    preview = read(desk, tournament, f"Team;Spieler 1;Spieler 2;<i>Was</i>\n<b>x</b>;{A};{B};<u>y")

    assert "&lt;b&gt;x" in preview.text
    assert not re.search("<[biu]>", preview.text)


def test_a_refusal_or_a_bad_choice_keeps_the_preview(desk, organizer):
    tournament = a_tournament(4, "knockout", by=organizer)
    a_round(tournament)
    preview = read(desk, tournament, f"{A} & {B}")

    assertContains(accept(desk, preview), "No team can join")
    assertContains(accept(desk, preview, first_row=9), "less than or equal to 1")
    assertContains(accept(desk, preview, table="other"), "Read the list again.")
    assert tournament.teams.count() == 4


def test_the_wrong_list_can_be_taken_out_again(desk, organizer):
    tournament = a_tournament(2, by=organizer)
    done = accept(desk, read(desk, tournament, "Xaver Huber / Vroni Huber"))
    assertContains(done, "Remove its 1 team again")

    desk.post(at("undo_import", tournament))

    assert [team.name for team in tournament.teams.all()] == ["Team 1", "Team 2"]


def test_too_long_a_paste_is_answered_on_the_lists_own_form(desk, tournament):
    desk.handler.enforce_csrf_checks = True
    assert read(desk, tournament, f"{A} & {B}").status_code == 403

    page = read(desk, tournament, f"{A} & {B}\n" * 200_000)

    assertContains(page, "too much text to paste")
    assertContains(page, "Read the list")
