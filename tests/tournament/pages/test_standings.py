"""Standings, trees, cross tables and team pages, for the public and for the desk."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.builders import LOSS, WIN, a_draft, a_round, a_tournament, an_account, finish, signed_in
from tests.tournament.pages.reading import public, words
from tournament.disciplines.watten import CRITERIA
from tournament.disciplines.wording import WATTEN
from tournament.formats import Format
from tournament.formats.standings import Criterion
from tournament.operations.absences import record_no_show, withdraw_team
from tournament.operations.results import enter_result
from tournament.operations.rounds import call_time, publish_round, type_in_round
from tournament.operations.rulings import adjust_points
from tournament.operations.teams import add_team
from tournament.operations.tournaments import close_tournament
from tournament.reading.evening import Evening
from tournament.reading.stage_names import stage_name

pytestmark = pytest.mark.django_db

GROUPS = {"format": "round_robin", "groups": 2}
TOP_FOUR = {"format": "knockout", "take": 4, "third_place": True}


@pytest.fixture
def organizer():
    return an_account(is_superuser=True)


@pytest.fixture
def desk(organizer):
    return signed_in(organizer)


def admin(tournament):
    return reverse("admin:standings", args=[tournament.pk])


def play(tournament, rounds=99):
    """The team with the lower number wins."""
    for _ in range(rounds):
        if Evening.of(tournament).is_over:
            break
        for match in a_round(tournament).matches.without_result().in_full():
            one, other = match.teams
            enter_result(match, WIN if one.number < other.number else LOSS, by=None)
    return tournament


def one_round(*results, **fields):
    """Team 1 plays team 2, team 3 plays team 4, and that is the whole tournament."""
    tournament = a_tournament(4, rounds=1, **fields)
    round_ = type_in_round(tournament, 1, [[1, 2], [3, 4]], by=None)
    publish_round(round_, by=None)
    for match, games in zip(round_.matches.all(), results, strict=True):
        enter_result(match, games, by=None)
    return tournament


def play_off_links(client, tournament):
    return re.findall(r'href="([^"]*play-off[^"]*)"', client.get(admin(tournament)).text)


def test_every_criterion_has_a_name_and_can_be_given_as_a_reason():
    assert set(CRITERIA) == set(WATTEN.grounds) == set(Criterion)


def test_each_place_says_what_put_it_above_the_next_with_both_figures(client):
    tournament = one_round(WIN, [[15, 8], [12, 15], [15, 0]])

    assert "Ahead of rank 2: more points scored, 42 to 41." in words(client, public(tournament))
    assert (
        "Rank 2 of 4 Games won2Points41:23 Rank 1 is ahead: more points scored, 42 to 41."
        " Ahead of rank 3: more games won, 2 to 1."
    ).replace(" ", "") in words(client, public(tournament, "teams/1/")).replace(" ", "")


def test_head_to_head_gives_the_score_of_two_tied_teams_but_not_of_more(client):
    two = one_round(LOSS, [[15, 0]] * 3, criteria=["points_for", "head_to_head"])
    adjust_points(two.teams.get(number=1), 18, "Level with team 2", by=None)
    four = one_round(LOSS, [[15, 0]] * 3, criteria=["head_to_head"])

    assert "rank 3: more games won against each other, 2 to 1." in words(client, public(two))
    assert words(client, public(four)).count("better in the matches among the tied teams") == 4


def test_columns_follow_the_organizers_criteria(client):
    tournament = one_round(WIN, WIN, criteria=["point_ratio", "head_to_head", "buchholz"])

    page = words(client, public(tournament))

    assert "Rank Team Ratio Buchholz Games won Points 1. Team 1 1.78 1 2" in page
    assert "Level with 1 other team. Ahead of rank 3: better point ratio, 1.78 to 0.56." in page


def test_a_penalty_is_marked_and_its_reason_is_on_the_teams_page_and_at_the_desk(client, desk):
    tournament = one_round(WIN, WIN)
    adjust_points(tournament.teams.get(number=1), -5, "Signalled too loudly", by=None)

    assert "Resi 1 Penalty −5" in words(client, public(tournament))
    assert "−5 Signalled too loudly" in words(client, public(tournament, "teams/1/"))
    assert "Team 1 −5 Signalled too loudly" in words(desk, admin(tournament))


def test_groups_have_a_cross_table_each_and_mark_who_goes_on(client):
    tournament = play(a_tournament(8, GROUPS, TOP_FOUR), 3)

    page = words(client, public(tournament))

    assert re.findall(r"Resi (\d) goes on", page) == ["1", "4", "2", "3"]
    assert "1Team 1 2:1 2:1 2:1 2Team 4 1:2 2:1 2:1 3Team 5 1:2 1:2 2:1" in page
    assert page.count("Cross table") == 2


def test_a_drafted_knockout_reaches_the_desk_but_not_the_public(client, desk):
    tournament = play(a_tournament(8, GROUPS, TOP_FOUR), 3)
    a_draft(tournament)

    assert "Semi-final" in words(desk, admin(tournament) + "?stage=2")
    for below in ("", "?stage=2", "teams/1/"):
        assert not re.search(
            "Semi-final|Knockout|Round 4", words(client, public(tournament, below))
        )


def test_a_cross_table_names_published_rounds_only(client):
    tournament = a_tournament(4, "round_robin")
    a_round(tournament)
    a_draft(tournament)

    cells = re.findall(r">(R\d)<", client.get(public(tournament)).text)

    assert cells == ["R1"] * 4


def test_a_tree_has_scores_walkovers_and_who_is_awaited(client):
    tournament = a_tournament(6, {"format": "knockout", "third_place": True})
    first, second = a_round(tournament).matches.all()
    enter_result(first, LOSS, by=None)

    page = words(client, public(tournament))
    assert "Quarter-final Match 1 Team 4 1 Team 5 ✓ 2 8:15, 15:11, 0:15" in page
    assert "Semi-final Match 3 Team 1 Team 5" in page
    assert "Semi-final Match 4 Team 2 Winner of match 2" in page
    assert "Match for third place Match 6 Loser of match 3 Loser of match 4" in page
    assert "Went out in match 1 (Quarter-final)." in page

    record_no_show(second, [0], by=None)
    assert "Match 2 Team 3 Team 6 ✓ walkover" in words(client, public(tournament))
    assert "Team 3 absent against Team 6 walkover" in words(client, public(tournament, "rounds/1/"))


@pytest.mark.parametrize("teams", [2, 3, 5, 8, 33])
@pytest.mark.parametrize(("format_", "lives"), [("knockout", 1), ("double_knockout", 2)])
def test_a_tree_shows_each_of_its_matches_once(client, teams, format_, lives):
    tournament = a_tournament(teams, format_)
    a_round(tournament)

    numbers = re.findall(r"Match (\d+)", words(client, public(tournament)))

    assert sorted(map(int, numbers)) == list(range(1, lives * teams))


@pytest.mark.parametrize("page", ["", "results/"])
def test_the_final_standings_are_provisional_until_the_tournament_is_closed(client, page):
    tournament = play(a_tournament(4, rounds=1), 1)
    assert "Final standings (provisional)" in words(client, public(tournament) + page)

    close_tournament(tournament, by=None)
    shown = words(client, public(tournament) + page)
    assert "Final standings" in shown
    assert "provisional" not in shown


def test_a_second_final_leaves_the_tree_once_it_is_not_needed(client):
    tournament = play(a_tournament(4, "double_knockout"), 3)
    assert "Second final" in words(client, public(tournament))

    assert "Second final" not in words(client, public(play(tournament)))


def test_rounds_of_a_knockout_are_named_by_how_many_teams_are_left():
    tournament = play(a_tournament(17, {"format": "knockout", "third_place": True}))

    assert [stage_name(round_) for round_ in tournament.rounds.all()] == [
        "Round of 32",
        "Round of 16",
        "Quarter-final",
        "Semi-final",
        "Final · Match for third place",
    ]


def test_the_final_ranking_spans_all_brackets_and_names_the_prizes(client):
    tournament = play(a_tournament(8, GROUPS, TOP_FOUR, joke_prize=1))
    adjust_points(tournament.teams.get(number=8), -1, "Late", by=None)

    page = words(client, public(tournament))

    assert "Tournament winner Team 1 Sepp 1 & Resi 1 Joke prize: Team 8" in page
    assert "3. Team 3 Sepp 3 & Resi 3 Match for third place won." in page
    assert "8. Team 8 Sepp 8 & Resi 8 Group A: rank 4." in page
    assert "Cross table" in words(client, public(tournament, "?stage=1"))


def test_of_two_group_winners_only_the_better_wins_the_tournament(client, desk):
    tournament = play(a_tournament(8, GROUPS))
    adjust_points(tournament.teams.get(number=2), 1, "Best hats", by=None)

    for page in (public(tournament), reverse("admin:desk", args=[tournament.pk])):
        assert re.findall(r'class="winner">([^<]*)', desk.get(page).text) == ["Team 2"]


def test_hidden_standings_give_the_public_no_rank_total_or_winner_until_the_close(client, desk):
    tournament = one_round(WIN, [[15, 0]] * 3, hide_standings=True)

    for below in ("", "?stage=1", "teams/1/"):
        page = words(client, public(tournament, below))
        assert "stay secret" in page
        assert not re.search("[Rr]ank|41|winner", page)
    assert re.search("Only the desk sees.*41:23", words(desk, admin(tournament)))

    close_tournament(tournament, by=None)
    assert "Tournament winner Team 3" in words(client, public(tournament))


def test_a_teams_page_has_its_byes_and_matches_and_says_that_it_withdrew(client):
    tournament = a_tournament(3, "knockout")
    finish(a_round(tournament))
    a_round(tournament)
    withdraw_team(tournament.teams.get(number=1), by=None)

    page = words(client, public(tournament, "teams/1/"))

    assert "Sepp 1 & Resi 1 withdrawn" in page
    assert "Round 1 Bye Round 2 · Final Table 1 Team 1 absent against Team 2 walkover" in page
    assert client.get(public(tournament, "teams/4/")).status_code == 404


def test_a_rounds_page_says_that_time_has_been_called(client):
    tournament = a_tournament()
    call_time(a_round(tournament), by=None)

    assert "Time has been called" in words(client, public(tournament, "rounds/1/"))


def test_many_rounds_share_one_tab(client):
    tournament = play(a_tournament(6, "round_robin"))

    assert client.get(public(tournament)).text.count('id="tab-') == 3
    assert client.get(public(tournament, "rounds/2/")).text.count('id="round-') == 5


def test_a_tie_for_a_prize_is_played_off_and_corrected(client, desk):
    tournament = one_round(WIN, WIN)
    assert "Tie for rank 1. It decides a place among the first three. Team 1 / Team 3" in words(
        desk, admin(tournament)
    )
    address = play_off_links(desk, tournament)[0]

    assert "named twice" in desk.post(address, {"place_1": 3, "place_2": 3}).text
    desk.post(address, {"place_1": 3, "place_2": 1})
    page = words(client, public(tournament))
    assert "Tournament winner Team 3 Sepp 3 & Resi 3 Final standings" in page
    assert "Ahead of rank 2: better in the play-off." in page

    desk.post(play_off_links(desk, tournament)[-1], {"place_1": 1, "place_2": 3})
    assert "Tournament winner Team 1" in words(client, public(tournament))
    assert words(desk, admin(tournament)).count("Correct the play-off") == 1


def test_a_play_off_for_a_tie_that_a_correction_has_ended_is_turned_away(desk):
    tournament = one_round(WIN, WIN)
    address = play_off_links(desk, tournament)[0]
    enter_result(tournament.rounds.get().matches.first(), [[15, 0]] * 3, by=None)

    response = desk.post(address, {"place_1": 3, "place_2": 1}, follow=True)

    assert "no longer share a rank" in response.text
    assert not tournament.brackets.get().play_offs.exists()


def test_a_play_off_is_offered_to_organizers_once_the_brackets_results_are_in(desk):
    tournament = a_tournament(4, {"format": "random", "round_count": 1}, {**TOP_FOUR, "take": 3})
    scribe = an_account("scribe", may_organize=False)
    tournament.scribes.add(scribe)
    round_ = a_round(tournament)
    assert not play_off_links(desk, tournament)

    finish(round_)

    assert "Tie for rank 3. It decides who goes on." in words(desk, admin(tournament))
    assert len(play_off_links(desk, tournament)) == 2
    assert not play_off_links(signed_in(scribe), tournament)


def test_a_tie_at_the_cut_is_played_off_across_groups_from_the_desk(desk):
    tournament = play(a_tournament(8, GROUPS, {**TOP_FOUR, "take": 3}), 3)
    page = reverse("admin:desk", args=[tournament.pk])
    assert "It decides who goes on. Team 3 / Team 4" in words(desk, page)

    (link,) = play_off_links(desk, tournament)
    desk.post(link, {"place_1": 4, "place_2": 3})

    assert "It decides who goes on" not in words(desk, page)
    assert a_round(tournament).bracket.qualified[-1] == 4


def test_the_desk_hears_of_an_outdated_seeding(desk):
    tournament = play(a_tournament(8, GROUPS, {**TOP_FOUR, "take": 3}), 3)

    a_round(tournament)
    adjust_points(tournament.teams.get(number=4), 1, "Best hats", by=None)

    assert "would be seeded differently" in words(desk, admin(tournament))


@pytest.mark.parametrize("format_", ["round_robin", "knockout"])
def test_names_and_reasons_stay_text(desk, format_):
    tournament = a_tournament(1, format_, joke_prize=1)
    team = add_team(tournament, ["<i>Sepp", "<i>Resi"], name="<i>Team", by=None)
    adjust_points(play(tournament).teams.get(pk=team.pk), 1, "<i>why", by=None)

    for page in (admin(tournament), public(tournament), public(tournament, "teams/2/")):
        text = desk.get(page).text
        assert "&lt;i&gt;" in text
        assert "<i>" not in text


@pytest.mark.parametrize("brackets", [*([f.value] for f in Format), [GROUPS, TOP_FOUR]], ids=str)
def test_pages_make_as_many_queries_for_80_teams_as_for_8(desk, brackets):
    def queries(teams):
        tournament = a_tournament(teams, *brackets)
        round_ = a_round(tournament)
        enter_result(round_.matches.first(), WIN, by=None)
        team = round_.matches.in_full().first().teams[0]
        adjust_points(team, -1, "Late", by=None)
        below = ("", "rounds/1/", f"teams/{team.number}/")
        for page in (admin(tournament), *(public(tournament, path) for path in below)):
            with CaptureQueriesContext(connection) as made:
                assert desk.get(page).status_code == 200
            yield len(made)

    assert list(queries(80)) == list(queries(8))


def test_a_teams_page_shows_what_it_was_credited_for_games_not_played(client):
    round_ = a_round(a_tournament(3))
    match, resting = round_.matches.get(), round_.byes().get().team
    record_no_show(match, [1], games=[[15, 7]], by=None)

    def page(team):
        return words(client, public(round_.tournament, f"teams/{team.number}/"))

    assert "not played: 15:10, 10:15" in page(match.teams[0])
    assert "not played: 0:15, 0:15" in page(match.teams[1])
    assert "not played: 15:10, 15:10, 10:15" in page(resting)
