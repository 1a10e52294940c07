"""The results in a spreadsheet. Workbooks are read back by another library than wrote them."""

import csv
import io
from zipfile import ZipFile

import pytest
from django.urls import reverse
from python_calamine import CalamineWorkbook

from tests.builders import LOSS, a_draft, a_round, a_tournament, an_account, finish, signed_in
from tests.tournament.operations.hall import match_of, play_out, team, typed, win
from tournament.exchange.results.csv_files import csv_of
from tournament.exchange.results.sheet import Sheet
from tournament.operations.absences import withdraw_team
from tournament.operations.results import enter_result
from tournament.operations.teams import change_team

pytestmark = pytest.mark.django_db


def fetched(client, tournament, name, language="en"):
    address = reverse("public:result_file", args=[tournament.slug, name])
    return client.get(address, headers={"Accept-Language": language}).content


def lines(client, tournament, name, language="en"):
    return fetched(client, tournament, name, language).decode("utf-8-sig").splitlines()


def sheets(content):
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {name: workbook.get_sheet_by_name(name).to_python() for name in workbook.sheet_names}


def test_the_standings_have_a_byte_order_mark_semicolons_and_decimal_commas(client):
    tournament = a_tournament(2, rounds=1, criteria=["point_ratio"], joke_prize=1)
    change_team(team(tournament, 2), ["Jörg", "=1+1"], name='Die "Asse"; e.V.', by=None)
    win(typed(tournament, [1, 2]), 2, against=12)

    assert fetched(client, tournament, "standings.csv", "de").decode() == (
        "\ufeffRang;Nr.;Team;Spieler 1;Spieler 2;Verein;Phase;Partien;Punktquotient;Siege;"
        "Erzielte Punkte;Gegenpunkte;Strafen und Bonuspunkte;Bemerkung\r\n"
        '1;2;"Die ""Asse""; e.V.";Jörg;\'=1+1;;Gegner nach Los;1;1,25;3;45;36;;\r\n'
        "2;1;Team 1;Sepp 1;Resi 1;;Gegner nach Los;1;0,8;0;36;45;;Trostpreis\r\n"
    )


def test_csv_marks_just_the_names_that_excel_would_not_leave_as_text():
    changed = [
        "=1+1",
        "+49",
        "-Ober-",
        "@Wirt",
        "＝1",
        "007",
        "15:8",
        "1. Mai",
        "1e5",
        "Wahr",
        "#NV",
    ]
    plain = [
        "Sepp 7",
        "1. FC Watten",
        "Maier",
        "Team 1",
        "A=B",
        "Die 2",
        "Maierhofer 2",
        "1" * 79 + "x",
    ]

    text = csv_of(Sheet("", ["Name"], [[name] for name in changed + plain] + [[-5]]))

    cells = [row[0] for row in csv.reader(text.decode().splitlines()[1:], delimiter=";")]
    assert cells == [f"'{name}" for name in changed] + plain + ["-5"]


def test_a_workbook_keeps_any_name_as_it_is_and_has_no_formula(client):
    tournament = a_tournament(2, rounds=1, full_names=True)
    change_team(team(tournament, 1), ["007", "#N/A"], name="=1+1", club="<b>\uffff", by=None)
    win(typed(tournament, [1, 2]), 1)

    content = fetched(client, tournament, "results.xlsx")

    read = sheets(content)
    assert read["Final standings"][1][:6] == [1, 1, "=1+1", "007", "#N/A", "<b>\ufffd"]
    assert read["Matches"][1][4:12] == [1, "=1+1", 2, "Team 2", 3, 0, 15, 8]
    with ZipFile(io.BytesIO(content)) as parts:
        assert not [name for name in parts.namelist() if b"<f>" in parts.read(name)]


def test_every_published_match_and_bye_has_a_row_and_a_draft_has_none(client):
    tournament = a_tournament(7)
    round_ = typed(tournament, [1, 2], [3, 4], [5, 6], byes=[7])
    enter_result(match_of(round_, 1), LOSS, by=None)
    withdraw_team(team(tournament, 4), by=None)
    a_draft(tournament)

    assert lines(client, tournament, "matches.csv") == [
        "Round;Stage;Sitting;Table;No. A;Team A;No. B;Team B;Games won A;Games won B;"
        "Game 1 A;Game 1 B;Game 2 A;Game 2 B;Game 3 A;Game 3 B;Remark",
        "1;Opponents by lot;1;1;1;Team 1;2;Team 2;1;2;8;15;15;11;0;15;",
        "1;Opponents by lot;1;2;3;Team 3;4;Team 4;;;;;;;;;Absent: Team 4.",
        "1;Opponents by lot;1;3;5;Team 5;6;Team 6;;;;;;;;;Still out",
        "1;Opponents by lot;;;7;Team 7;;;;;;;;;;;Bye",
    ]


def test_a_dice_table_has_its_players_their_rounds_and_the_winner(client):
    tournament = a_tournament(7, game="dice", rounds=1)
    finish(typed(tournament, [1, 2, 3, 4], [7, 6, 5]))

    assert lines(client, tournament, "matches.csv")[2] == (
        "1;Opponents by lot;1;2;7;Sepp 7;6;Sepp 6;5;Sepp 5;;;3;1;1;;Sepp 7;"
    )
    assert lines(client, tournament, "standings.csv")[1] == "1;1;Sepp 1;;Opponents by lot;1;1;3;;"


def test_a_workbook_has_a_sheet_for_each_of_several_stages(client):
    groups = {"format": "round_robin", "groups": 2}
    tournament = a_tournament(6, groups, {"format": "knockout", "take": 2})
    play_out(tournament)

    read = sheets(fetched(client, tournament, "results.xlsx"))

    assert [(name, len(rows) - 1) for name, rows in read.items()] == [
        ("Final standings", 6),
        ("Matches", 3 * (2 + 2) + 1),
        ("Stage 1", 6),
        ("Stage 2", 2),
    ]
    assert read["Matches"][-1][1] == "Final"


def test_hidden_standings_can_be_downloaded_only_at_the_desk(client):
    organizer = an_account()
    tournament = a_tournament(rounds=1, hide_standings=True, by=organizer)
    finish(a_round(tournament))

    public = client.get(reverse("public:result_file", args=[tournament.slug, "standings.csv"]))
    desk = signed_in(organizer).get(
        reverse("admin:result_file", args=[tournament.pk, "standings.csv"])
    )

    assert public.url == reverse("public:results", args=[tournament.slug])
    assert desk["Content-Disposition"] == 'attachment; filename="watt-turnier-standings.csv"'
    assert "Team 1" in desk.text
