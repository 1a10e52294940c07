import pytest

from tests.builders import (
    LOSS,
    WIN,
    a_draft,
    a_match,
    a_round,
    a_tournament,
    finish,
    fresh,
    link_of,
    refused,
)
from tests.tournament.operations.hall import (
    byes,
    favourites_win,
    figures,
    match_of,
    pairs,
    play_out,
    ranking,
    team,
    typed,
    win,
)
from tournament.models import Link, Match
from tournament.operations.absences import (
    record_no_show,
    reinstate_team,
    reopen_match,
    sit_out,
    substitute,
    withdraw_team,
)
from tournament.operations.pad import write_scores
from tournament.operations.results import enter_result
from tournament.operations.roles import pick_all_roles, take_pad
from tournament.operations.rounds import (
    draw_all_rounds,
    publish_all_rounds,
    take_back_round,
    type_in_round,
)
from tournament.operations.teams import add_team, remove_team

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("format_", "settings", "credit"),
    [
        ("random", {}, (2, 40, 35)),
        ("swiss", {"games": 4}, (2, 50, 50)),
        ("rotation", {"rules": {"target": 18}}, (2, 48, 42)),
        ("random", {"bye_games": 3, "bye_points": 0, "schneider_bonus": 5}, (3, 45, 0)),
        ("round_robin", {}, (0, 0, 0)),
        ("knockout", {}, (0, 0, 0)),
    ],
)
def test_what_a_bye_earns(format_, settings, credit):
    tournament = a_tournament(3, format_, **settings)

    (resting,) = byes(a_round(tournament))

    assert figures(tournament)[resting] == credit


@pytest.mark.parametrize(
    ("format_", "settings", "played", "came", "absent"),
    [
        ("random", {}, [], (2, 40, 35), (0, 0, 45)),
        ("random", {}, [[8, 15]], (1, 33, 40), (1, 15, 38)),
        ("random", {"bye_points": 6}, [], (2, 36, 27), (0, 0, 45)),
        ("swiss", {"walkover_games": 3, "walkover_points": 5}, [], (3, 45, 15), (0, 0, 45)),
        ("round_robin", {"schneider_bonus": 5}, [[8, 15]], (2, 38, 15), (1, 15, 38)),
        ("knockout", {}, [[8, 15]], (2, 38, 15), (1, 15, 38)),
    ],
)
def test_what_a_walkover_earns(format_, settings, played, came, absent):
    tournament = a_tournament(2, format_, **settings)

    record_no_show(match_of(typed(tournament, (1, 2)), 1), [1], games=played, by=None)

    assert figures(tournament) == {1: came, 2: absent}


def test_if_nobody_came_both_lose():
    match = a_match(teams=2)

    assert record_no_show(match, [0, 1], by=None).kind == "nobody_came"
    assert figures(match.tournament) == {1: (0, 0, 45), 2: (0, 0, 45)}


def test_a_withdrawn_team_keeps_what_it_played_and_is_drawn_no_more():
    tournament = a_tournament(4)
    win(typed(tournament, (1, 2), (3, 4)), 1, 3)
    match = match_of(typed(tournament, (1, 3), (2, 4)), 1)
    write_scores(match, [[15, 9]], after="", by=link_of(match, match.scribe))

    withdraw_team(team(tournament, 1), by=None)

    assert (str(fresh(match).result), figures(tournament)[1]) == ("15:9, walkover", (4, 60, 63))
    assert not a_draft(tournament).sides.filter(team__number=1).exists()


def test_a_withdrawn_opponent_still_counts_for_buchholz():
    tournament = a_tournament(4, criteria=["games_won", "buchholz"])
    win(typed(tournament, (1, 2), (3, 4)), 1, 3)

    withdraw_team(team(tournament, 1), by=None)

    assert {p.team.number: p.row.buchholz for p in ranking(tournament)} == {1: 0, 2: 3, 3: 0, 4: 3}


@pytest.mark.parametrize("live", [False, True])
def test_undoing_a_withdrawal_opens_its_match_again(live):
    match = a_match(live=live)
    withdraw_team(match.teams[0], by=None)

    reinstate_team(match.teams[0], by=None)

    assert (fresh(match).status, fresh(match).live) == ("out", live)


def test_undoing_a_withdrawal_leaves_the_walkover_of_a_round_that_is_over():
    match = a_match()
    withdraw_team(match.teams[0], by=None)
    finish(match.round)
    a_round(match.tournament)

    reinstate_team(match.teams[0], by=None)

    assert fresh(match).result.kind == "walkover"


def test_undoing_a_withdrawal_reaches_all_rounds_that_were_published_at_once():
    tournament = a_tournament(4, "round_robin")
    draw_all_rounds(tournament, by=None)
    withdraw_team(team(tournament, 2), by=None)
    publish_all_rounds(tournament, by=None)
    assert Match.objects.without_result().count() == 3

    reinstate_team(team(tournament, 2), by=None)

    assert Match.objects.without_result().count() == 6


def test_a_withdrawal_undone_leaves_a_round_robin_s_drafts_as_they_were():
    tournament = a_tournament(3, "round_robin")
    drafts = draw_all_rounds(tournament, by=None)

    withdraw_team(team(tournament, 2), by=None)
    reinstate_team(team(tournament, 2), by=None)

    assert [(pairs(draft), byes(draft)) for draft in drafts] == [
        ([(2, 3)], [1]),
        ([(1, 2)], [3]),
        ([(1, 3)], [2]),
    ]


def test_a_withdrawal_and_its_undoing_both_mend_the_draft():
    tournament = a_tournament(4)
    draft = type_in_round(tournament, 1, [(1, 2), (3, 4)], by=None)

    withdraw_team(team(tournament, 2), by=None)
    assert (pairs(draft), byes(draft)) == ([(3, 4)], [1])

    reinstate_team(team(tournament, 2), by=None)
    assert (pairs(draft), byes(draft)) == ([(1, 2), (3, 4)], [])


def test_a_team_sits_out_one_round_and_earns_nothing_for_it():
    tournament = a_tournament(5)
    sit_out(team(tournament, 5), by=None)

    first = a_round(tournament)

    assert (byes(first), figures(tournament)[5]) == ([], (0, 0, 0))
    assert a_draft(tournament).sides.filter(team__number=5).exists()


def test_a_draw_that_a_sitting_out_team_holds_up_names_that_team():
    tournament = a_tournament(2)
    sit_out(team(tournament, 2), by=None)

    with refused("too_few_teams") as caught:
        a_draft(tournament)
    assert caught.value.message.endswith("Let a team play after all: Team 2.")


@pytest.mark.parametrize("format_", ["random", "swiss"])
def test_late_teams_join_the_next_draw_and_make_room_for_the_usual_three_rounds(format_):
    tournament = a_tournament(2, format_)
    favourites_win(a_round(tournament))
    for _ in range(2):
        add_team(tournament, ["Vroni", "Wastl"], by=None)

    assert [len(pairs(round_)) for round_ in play_out(tournament)] == [2, 2]


@pytest.mark.parametrize("format_", ["round_robin", "knockout"])
def test_no_team_joins_a_schedule_that_is_drawn(format_):
    tournament = a_tournament(4, format_)
    a_draft(tournament)

    with refused("field_closed"):
        add_team(tournament, ["Vroni", "Wastl"], by=None)


def test_a_team_that_is_in_the_history_is_not_removed_even_if_its_round_was_taken_back():
    match = a_match()
    take_pad(match, by=link_of(match, 0))
    take_back_round(match.round, by=None)

    with refused("team_drawn"):
        remove_team(match.teams[0], by=None)


@pytest.mark.parametrize("live", [False, True])
def test_a_substitute_takes_the_seat_with_a_new_link_and_the_old_one_is_dead(live):
    match = a_match(live=live)
    old = link_of(match, 0)

    new = substitute(match.teams[0], 0, "Vroni", by=None)

    assert not Link.objects.valid().contains(old)
    assert (link_of(match, 0).player, fresh(match).live) == (new, live)
    assert list(Match.objects.open_to(link_of(match, 0))) == [match]


def test_a_played_match_keeps_its_players_until_it_is_reopened():
    match = a_match()
    enter_result(match, WIN, by=None)
    substitute(match.teams[0], 0, "Vroni", by=None)
    assert fresh(match).seats.all()[0].player.name.startswith("Sepp")

    reopen_match(match, by=None)

    assert link_of(match, 0).player.name == "Vroni"


def test_a_table_can_report_a_reopened_match_after_the_next_round_has_begun():
    match = a_match()
    finish(match.round)
    a_round(match.tournament)

    reopen_match(match, by=None)

    assert enter_result(match, LOSS, by=link_of(match, 0)).counts


def test_a_reopened_match_gets_roles_like_any_that_has_not_begun():
    match = a_match(cut_at_table=True)
    enter_result(match, WIN, by=None)
    reopen_match(match, by=None)

    pick_all_roles(match.round, dealer=2, scribe=3, by=None)

    assert (fresh(match).dealer, fresh(match).scribe) == (2, 3)
