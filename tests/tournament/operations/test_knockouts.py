from functools import partial

import pytest

from tests.builders import (
    a_draft,
    a_round,
    a_tournament,
    fresh,
    link_of,
    refused,
)
from tests.races import race
from tests.tournament.operations.hall import (
    byes,
    favourites_win,
    figures,
    match_of,
    pairs,
    play_out,
    ranking,
    ranks,
    team,
    typed,
    win,
)
from tournament.operations.absences import (
    record_no_show,
    reinstate_team,
    reopen_match,
    withdraw_team,
)
from tournament.operations.mending import swap_teams
from tournament.operations.pad import write_scores
from tournament.operations.results import enter_result
from tournament.operations.rounds import (
    redraw_round,
)
from tournament.operations.rulings import record_play_off
from tournament.reading import draw_notes, prizes, standings
from tournament.reading.evening import Evening, Step
from tournament.reading.qualifying import outdated_seedings

pytestmark = pytest.mark.django_db

WITH_THIRD = {"format": "knockout", "third_place": True}
GROUPS_THEN_KNOCKOUT = ({"format": "round_robin", "groups": 2}, {"format": "knockout", "take": 4})


def nodes(round_):
    return {m.node: sorted(t.number for t in m.teams) for m in round_.matches.in_full()}


def final_ranks(tournament):
    return [(final.rank, final.team.number) for final in prizes.final_ranking(tournament)]


@pytest.mark.parametrize("teams", range(2, 34))
def test_in_any_field_the_top_seeds_have_the_byes_and_the_best_meets_the_worst(teams):
    slots = 1 << (teams - 1).bit_length()

    draft = a_draft(a_tournament(teams, "knockout", team_size=1))

    assert byes(draft) == list(range(1, slots - teams + 1))
    assert pairs(draft) == [(n, slots + 1 - n) for n in range(slots - teams + 1, slots // 2 + 1)]


def test_three_teams_play_no_match_for_third():
    tournament = a_tournament(3, WITH_THIRD)

    assert [pairs(round_) for round_ in play_out(tournament)] == [[(2, 3)], [(1, 2)]]
    assert ranks(tournament) == [(1, 1), (2, 2), (3, 3)]


@pytest.mark.django_db(transaction=True)
def test_semi_finals_entered_at_once_fill_the_final_and_the_match_for_third():
    tournament = a_tournament(4, WITH_THIRD)
    semis = a_round(tournament)

    assert race(partial(win, semis, 1), partial(win, semis, 3)) == ["done", "done"]
    last = a_round(tournament)
    assert nodes(last) == {"final": [1, 3], "third": [2, 4]}

    assert race(partial(win, semis, 4), partial(win, semis, 2)) == ["done", "done"]
    assert nodes(last) == {"final": [2, 4], "third": [1, 3]}


@pytest.mark.django_db(transaction=True)
def test_a_correction_that_races_the_final_s_result_is_refused_or_replaces_the_final():
    tournament = a_tournament(4, "knockout")
    semis = favourites_win(a_round(tournament))
    last = a_round(tournament)

    outcomes = race(
        partial(win, semis, 4), partial(enter_result, last.matches.get(), [[15, 8]] * 2, by=None)
    )

    assert (outcomes, pairs(last)) in [
        (["done", "gone"], [(2, 4)]),
        (["later_match_begun", "done"], [(1, 2)]),
    ]


def test_a_match_stops_once_it_is_decided():
    match = a_round(a_tournament(2, "knockout")).matches.get()

    with refused("game_too_many"):
        enter_result(match, [[15, 8]] * 3, by=None)
    with refused("game_missing"):
        enter_result(match, [[15, 8], [8, 15]], by=None)


def test_a_corrected_winner_takes_over_the_next_match_as_it_was_set_up():
    tournament = a_tournament(4, WITH_THIRD)
    semis = favourites_win(a_round(tournament))
    last = a_round(tournament, live=[1])

    win(semis, 4)

    assert nodes(last) == {"final": [2, 4], "third": [1, 3]}
    assert (match_of(last, 4).table, match_of(last, 4).live) == (1, True)


def test_a_correction_is_refused_once_a_match_that_it_would_change_has_begun():
    tournament = a_tournament(4, "knockout")
    semis = favourites_win(a_round(tournament))
    final = fresh(a_round(tournament).matches.get())
    write_scores(final, [[15, 9]], after="", by=link_of(final, final.scribe))

    with refused("later_match_begun") as caught:
        win(semis, 4)
    assert "“Round 2, table 1” (Team 1 – Team 2)" in caught.value.message

    win(semis, 1, against=2)
    assert figures(tournament)[4] == (0, 4, 30)


def test_reopening_a_semi_final_takes_the_final_away_until_it_is_decided_again():
    tournament = a_tournament(4, "knockout")
    semis = favourites_win(a_round(tournament))
    a_round(tournament)

    reopen_match(match_of(semis, 1), by=None)
    assert tournament.rounds.count() == 1

    win(semis, 4)
    assert pairs(a_draft(tournament)) == [(2, 4)]


def test_if_nobody_came_the_next_opponent_walks_over_until_a_correction_revives_the_match():
    tournament = a_tournament(8, "knockout")
    quarters = a_round(tournament)
    record_no_show(match_of(quarters, 1), [0, 1], by=None)
    favourites_win(quarters)
    semis = a_round(tournament)
    assert (pairs(semis), byes(semis)) == ([(2, 3)], [4])

    win(quarters, 8)

    assert (pairs(semis), byes(semis)) == ([(2, 3), (4, 8)], [])


def test_a_match_revived_after_the_final_was_drawn_is_played_before_the_final():
    tournament = a_tournament(8, "knockout")
    quarters = a_round(tournament)
    record_no_show(match_of(quarters, 1), [0, 1], by=None)
    favourites_win(quarters)
    favourites_win(a_round(tournament))
    a_round(tournament)
    withdraw_team(team(tournament, 8), by=None)

    win(quarters, 8)
    reinstate_team(team(tournament, 8), by=None)

    assert [pairs(round_) for round_ in play_out(tournament)] == [[(4, 8)], [(2, 4)]]


@pytest.mark.parametrize("format_", ["knockout", "double_knockout"])
def test_the_bracket_finishes_though_two_stay_away_and_one_withdraws(format_):
    tournament = a_tournament(8, format_)
    quarters = a_round(tournament)
    record_no_show(match_of(quarters, 1), [0, 1], by=None)
    favourites_win(quarters)
    withdraw_team(team(tournament, 2), by=None)

    play_out(tournament)

    assert (Evening.of(tournament).step, ranks(tournament)[:2]) == (Step.CLOSE, [(1, 3), (2, 4)])


def test_reinstating_a_team_takes_back_the_draft_that_rested_on_its_walkover():
    tournament = a_tournament(4, "knockout")
    semis = a_round(tournament)
    withdraw_team(team(tournament, 1), by=None)
    favourites_win(semis)
    assert pairs(a_draft(tournament)) == [(2, 4)]

    reinstate_team(team(tournament, 1), by=None)

    assert (tournament.rounds.count(), match_of(semis, 1).status) == (1, "out")


def test_the_second_final_comes_and_goes_with_the_result_of_the_first():
    tournament = a_tournament(4, "double_knockout")
    played = play_out(tournament)
    assert [pairs(r) for r in played] == [[(1, 4), (2, 3)], [(1, 2), (3, 4)], [(2, 3)], [(1, 2)]]

    win(played[-1], 2)
    assert nodes(a_round(tournament)) == {"second_final": [1, 2]}

    win(played[-1], 1)
    assert (tournament.rounds.count(), ranks(tournament)) == (4, [(1, 1), (2, 2), (3, 3), (4, 4)])


def test_a_swap_in_the_first_round_changes_the_tree_and_a_later_one_is_refused():
    tournament = a_tournament(5, "knockout")
    first = a_round(tournament)
    swap_teams(first, team(tournament, 1), team(tournament, 5), by=None)
    favourites_win(first)

    semis = a_round(tournament)

    assert (pairs(first), pairs(semis)) == ([(1, 4)], [(1, 5), (2, 3)])
    with refused("tree_decides"):
        swap_teams(semis, team(tournament, 1), team(tournament, 2), by=None)


def after_the_groups():
    """Groups 1, 4, 5, 8 and 2, 3, 6, 7, each finished in that order."""
    tournament = a_tournament(8, *GROUPS_THEN_KNOCKOUT)
    return tournament, [favourites_win(a_round(tournament)) for _ in range(3)]


def test_group_winners_meet_the_runners_up_of_the_other_group():
    tournament, _ = after_the_groups()

    groups = standings.by_group(ranking(tournament))

    assert [[place.team.number for place in group] for group in groups] == [
        [1, 4, 5, 8],
        [2, 3, 6, 7],
    ]
    assert pairs(a_draft(tournament)) == [(1, 3), (2, 4)]


def test_the_knockout_leaves_the_groups_alone_and_heads_the_final_ranking():
    tournament, _ = after_the_groups()
    before = ranks(tournament), figures(tournament)

    win(a_round(tournament), 3, 4)
    play_out(tournament)

    assert (ranks(tournament), figures(tournament)) == before
    assert final_ranks(tournament) == [
        (1, 3),
        (2, 4),
        (3, 1),
        (3, 2),
        (5, 5),
        (5, 6),
        (7, 7),
        (7, 8),
    ]


def test_a_correction_in_the_groups_never_reseeds_and_the_organizer_is_told():
    tournament, rounds = after_the_groups()
    semis = a_round(tournament)
    withdraw_team(team(tournament, 3), by=None)
    assert outdated_seedings(tournament) == []

    win(next(round_ for round_ in rounds if (4, 5) in pairs(round_)), 5)

    assert pairs(semis) == [(1, 3), (2, 4)]
    (told,) = outdated_seedings(tournament)
    assert "stage 2 (Knockout) would be seeded differently" in told


def test_a_tie_at_the_cut_is_named_and_a_play_off_settles_it():
    tournament = a_tournament(4, {"round_count": 1}, {"format": "knockout", "take": 3})
    win(typed(tournament, (1, 2), (3, 4)), 1, 3)
    draft = a_draft(tournament)
    assert draw_notes.sentences(draft)[0].endswith("went on: Team 2 / Team 4.")

    record_play_off(tournament.brackets.first(), [4, 2], by=None)
    draft = redraw_round(draft, by=None)

    assert (pairs(draft), draft.notes) == ([(3, 4)], [])
