import pytest

from tests.builders import a_draft, a_round, a_tournament, holding, refused
from tournament.exchange.team_lists import read_team_list
from tournament.models import Link, Tournament
from tournament.operations.links import renew_link
from tournament.operations.teams import add_team, change_team, import_teams, remove_team
from tournament.operations.tournaments import change_settings, create_tournament

pytestmark = pytest.mark.django_db

LIST = "Nr.;Spieler 1;Spieler 2\n7;Sepp Huber;Resi Huber\n9;Sepp Huber;Vroni Maier\n"


def test_an_import_keeps_the_lists_numbers_and_both_people_of_one_name():
    tournament = a_tournament(0)

    import_teams(tournament, read_team_list(LIST).teams, by=None)

    assert [(team.number, str(team)) for team in tournament.teams.all()] == [
        (7, "Sepp Huber & Resi Huber"),
        (9, "Sepp Huber & Vroni Maier"),
    ]
    assert tournament.links.count() == 4


def test_importing_twice_adds_nobody_twice():
    tournament = a_tournament(0)
    import_teams(tournament, read_team_list(LIST).teams, by=None)

    again = import_teams(tournament, read_team_list(LIST + "7;Xaver;Wastl").teams, by=None)

    assert str(again) == "1 team added. 2 were there already."
    assert [team.number for team in again.added] == [10]


@pytest.mark.parametrize(
    ("players", "code"),
    [
        (["Sepp"], "bad_lineup"),
        (["Sepp", " "], "bad_lineup"),
        (["Sepp", "x" * 81], "name_too_long"),
    ],
)
def test_a_bad_team_is_not_half_added(players, code):
    tournament = a_tournament(0)

    with refused(code):
        add_team(tournament, players, by=None)
    assert not tournament.teams.exists()


def test_a_partner_added_later_gets_a_link_and_the_first_keeps_theirs():
    tournament = a_tournament(0)
    listed = read_team_list("Spieler 1;Spieler 2\nSepp;").teams
    (team,) = import_teams(tournament, listed, by=None).added
    first = tournament.links.get()

    change_team(team, ["Josef", "Resi"], name="", by=None)

    assert [(link == first, str(link)) for link in tournament.links.order_by("pk")] == [
        (True, "Josef"),
        (False, "Resi"),
    ]


def test_only_a_team_in_no_draw_can_be_removed():
    tournament = a_tournament(3)
    remove_team(tournament.teams.last(), by=None)
    a_draft(tournament)

    with refused("team_drawn"):
        remove_team(tournament.teams.last(), by=None)
    assert tournament.teams.count() == 2


def test_a_renewed_link_shuts_out_whoever_held_the_old_one():
    old = Link.objects.filter(tournament=a_tournament()).first()
    browser = holding(old)

    new = renew_link(old, by=None)

    assert browser.get(old.get_absolute_url()).status_code == 403
    assert browser.get(old.secret_path).status_code == 404
    assert holding(new).get(new.get_absolute_url()).status_code == 200


def test_tournaments_of_one_name_get_addresses_of_their_own():
    names = ["Watt-Turnier März", "Watt-Turnier März", "♣♣"]

    slugs = [create_tournament(Tournament(name=name), by=None).slug for name in names]

    assert slugs == ["watt-turnier-maerz", "watt-turnier-maerz-2", "turnier"]


def test_house_rules_stay_once_a_round_is_published():
    tournament = a_tournament()
    a_round(tournament)
    tournament.rules = {"target": 11}

    with refused("rules_fixed"):
        change_settings(tournament, by=None)
    assert Tournament.objects.get().house_rules.target == 15
