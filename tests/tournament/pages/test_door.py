"""Check-in, the entry fee, walk-ins, and a first round of those who have come."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import (
    a_round,
    a_tournament,
    an_account,
    finish,
    holding,
    pairings,
    signed_in,
)
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import public, words
from tournament.operations.absences import withdraw_team
from tournament.operations.door import check_in
from tournament.operations.rounds import publish_round, redraw_round
from tournament.operations.teams import add_team

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament(organizer):
    return a_tournament(6, by=organizer)


@pytest.fixture
def scribe(tournament):
    account = an_account("scribe", may_organize=False)
    tournament.scribes.add(account)
    return signed_in(account)


def link_of(tournament, number):
    return tournament.links.filter(player__team__number=number).first()


def here(tournament):
    return list(tournament.teams.filter(checked_in=True).values_list("number", flat=True))


def arrive(tournament, *numbers):
    for team in tournament.teams.filter(number__in=numbers):
        check_in(team, by=None)


def tick(client, tournament, number, way):
    return client.post(at("door_tick", tournament, number), {"way": way}, follow=True)


def drawn(round_):
    return sorted(round_.sides.values_list("team__number", flat=True))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("muller", [7]),
        ("JOERG weiss", [7]),
        ("Müller ffw", [7]),
        ("2", [2]),
        ("1860", [7]),
        ("sepp 3", [3]),
        ("Xaver\x00", []),
    ],
)
def test_the_search_finds_a_team_however_its_name_is_spelled(scribe, tournament, text, numbers):
    add_team(tournament, ["Jörg Weiß", "Evi Müller"], name="TSV 1860", club="FFW Süd", by=None)

    page = scribe.post(at("door_find", tournament), {"q": text}, follow=True)

    assert [team.number for team in page.context["found"]] == numbers
    assert here(tournament) == []


def test_a_desk_scribe_ticks_and_unticks_who_is_here_and_has_paid(scribe, tournament):
    assertContains(tick(scribe, tournament, 2, "here"), "Yet to pay: 1")
    for only, numbers in [("unpaid", [2]), ("missing", [1, 3, 4, 5, 6])]:
        found = scribe.get(at("door", tournament), {"only": only}).context["found"]
        assert [team.number for team in found] == numbers
    assertNotContains(tick(scribe, tournament, 2, "paid"), "Not paid yet.")
    assertContains(tick(scribe, tournament, 2, "here"), "was checked in before")
    assertContains(tick(scribe, tournament, 2, "away"), "Here: 0 of 6")

    assert [str(entry) for entry in tournament.history.all()[:3]] == [
        "No. 2 (Team 2) is not here after all.",
        "No. 2 (Team 2) has paid.",
        "No. 2 (Team 2) checked in.",
    ]


def test_a_typed_code_or_a_scanned_address_checks_in_at_once(scribe, tournament):
    foreign = a_tournament(name="Other").links.first()
    typed = link_of(tournament, 1).spaced_code.lower()
    scanned = f"http://10.0.0.7:8000{link_of(tournament, 4).secret_path}"

    for text in (typed, scanned):
        scribe.post(at("door_find", tournament), {"q": text})
    for text in (foreign.code, "https://example.org/menu"):
        page = scribe.post(at("door_find", tournament), {"q": text}, follow=True)
        assertContains(page, "no player’s code of this tournament")

    assert here(tournament) == [1, 4]
    assert here(foreign.tournament) == []


def test_a_players_link_leads_a_helper_at_the_door_to_the_check_in(scribe, tournament):
    link = link_of(tournament, 3)
    assert scribe.get(link.secret_path).url == link.get_absolute_url()

    scribe.get(at("door", tournament))
    page = scribe.get(link.secret_path, follow=True)

    assertContains(page, "3. Team 3")
    assertContains(page, "Not checked in yet.")
    assert scribe.post(at("open_scanned", tournament)).url == link.get_absolute_url()


def test_the_doors_cookie_alone_changes_nothing(tournament):
    link = link_of(tournament, 3)

    for client in (Client(), signed_in(an_account("stranger"))):
        client.cookies["door"] = str(tournament.pk)
        assert client.get(link.secret_path).url == link.get_absolute_url()


def test_a_desk_scribe_sees_the_links_of_walk_ins_and_of_nobody_else(scribe, tournament):
    names = {"player1": "Anni", "player2": "Bene"}

    page = scribe.post(at("door", tournament), names, follow=True)

    assert here(tournament) == [7]
    assertContains(page, link_of(tournament, 7).spaced_code)
    assertNotContains(scribe.get(at("door", tournament, 1)), link_of(tournament, 1).secret)


def test_a_walk_in_who_is_on_the_list_is_not_added_again(scribe, tournament):
    page = scribe.post(at("door", tournament), {"player1": "resi 2", "player2": "Sepp 2"})

    assertContains(page, "on the list already, as no. 2")
    assertContains(page, 'value="resi 2"')
    assert tournament.teams.count() == 6


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_the_first_round_is_drawn_from_those_here_and_the_others_join_late(desk, organizer, game):
    tournament = a_tournament(7, by=organizer, game=game, team_size=1)
    arrive(tournament, 1, 2, 4, 5)
    assert "Draw round 1 from these 4" in words(desk, at("desk", tournament))

    desk.post(at("draw_those_here", tournament))
    first = tournament.rounds.get()
    publish_round(first, by=None)

    late = link_of(tournament, 3)
    assert drawn(first) == [1, 2, 4, 5]
    assert "Sepp 3" not in words(desk, public(tournament))
    assert "The draw was made without you" in words(holding(late), late.get_absolute_url())

    assertContains(tick(desk, tournament, 3, "here"), "Round 1 was drawn without them.")
    finish(first)
    assert drawn(a_round(tournament)) == [1, 2, 3, 4, 5]


def test_a_late_team_is_in_a_draft_that_is_drawn_again(desk, tournament):
    arrive(tournament, 1, 2, 3, 4, 5)
    desk.post(at("draw_those_here", tournament))

    arrive(tournament, 6)

    assert len(pairings(redraw_round(tournament.rounds.get(), by=None))) == 3


def test_a_drawn_knockout_takes_no_late_team(desk, organizer):
    tournament = a_tournament(5, "knockout", by=organizer)
    arrive(tournament, 1, 2, 3, 4)
    assert "nobody can join once it is drawn" in words(desk, at("desk", tournament))
    desk.post(at("draw_those_here", tournament))

    assertContains(tick(desk, tournament, 5, "here"), "unless the draw is taken back")
    assert here(tournament) == [1, 2, 3, 4]


def test_a_refused_draw_leaves_nobody_out(desk, organizer):
    tournament = a_tournament(8, by=organizer, rounds=5)
    arrive(tournament, 1, 2, 3)

    page = desk.post(at("draw_those_here", tournament), follow=True)
    assertContains(page, "more rounds than opponents")
    assert not tournament.teams.filter(withdrawn=True).exists()

    page = desk.post(at("leave_out_no_shows", tournament), follow=True)
    assertContains(page, "The format does not fit 3 teams")


def test_the_door_does_not_undo_an_organizers_withdrawal(scribe, tournament):
    withdraw_team(tournament.teams.get(number=1), by=None)

    page = tick(scribe, tournament, 1, "here")

    assertContains(page, "Team 1 has withdrawn.")
    assertContains(page, "Here: 0 of 5")


def test_the_door_and_the_typing_form_make_as_many_queries_for_40_teams_as_for_4(desk, organizer):
    def queries(teams):
        tournament = a_tournament(teams, by=organizer)
        a_round(tournament)
        for page in (at("door", tournament, 1), at("slips", tournament)):
            with CaptureQueriesContext(connection) as made:
                assert desk.get(page).status_code == 200
            yield len(made)

    assert list(queries(40)) == list(queries(4))
