"""The all-time table, and who is who in it."""

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_tournament, an_account, finish, refused, signed_in
from tests.tournament.operations.hall import team, typed, win
from tests.tournament.pages.reading import words
from tournament.all_time.table import all_time_table
from tournament.models import Merger, Parting, Player
from tournament.operations.absences import substitute
from tournament.operations.people import merge_people, part_player, undo_merger
from tournament.operations.teams import add_team
from tournament.operations.tournaments import close_tournament, reopen_tournament

pytestmark = pytest.mark.django_db


def played(*names, game="watten"):
    """A closed tournament of single players at one table, which the first wins."""
    tournament = a_tournament(0, rounds=1, team_size=1, game=game)
    for name in names:
        add_team(tournament, [name], by=None)
    finish(typed(tournament, range(1, len(names) + 1)))
    close_tournament(tournament, by=None)
    return tournament


def titles(game="watten"):
    """Titles and tournaments, by name."""
    return {r.name: (r.merits.titles, len(r.finishes)) for _rank, r in all_time_table(game)}


@pytest.fixture
def desk():
    return signed_in(an_account(is_superuser=True))


def test_the_table_adds_up_the_closed_tournaments_of_one_game(client):
    played("MUELLER, Sepp", "Resi")
    played("Sepp Müller", "Anni")
    played("Resi", "Anni", "Bene", game="dice")
    reopen_tournament(played("Resi", "Anni"), by=None)

    assert (
        "1. Sepp M. 2 2 4 2 tournaments, best place 1"
        " 2. Anni 0 1 1 1 tournament, place 2 2. Resi 0 1 1 1 tournament, place 2"
    ) in words(client, reverse("public:all_time", args=["watten"]))
    assert titles("dice") == {"Resi": (1, 1), "Anni": (0, 1), "Bene": (0, 1)}


def test_everyone_who_sat_for_a_team_has_its_place():
    tournament = a_tournament(2, rounds=1, full_names=True)
    substitute(team(tournament, 1), 0, "Came instead", by=None)
    win(typed(tournament, [1, 2]), 1)
    close_tournament(tournament, by=None)

    assert titles() == {
        "Came instead": (1, 1),
        "Resi 1": (1, 1),
        "Sepp 2": (0, 1),
        "Resi 2": (0, 1),
    }


def test_a_merger_holds_for_later_tournaments_is_logged_and_can_be_undone(desk):
    first = played("Sepp", "Resi")
    played("Josef", "Resi")

    desk.post(reverse("admin:people"), {"name": "Sepp", "into": "Josef"})
    played("Sepp", "Resi")
    assert titles() == {"Josef": (3, 3), "Resi": (0, 3)}
    assert str(first.history.first()) == "In the all-time table, Sepp counts as Josef."
    assert str(team(first, 1)) == "Sepp"

    desk.post(reverse("admin:undo_merger", args=[Merger.objects.get().pk]))
    assert titles() == {"Sepp": (2, 2), "Josef": (1, 1), "Resi": (0, 3)}


def test_mergers_chain_make_no_circle_and_are_undone_one_by_one():
    for name in "Sepp", "Beppo", "Josef":
        played(name, "Resi")
    merge_people("Sepp", "Beppo", by=None)
    merge_people("Beppo", "Josef", by=None)
    assert titles()["Josef"] == (3, 3)
    with refused("same_person"):
        merge_people("Josef", "Sepp", by=None)

    undo_merger(Merger.objects.get(name="Beppo"), by=None)

    assert titles() == {"Beppo": (2, 2), "Josef": (1, 1), "Resi": (0, 3)}


def test_two_who_met_in_a_tournament_are_never_made_one(desk):
    played("Sepp", "Resi")

    page = desk.post(reverse("admin:people"), {"name": "Sepp", "into": "Resi"})

    assertContains(page, "Sepp and Resi both played in “Watt-Turnier”")
    with refused("two_people"):
        part_player(Player.objects.get(name="Sepp"), "Resi", by=None)
    assert len(titles()) == 2


def test_namesakes_of_one_tournament_are_apart_until_one_is_recognised():
    played("Sepp", "Resi")
    winner, loser = (f"Sepp #{t.lineup[0].pk}" for t in played("Sepp", "Sepp").teams.all())
    assert titles() == {"Sepp": (1, 1), winner: (1, 1), loser: (0, 1), "Resi": (0, 1)}

    merge_people(winner, "Sepp", by=None)

    assert titles() == {"Sepp": (2, 2), loser: (0, 1), "Resi": (0, 1)}


def test_namesakes_of_different_tournaments_can_be_parted_and_joined_again(desk):
    played("Sepp", "Resi")
    junior = team(played("Resi", "Sepp"), 2).lineup[0]
    address = reverse("admin:part_people", query={"person": "Sepp"})
    assertContains(desk.post(address, {"player": junior.pk, "name": "sepp"}), "tells the two apart")

    desk.post(address, {"player": junior.pk, "name": "Sepp junior"})
    assert titles() == {"Sepp": (1, 1), "Sepp junior": (0, 1), "Resi": (1, 2)}
    assert "Sepp → Sepp junior (Watt-Turnier)" in words(desk, reverse("admin:people"))

    desk.post(reverse("admin:undo_parting", args=[Parting.objects.get().pk]))
    assert titles() == {"Sepp": (1, 2), "Resi": (1, 2)}


def test_an_organizer_says_who_is_who_only_while_every_tournament_in_the_table_is_theirs():
    organizer = an_account()
    played("Sepp", "Resi").organizers.add(organizer)
    desk, table = signed_in(organizer), reverse("public:all_time", args=["watten"])
    assertContains(desk.get(table), reverse("admin:people"))
    assert desk.get(reverse("admin:people")).status_code == 200

    played("Josef", "Resi")

    assertNotContains(desk.get(table), reverse("admin:people"))
    assert desk.post(reverse("admin:people"), {"name": "Sepp", "into": "Josef"}).status_code == 403
