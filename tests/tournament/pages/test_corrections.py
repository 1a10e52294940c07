"""How the desk notices a wrong result, mends it, and finds out later what happened."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from tests.builders import a_draft, a_round, a_tournament, finish, fresh, link_of
from tests.tournament.pages.forms import at, typed
from tests.tournament.pages.reading import words
from tournament.operations.results import dispute_result, enter_result
from tournament.operations.tournaments import close_tournament

pytestmark = pytest.mark.django_db

GAMES = [[15, 4], [9, 15], [15, 7]]


def test_saving_names_who_is_ahead_and_one_button_turns_the_result_round(desk, organizer):
    match = fresh(a_round(a_tournament(by=organizer)).matches.first())
    page = at("match", match.tournament, match.pk)
    assertNotContains(desk.get(page), "Swap the sides")

    saved = desk.post(page, typed(GAMES), follow=True)
    assertContains(saved, f"2:1 for {match.teams[0]}.")
    assertContains(desk.get(page), "Swap the sides")

    turned = desk.post(page, typed(GAMES, replaces=1, turn_round=""), follow=True)
    assertContains(turned, f"2:1 for {match.teams[1]}.")
    assert fresh(match).result.games == [[4, 15], [15, 9], [7, 15]]


def test_a_refused_turn_shows_the_turned_numbers_so_that_saving_again_means_them(desk, organizer):
    match = a_round(a_tournament(by=organizer)).matches.first()
    enter_result(match, GAMES, replaces=0, by=organizer)

    stale = desk.post(at("match", match.tournament, match.pk), typed(GAMES, turn_round=""))

    assertContains(stale, 'name="game1_side0" value="4"')
    assertNotContains(stale, "Swap the sides")
    assert fresh(match).result.games == GAMES


def test_a_disputed_result_is_not_said_to_count_until_the_desk_says_so(desk, organizer):
    match = fresh(a_round(a_tournament(by=organizer)).matches.first())
    enter_result(match, GAMES, replaces=0, by=organizer)
    dispute_result(match, 1, reason="", by=link_of(match, 1))

    page = desk.get(at("match", match.tournament, match.pk))

    assertContains(page, ">disputed<", count=2)
    assertNotContains(page, ">counts<")

    settled = desk.post(at("settle", match.tournament, match.pk, 1), follow=True)
    assertRedirects(settled, at("desk", match.tournament))
    assertContains(settled, "Saved for table 1: 15:4, 9:15, 15:7.")


def test_a_draft_is_discarded_and_only_a_published_round_is_taken_back(desk, organizer):
    drafted, begun = a_tournament(by=organizer), a_tournament(by=organizer)
    draft, _published = a_draft(drafted), a_round(begun)

    assert "Take back" not in words(desk, at("board", drafted, 1))
    assert "Discard the draft of round 1?" in words(desk, at("take_back", drafted, draft.pk))
    assert "Take back" in words(desk, at("board", begun, 1))


def test_a_closed_tournament_says_so_and_offers_nothing_that_it_would_refuse(desk, organizer):
    tournament = a_tournament(rounds=1, by=organizer)
    round_ = a_round(tournament)
    finish(round_)
    offers = {
        at("team", tournament, 1): "Withdraw the team",
        at("teams", tournament): "Add the team",
        at("door", tournament): "Add and check in",
        at("format", tournament): "Save the format",
        at("board", tournament, 1): "Change single matches",
        at("match", tournament, round_.matches.first().pk): "Correct the result",
    }
    assert all(offer in words(desk, page) for page, offer in offers.items())

    close_tournament(tournament, by=organizer)

    for page, offer in offers.items():
        text = words(desk, page)
        assert "This tournament is closed." in text
        assert offer not in text


def test_a_tie_for_a_prize_comes_before_the_button_that_closes(desk, organizer):
    tournament = a_tournament(10, rounds=1, by=organizer, joke_prize=1)
    finish(a_round(tournament), GAMES)

    text = words(desk, at("desk", tournament))

    assert text.index("the order of the list gives it to Team") < text.index("Close the tournament")


def test_the_log_is_searched_by_table_by_a_part_of_a_name_and_by_reason(desk, organizer):
    tournament = a_tournament(20, by=organizer)
    matches = a_round(tournament).matches
    for table, reason in ((1, "Zettel von Jörg"), (10, "")):
        enter_result(matches.get(table=table), GAMES, replaces=0, reason=reason, by=organizer)

    def found(text):
        return desk.get(at("history", tournament), {"q": text}).text.count("Result entered")

    assert [found(text) for text in ("", "table 1", "TABLE 10", "jorg", "(")] == [2, 1, 1, 1, 2]
    assert "No entry has that." in words(desk, at("history", tournament) + "?q=Maschine")


@pytest.mark.parametrize("details", [{"table": 2}, {"sitting": 2}])
def test_the_log_shows_an_imported_entry_that_names_half_a_table(desk, organizer, details):
    tournament = a_tournament(by=organizer)
    tournament.history.filter(action="created").update(details=details)

    assert "Tournament created." in words(desk, at("history", tournament) + "?q=created")
