"""A club's list changes from week to week, and so do the teams that were read from it."""

import pytest

from tests.builders import a_tournament
from tournament.exchange.team_lists import read_team_list
from tournament.operations.teams import change_team, import_teams

pytestmark = pytest.mark.django_db

HEADINGS = "Nr.;Spieler 1;Spieler 2;Verein;bezahlt\n"


def read(tournament, *rows):
    return import_teams(tournament, read_team_list(HEADINGS + "\n".join(rows)).teams, by=None)


def field(tournament):
    return {team.number: team.player_names for team in tournament.teams.all()}


def test_a_taken_or_missing_number_costs_the_other_teams_none_of_theirs():
    tournament = a_tournament(1)

    done = read(tournament, "1;Anni;Bene", "20;Cilli;Done", ";Evi;Flori")

    assert [team.number for team in done.added] == [21, 20, 22]
    assert done.notes == ["Row 2: the number 1 is taken, so it becomes 21."]


def test_names_mended_at_the_desk_do_not_come_back_with_the_old_list():
    tournament = a_tournament(0)
    (team,) = read(tournament, ";Ani;Bne").added
    change_team(team, ["Anni", "Bene"], name="", by=None)

    read(tournament, ";Ani;Bne")

    assert field(tournament) == {1: "Anni & Bene"}


@pytest.mark.parametrize(
    "again", [";Müller Sepp;Maier Resi", ";Maier, Resi;Müller, Sepp", ";SEPP MUELLER;Resi Maier"]
)
def test_a_team_is_known_with_its_surnames_first_or_its_umlauts_spelled_out(again):
    tournament = a_tournament(0)
    read(tournament, ";Sepp Müller;Resi Maier")

    assert read(tournament, again).notes == []
    assert field(tournament) == {1: "Sepp Müller & Resi Maier"}


def test_a_newer_list_brings_a_missing_partner_and_an_older_one_takes_none_away():
    tournament = a_tournament(0)
    read(tournament, ";Anni;", ";Cilli;Done")

    read(tournament, ";Bene;Anni", ";Cilli;")

    assert field(tournament) == {1: "Anni & Bene", 2: "Cilli & Done"}
    assert tournament.links.count() == 4


def test_another_partner_under_the_same_number_is_pointed_out_and_not_added():
    tournament = a_tournament(0)
    read(tournament, "4;Anni;Bene")

    done = read(tournament, "4;Anni;Xaver")

    assert field(tournament) == {4: "Anni & Bene"}
    assert done.notes == ["Row 2 is no. 4, which keeps its names: Anni & Bene."]


def test_a_newer_list_fills_in_but_overwrites_nothing():
    tournament = a_tournament(0)
    read(tournament, "1;Anni;Bene;;nein", "2;Cilli;D'Done;FFW;ja")

    read(tournament, "1;BENE;anni;TSV;ja", "2;Cilli;D’Done;TSV;nein")

    assert list(tournament.teams.values_list("club", "paid")) == [("TSV", True), ("FFW", True)]


def test_of_two_players_of_one_name_each_keeps_their_own_mark():
    tournament = a_tournament(0, team_size=1)
    for text in ("1;Sepp Huber;nein\n2;Sepp Huber;nein", "2;Sepp Huber;ja\n1;Sepp Huber;nein"):
        listed = read_team_list(f"Nr.;Name;bezahlt\n{text}", team_size=1)
        import_teams(tournament, listed.teams, by=None)

    assert list(tournament.teams.values_list("number", "paid")) == [(1, False), (2, True)]
