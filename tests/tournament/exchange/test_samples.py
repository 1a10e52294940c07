import json
from dataclasses import replace

import pytest

from tournament.exchange.team_lists import ListedTeam, read_team_list
from tournament.exchange.team_lists.files import read_sheets
from tournament.exchange.team_lists.layout import find_table
from tournament.exchange.team_lists.table import Column, Role
from tournament.exchange.team_lists.teams import read_teams

from .lists import SAMPLES, as_csv, teams

EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def sample(name):
    return read_team_list((SAMPLES / name).read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_reads_as_expected(name):
    expected = [(team["name"], *team["players"]) for team in EXPECTED[name]]
    assert teams((SAMPLES / name).read_bytes()) == expected


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"odd-names.csv"}))
def test_ordinary_list_has_no_problems(name):
    assert sample(name).problems == ()


def test_numbers_rows_and_paid_marks_come_along():
    listed = sample("anmeldung.csv").teams
    players = ("Ägidius Moosräuber", "Loisl Kreuzöder")
    assert listed[0] == ListedTeam("Gras-Ober & Co", players, row=4, number=1, paid=True)
    assert [team.number for team in listed if not team.paid] == [4, 8, 12, 16, 20]


def test_mail_addresses_come_along():
    assert sample("web-form.csv").teams[5].email == "team6@example.org"


def test_lone_player_and_namesakes_are_pointed_out():
    assert sample("odd-names.csv").problems == (
        "Row 6: Traudl Obergaßner has no partner yet.",
        "The name Xaver Weißmoser is listed more than once (rows 4, 5). All were kept.",
    )


def test_column_can_be_reassigned_without_reading_the_file_again():
    table = find_table(read_sheets(as_csv()), 2)
    table = replace(table, columns=(Column(Role.CLUB), *table.columns[1:]))
    team = read_teams(table, 2).teams[0]
    assert (team.name, team.club) == ("", "Die Kritischen")
