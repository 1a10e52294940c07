"""What the hall screen chooses to show, as the evening goes on."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import (
    WIN,
    a_draft,
    a_round,
    a_tournament,
    a_win,
    an_account,
    finish,
    holding,
    link_of,
    refused,
    signed_in,
)
from tests.tournament.operations.hall import favourites_win, match_of, play_out, typed, win
from tests.tournament.pages.reading import words
from tests.tournament.timetable.clocks import berlin, timed
from tournament.models import Slot, Tournament
from tournament.operations.announcements import announce
from tournament.operations.results import enter_result
from tournament.operations.rulings import record_play_off
from tournament.operations.teams import add_team
from tournament.operations.timetables import set_timetable
from tournament.operations.tournaments import close_tournament

pytestmark = pytest.mark.django_db


def hall(tournament):
    return reverse("public:hall", args=[tournament.slug])


def slides(client, tournament):
    return re.findall(r'data-slide="(.+?)"', client.get(hall(tournament)).text)


def faces(client, tournament):
    return client.get(hall(tournament)).context["programme"].faces


@pytest.fixture
def set_time(monkeypatch):
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment)


def test_before_a_tournament_is_public_only_its_helpers_see_the_welcome(client):
    organizer = an_account()
    tournament = timed(by=organizer, place="Zum Ochsen")
    a_draft(tournament)

    welcome = words(signed_in(organizer), hall(tournament))

    assert "Zum Ochsen" in welcome
    assert "Round 1 starts: 20 March, 7 p.m." in welcome
    assert "Sepp 1" not in welcome
    for stranger in (client, signed_in(an_account("stranger"))):
        page = stranger.get(hall(tournament))
        assertContains(page, "starts by itself", status_code=404)
        assertNotContains(page, tournament.name, status_code=404)


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_the_slides_follow_the_evening(client, game):
    tournament = a_tournament(8, game=game, rounds=2, published=True)
    assert slides(client, tournament) == ["welcome"]

    first = a_round(tournament)
    assert slides(client, tournament) == ["seating-1"]

    match = first.matches.in_full().first()
    enter_result(match, a_win(match), by=None)
    assert slides(client, tournament) == ["still-playing", "standings"]

    finish(first)
    a_draft(tournament).delete()
    assert slides(client, tournament) == ["standings"]

    second = a_round(tournament)
    assert slides(client, tournament) == ["seating-2"]

    finish(second)
    assert slides(client, tournament) == ["play-off", "standings"]

    close_tournament(tournament, by=None)
    assert slides(client, tournament)[0] == "podium"


def test_the_standings_join_the_seating_once_everyone_has_sat_down(client, set_time):
    tournament = a_tournament(5)
    first = a_round(tournament)
    set_time(timezone.now() + timedelta(minutes=6))
    assert slides(client, tournament) == ["seating-1"]

    finish(first)
    a_round(tournament)
    set_time(timezone.now() + timedelta(minutes=6))

    assert slides(client, tournament) == ["seating-2", "standings"]


def test_the_seating_is_alphabetical_with_sittings_byes_and_namesakes(client):
    tournament = a_tournament(0, table_count=1)
    pairs = (
        ["Zenzi", "Ägidius"],
        ["Bene", "Sepp"],
        ["Adam", "Sepp"],
        ["Afra", "Uli"],
        ["Eva", "Ida"],
    )
    for number, pair in enumerate(pairs, 1):
        add_team(tournament, pair, name=f"Team {number}", by=None)
    round_ = typed(tournament, [1, 2], [3, 4], byes=[5])

    assert (
        "Adam S2 1 Afra S2 1 Ägidius S1 1 Bene S1 1 Eva Bye Ida Bye"
        " Sepp Team 2 S1 1 Sepp Team 3 S2 1 Uli S2 1 Zenzi S1 1"
    ) in words(client, hall(tournament))

    win(round_, 1)
    assert slides(client, tournament) == ["seating-1"]
    assert "Zenzi" not in words(client, hall(tournament))


def test_a_round_published_ahead_is_shown_when_half_the_tables_are_done(client):
    tournament = a_tournament(8)
    first = typed(tournament, [1, 2], [3, 4], [5, 6], [7, 8])
    a_round(tournament)
    win(first, 1)
    assert slides(client, tournament) == ["still-playing", "standings"]

    win(first, 3)

    assert slides(client, tournament) == ["seating-2", "still-playing", "standings"]
    assert "2 tables are still out 3 Team 5 against Team 6 4 Team 7" in words(
        client, hall(tournament)
    )


def test_a_disputed_table_stays_on_the_screen(client):
    tournament = a_tournament(2, rounds=1)
    match = match_of(a_round(tournament), 1)
    result = enter_result(match, WIN, by=link_of(match, 0))
    link = link_of(match, 1)

    address = reverse("player:dispute", args=[link.pk, match.pk, result.version])
    holding(link).post(address, {"reason": "We won"})

    assert slides(client, tournament) == ["still-playing", "standings"]
    assert "disputed" in words(client, hall(tournament))


@pytest.mark.parametrize("kind", ["random", "knockout"])
def test_hidden_standings_stay_off_the_screen_until_the_tournament_is_closed(kind):
    organizer = an_account()
    tournament = a_tournament(4, kind, rounds=2, hide_standings=True, by=organizer)
    client = signed_in(organizer)
    play_out(tournament)

    assert slides(client, tournament) == ["secret"]
    assert "Team 1" not in words(client, hall(tournament))

    close_tournament(tournament, by=None)
    assert slides(client, tournament)[0] == "podium"


def test_the_podium_has_shared_places_and_the_joke_prize(client):
    tournament = a_tournament(6, rounds=1, joke_prize=1)
    round_ = typed(tournament, [1, 2], [3, 4], [5, 6])
    win(round_, 1, against=2)
    win(round_, 3, 5)
    close_tournament(tournament, by=None)

    assert (
        "Team 1 Sepp 1 & Resi 1 1. Team 3 Sepp 3 & Resi 3 Team 5 Sepp 5 & Resi 5 2."
        " Joke prize: Team 2"
    ) in words(client, hall(tournament))


def test_the_podium_waits_for_a_play_off(client):
    tournament = a_tournament(6, rounds=1)
    round_ = typed(tournament, [1, 2], [3, 4], [5, 6])
    win(round_, 1, against=2)
    win(round_, 3, 5)

    assert slides(client, tournament) == ["play-off", "standings"]
    assert "is a play-off 2. Team 3 2. Team 5 Standings" in words(client, hall(tournament))

    record_play_off(round_.bracket, [5, 3], by=None)
    assert slides(client, tournament) == ["podium", "final-standings"]


def test_a_large_knockout_shows_its_matches_until_the_tree_fits(client):
    tournament = a_tournament(32, "knockout")
    favourites_win(a_round(tournament))
    assert slides(client, tournament) == ["pairings"]

    favourites_win(a_round(tournament))
    assert slides(client, tournament) == ["pairings", "tree-31"]

    favourites_win(a_round(tournament))
    assert slides(client, tournament) == ["tree-31"]
    assert "Round of 16" not in words(client, hall(tournament))


def test_the_clock_counts_down_to_the_start_and_then_to_the_limit(client, set_time):
    tournament = timed(start="2027-03-28 01:30", proposal={"minutes": 45})
    set_time(berlin("2027-03-28 01:00"))
    a_round(tournament)

    assert [(face.words, face.zero) for face in faces(client, tournament)] == [
        ("Round 1 starts: 1:30 a.m.", berlin("2027-03-28 01:30")),
        ("Round 1 until 3:15 a.m.", berlin("2027-03-28 03:15")),
        ("Round 1: time limit reached", None),
    ]


def test_without_a_timetable_the_clock_counts_up_from_when_play_could_begin(client):
    tournament = a_tournament(3, rounds=2)
    first = typed(tournament, [1, 2], byes=[3])
    a_round(tournament)
    assert [face.zero for face in faces(client, tournament)] == [first.published_at]

    result = enter_result(match_of(first, 1), WIN, by=None)

    assert [face.zero for face in faces(client, tournament)] == [result.created_at]


def test_the_clock_says_when_the_desk_has_called_time(client):
    organizer = an_account()
    tournament = timed(by=organizer)
    address = reverse("admin:call_time", args=[tournament.pk, a_round(tournament).pk])

    signed_in(organizer).post(address, {"called": "true"})

    assert [face.words for face in faces(client, tournament)] == ["Round 1: time is called"]


def test_the_clock_names_the_break_before_the_next_round(client, set_time):
    tournament = a_tournament(rounds=2)
    first = Slot(number=1, start=berlin("2027-03-20 19:00"), minutes=60, break_minutes=30)
    set_timetable(tournament, [first], by=None)
    finish(a_round(tournament))
    set_time(berlin("2027-03-20 20:05"))

    assert [face.words for face in faces(client, tournament)] == [
        "Break · Round 2 starts: 8:30 p.m.",
        "Round 2 starts soon",
    ]


def test_an_announcement_is_shown_as_text_logged_and_taken_down(client):
    organizer = an_account()
    tournament, desk = a_tournament(by=organizer, published=True), signed_in(organizer)
    address = reverse("admin:announce", args=[tournament.pk])

    page = desk.post(address, {"announcement": "<b>Essen</b>  ist da"}, follow=True)
    assertContains(page, "Take it down")
    assertContains(client.get(hall(tournament)), "&lt;b&gt;Essen&lt;/b&gt; ist da")
    assert str(tournament.history.first()) == "Announced: <b>Essen</b> ist da"

    desk.post(address)
    assertNotContains(client.get(hall(tournament)), "Essen")


def test_too_long_an_announcement_is_refused_and_kept_in_the_form():
    organizer = an_account()
    tournament, text = a_tournament(by=organizer), "Essen " * 41 + "!"

    page = signed_in(organizer).post(
        reverse("admin:announce", args=[tournament.pk]), {"announcement": text}
    )

    assertContains(page, "at most 240 characters")
    assertContains(page, text)
    with refused("bad_value"):
        announce(tournament, text, by=None)
    assert Tournament.objects.get().announcement == ""


@pytest.mark.parametrize("kind", ["random", "knockout"])
def test_the_screen_makes_as_many_queries_for_33_teams_as_for_9(client, kind):
    def queries(teams):
        tournament = a_tournament(teams, kind)
        for step in (a_round, lambda t: finish(t.rounds.last()), a_round):
            step(tournament)
            with CaptureQueriesContext(connection) as made:
                client.get(hall(tournament))
            yield len(made)

    assert list(queries(33)) == list(queries(9))
