"""The page to share, and its chart."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.builders import a_round, a_tournament, finish
from tests.tournament.operations.hall import favourites_win, play_out, team, typed, win
from tests.tournament.pages.reading import words
from tournament.operations.rulings import adjust_points
from tournament.operations.teams import add_team
from tournament.operations.tournaments import close_tournament, reopen_tournament
from tournament.reading.climbs import Climbs
from tournament.reading.evening import Evening, Step
from tournament.reading.prizes import final_ranking

pytestmark = pytest.mark.django_db


def results(tournament):
    return reverse("public:results", args=[tournament.slug])


def ranks(tournament):
    return {c.final.team.number: c.ranks for c in Climbs.of(Evening.of(tournament)).teams}


@pytest.mark.parametrize(
    ("game", "brackets"),
    [
        ("watten", ["swiss"]),
        ("watten", ["double_knockout"]),
        ("watten", [{"format": "round_robin", "groups": 2}, {"format": "knockout", "take": 4}]),
        ("dice", ["random", {"format": "knockout", "take": 8}]),
    ],
)
def test_the_chart_has_the_places_that_stood_after_each_round(client, game, brackets):
    tournament, stood = a_tournament(9, *brackets, game=game), {n: {} for n in range(1, 10)}
    while Evening.of(tournament).step == Step.DRAW:
        finish(round_ := a_round(tournament))
        for final in final_ranking(tournament):
            stood[final.team.number][round_.number] = final.rank

    assert ranks(tournament) == stood
    assert " → ".join(map(str, stood[5].values())) in words(client, results(tournament))


def test_a_late_team_begins_with_its_first_round_and_a_penalty_counts_at_the_end():
    tournament = a_tournament(4, rounds=2)
    first = typed(tournament, [1, 2], [3, 4])
    win(first, 1, against=2)
    win(first, 3)
    adjust_points(team(tournament, 1), -50, "Signals", bracket=first.bracket, by=None)
    add_team(tournament, ["Late", "Later"], by=None)
    favourites_win(typed(tournament, [1, 4], [3, 5], byes=[2]))

    places = ranks(tournament)

    assert (places[1], places[3], places[5]) == ({1: 1, 2: 2}, {1: 2, 2: 1}, {2: 5})


def test_a_chosen_team_is_drawn_lower_as_it_falls(client):
    tournament = a_tournament(4, rounds=2)
    win(typed(tournament, [1, 2], [3, 4]), 1, 4)
    win(typed(tournament, [1, 4], [2, 3]), 1, 3, against=0)

    followed = client.get(results(tournament), {"team": 4}).context["chart"].highlights[-1]

    first, second = followed.marks
    assert (followed.look, first.rank, second.rank) == ("followed", 1, 3)
    assert first.x < second.x
    assert first.y < second.y
    assert "3. Team 4" in words(client, results(tournament) + "?team=4").partition("Show their")[0]
    assert client.get(results(tournament), {"team": "nobody"}).context["chart"].followed is None


def test_a_long_league_is_charted_at_some_rounds_from_the_first_to_the_last(monkeypatch):
    monkeypatch.setattr("tournament.reading.climbs.MOST_ROUNDS", 3)
    tournament = a_tournament(5, "round_robin", games=1)
    play_out(tournament)

    assert Climbs.of(Evening.of(tournament)).rounds == [1, 3, 5]


def test_the_page_names_nobody_until_there_are_results_that_may_be_seen(client):
    tournament = a_tournament(rounds=2, hide_standings=True)
    assert client.get(results(tournament)).status_code == 404
    first = a_round(tournament)
    assert "once the first table has finished" in words(client, results(tournament))

    finish(first)
    assert "still being played" in words(client, results(tournament))

    finish(a_round(tournament))
    assert "Team" not in client.get(results(tournament)).text

    close_tournament(tournament, by=None)
    assert "Tournament winner" in words(client, results(tournament))


def test_what_comes_afterwards_makes_as_many_queries_for_33_teams_as_for_5(client):
    def queries(teams):
        tournament = a_tournament(teams, rounds=2, joke_prize=1)
        play_out(tournament)
        close_tournament(tournament, by=None)
        workbook = reverse("public:result_file", args=[tournament.slug, "results.xlsx"])
        for address in results(tournament), workbook, reverse("public:all_time", args=["watten"]):
            with CaptureQueriesContext(connection) as made:
                assert client.get(address).status_code == 200
            yield len(made)
        reopen_tournament(tournament, by=None)

    assert list(queries(33)) == list(queries(5))
