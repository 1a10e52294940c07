import pytest

from tests.builders import (
    WIN,
    a_draft,
    a_match,
    a_round,
    a_tournament,
    fresh,
    link_of,
    pairings,
    refused,
)
from tournament.operations import roles
from tournament.operations.mending import swap_teams
from tournament.operations.results import enter_result
from tournament.operations.seating import set_all_live, set_live, swap_seats
from tournament.reading import draw_notes

pytestmark = pytest.mark.django_db


def test_swapped_teams_take_each_others_seats():
    draft = a_draft(a_tournament())
    (a, b), (c, d) = (match.teams for match in draft.matches.all())

    swap_teams(draft, a, d, by=None)

    first, second = draft.matches.all()
    assert [seat.player.team for seat in first.seats.all()] == [d, b, d, b]
    assert [seat.player.team for seat in second.seats.all()] == [c, a, c, a]


def test_opponents_can_swap_sides_at_their_table():
    match = a_match()
    a, b = match.teams

    swap_teams(match.round, a, b, by=None)

    assert [seat.player.team for seat in fresh(match).seats.all()] == [b, a, b, a]


def test_a_team_can_swap_with_the_bye():
    round_ = a_round(a_tournament(3))
    seated, resting = round_.matches.get().teams[0], round_.byes().get().team

    swap_teams(round_, seated, resting, by=None)

    assert round_.byes().get().team == seated
    assert round_.matches.get().teams[0] == resting
    assert round_.matches.get().dealer is not None


def test_a_swap_that_makes_a_rematch_says_so():
    tournament = a_tournament()
    a, b = a_round(tournament).matches.first().teams
    draft = a_draft(tournament)
    opponent = next(t for t in draft.matches.get(sides__team=a).teams if t != a)

    swap_teams(draft, opponent, b, by=None)

    draft.refresh_from_db()
    assert [text.split(":")[0] for text in draw_notes.sentences(draft)] == [
        "These teams have met before"
    ] * 2


def test_a_table_with_a_result_keeps_its_teams():
    round_ = a_round(a_tournament())
    first, second = round_.matches.all()
    enter_result(first, WIN, by=None)
    before = pairings(round_)

    with refused("match_begun"):
        swap_teams(round_, first.teams[0], second.teams[0], by=None)
    assert pairings(round_) == before


def test_partners_who_change_seats_keep_their_roles():
    match = a_match()
    roles.pick_roles(match, dealer=0, scribe=1, by=None)
    dealer, _, partner, _ = (seat.player for seat in match.seats.all())

    swap_seats(match, dealer, partner, by=None)

    assert (fresh(match).dealer, fresh(match).dealer_name) == (2, dealer.name)


def test_opponents_cannot_change_seats():
    match = a_match()

    with refused("not_partners"):
        swap_seats(match, match.seats.all()[0].player, match.seats.all()[1].player, by=None)


def test_a_finished_match_does_not_go_live():
    round_ = a_round(a_tournament())
    enter_result(round_.matches.first(), WIN, by=None)

    with refused("match_ended"):
        set_live(round_.matches.first(), True, by=None)
    set_all_live(round_, True, by=None)
    assert [match.live for match in round_.matches.all()] == [False, True]


def test_the_highest_card_cut_deals_and_the_lowest_writes():
    match = a_match(cut_at_table=True)

    roles.enter_cut(match, {0: "10", 1: "7", 2: "A", 3: "K"}, by=link_of(match, 3))

    assert (fresh(match).dealer, fresh(match).scribe) == (2, 1)


def test_after_a_tie_only_the_tied_cut_again():
    match = a_match(cut_at_table=True)
    roles.enter_cut(match, {0: "A", 1: "7", 2: "A", 3: "K"}, by=None)
    assert fresh(match).dealer is None

    with refused("bad_cut"):
        roles.enter_cut(match, {0: "9", 1: "8"}, by=None)
    roles.enter_cut(match, {0: "9", 2: "8"}, by=None)

    assert (fresh(match).dealer, fresh(match).scribe) == (0, 1)


@pytest.mark.parametrize(("dealer", "scribe"), [(1, 1), (0, 4)])
def test_dealer_and_scribe_are_two_players_of_the_table(dealer, scribe):
    with refused("bad_roles"):
        roles.pick_roles(a_match(), dealer=dealer, scribe=scribe, by=None)


@pytest.mark.parametrize("seat", range(4))
def test_any_player_can_take_the_pad(seat):
    match = a_match()
    roles.pick_roles(match, dealer=0, scribe=1, by=None)

    roles.take_pad(match, by=link_of(match, seat))

    assert fresh(match).scribe == seat


def test_all_three_ways_work_for_all_tables_and_spare_those_that_have_played():
    round_ = a_round(a_tournament(6))
    played = round_.matches.first()
    enter_result(played, WIN, by=None)

    def assigned():
        return [(match.dealer, match.scribe, bool(match.cut)) for match in round_.matches.all()]

    kept = assigned()[0]
    roles.pick_all_roles(round_, dealer=3, scribe=0, by=None)
    assert assigned() == [kept, (3, 0, False), (3, 0, False)]
    roles.leave_all_cuts_to_tables(round_, by=None)
    assert assigned() == [kept, (None, None, False), (None, None, False)]
    roles.cut_all_by_site(round_, by=None)
    assert assigned()[0] == kept
    assert all(dealer is not None and was_cut for dealer, _, was_cut in assigned())
