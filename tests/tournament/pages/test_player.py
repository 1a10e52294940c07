import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from tests.builders import (
    WIN,
    a_match,
    a_round,
    a_tournament,
    finish,
    fresh,
    holding,
    link_of,
    refused,
    table_link_of,
)
from tests.tournament.pages.reading import words
from tournament.models import Link
from tournament.operations.results import dispute_result, enter_result
from tournament.operations.tournaments import close_tournament

pytestmark = pytest.mark.django_db


def page_of(link):
    return holding(link).get(link.get_absolute_url())


def test_before_the_draw_a_player_is_told_to_wait():
    link = Link.objects.filter(tournament=a_tournament()).first()

    assertContains(page_of(link), "appears here by itself")


def test_the_team_with_the_bye_is_told_so():
    resting = a_round(a_tournament(3)).byes().get().team

    assertContains(page_of(resting.lineup[0].links.get()), "You have a bye in round 1")


@pytest.mark.parametrize(("live", "scribes"), [([], 1), ([1], 0)])
def test_a_players_page_names_a_scribe_only_at_a_table_with_a_pad(live, scribes):
    match = a_round(a_tournament(2), live=live).matches.get()

    assertContains(page_of(link_of(match, 0)), ">writes<", count=scribes)


def test_only_the_scribe_is_asked_to_keep_the_score():
    match = a_match()

    asked = [seat for seat in range(4) if "Keep the score" in page_of(link_of(match, seat)).text]

    assert asked == [match.scribe]


def test_with_rounds_published_ahead_a_player_sees_the_next_table_after_their_result():
    tournament = a_tournament()
    match, _ahead = a_round(tournament).matches.first(), a_round(tournament)
    link = link_of(match, 0)
    assert page_of(link).context["match"] == match

    enter_result(match, WIN, by=None)

    assert page_of(link).context["match"].round.number == 2


def test_a_tables_link_follows_the_table_from_round_to_round():
    match = a_match()
    link = table_link_of(match)
    finish(match.round)

    following = a_round(match.tournament).matches.get(table=match.table)

    assert page_of(link).context["match"] == following


def test_players_enter_their_cut_and_cut_again_after_a_tie():
    match = a_match(cut_at_table=True)
    link = link_of(match, 1)
    client, page = holding(link), reverse("player:cut", args=[link.pk, match.pk])

    cut = {"seat0": "7", "seat1": "7", "seat2": "O", "seat3": "U"}
    assertContains(client.post(page, cut, follow=True), "these players cut again")
    client.post(page, {"seat0": "8", "seat1": "A"})

    assert (fresh(match).dealer, fresh(match).scribe) == (2, 0)
    shown = words(client, link.get_absolute_url()).partition("Who cut what?")[2]
    assert f"{link.player.name}: 7, after a tie Sau" in shown


def test_an_opponent_disputes_a_result_and_can_take_that_back():
    match = a_match()
    version = enter_result(match, WIN, by=link_of(match, 0)).version
    link = link_of(match, 1)
    client, arguments = holding(link), [link.pk, match.pk, version]

    response = client.post(reverse("player:dispute", args=arguments), {"reason": "?"}, follow=True)
    assertContains(response, "The organizer will decide")

    client.post(reverse("player:confirm", args=arguments))
    assert fresh(match).status == "done"


def test_after_a_dispute_the_scribe_is_told_that_another_result_replaces_nothing():
    match = a_match()
    link = link_of(match, match.scribe)
    client, pad = holding(link), reverse("player:pad", args=[link.pk, match.pk])
    version = enter_result(match, WIN, by=link).version
    assertContains(client.get(pad, follow=True), "Correct the result")

    dispute_result(match, version, by=link_of(match, (match.scribe + 1) % 4))

    page = client.get(pad, follow=True)
    assertContains(page, "Report a different result")
    assertContains(page, "counts for now")


def test_the_team_that_had_the_bye_finds_its_next_table_while_the_round_is_still_on():
    tournament = a_tournament(5)
    rested = a_round(tournament).byes().get().team
    following = a_round(tournament)

    page = page_of(rested.lineup[0].links.get())

    assert page.context["match"] == following.matches.get(sides__team=rested)
    assertContains(page, "You have a bye in round 1")


def test_a_tables_link_does_not_open_a_match_that_is_not_at_the_table_yet():
    match = a_match()
    ahead = a_round(match.tournament).matches.get(table=match.table)

    with refused("not_seated"):
        enter_result(ahead, WIN, by=table_link_of(match))


def test_a_team_that_lost_in_a_knockout_is_told_that_it_is_out():
    match = a_round(a_tournament(4, "knockout")).matches.first()
    enter_result(match, [[15, 4], [15, 9]], by=None)

    told = ["No more matches for you" in page_of(link_of(match, seat)).text for seat in (0, 1)]

    assert told == [False, True]


def test_the_team_whose_confirmation_is_missing_is_asked_for_it():
    match = a_match(needs_confirmation=True)
    enter_result(match, WIN, by=link_of(match, 0))

    asked = ["Is this result right?" in page_of(link_of(match, seat)).text for seat in range(4)]

    assert asked == [False, True, False, True]


def test_only_a_players_own_tournament_leads_back_to_their_table():
    own, other = a_match(), a_match()
    client = holding(link_of(own, 0))

    pages = [client.get(match.tournament.get_absolute_url()).text for match in (own, other)]

    assert ["To my table" in page for page in pages] == [True, False]


@pytest.mark.parametrize("is_secret", [False, True])
def test_at_the_end_a_player_reads_the_final_rank_unless_it_is_kept_for_the_prizes(is_secret):
    tournament = a_tournament(2, "knockout", hide_standings=is_secret)
    final = a_round(tournament)
    finish(final)

    link = link_of(final.matches.get(), 1)

    page = page_of(link)
    assertContains(page, "All rounds are played")
    assert ("Rank 2 for now" in page.text) != is_secret

    close_tournament(tournament, by=None)
    assertContains(page_of(link), "Final rank: 2")


def test_teams_that_are_level_at_the_end_are_asked_to_wait_for_a_play_off():
    only = a_round(a_tournament(6, rounds=1))
    first, second, clear = only.matches.in_full()
    enter_result(clear, [[15, 0]] * 3, by=None)
    finish(only)

    asked = ["play-off" in page_of(link_of(match, 0)).text for match in (first, second, clear)]

    assert asked == [True, True, False]
