from functools import partial
from itertools import combinations

import pytest

from tests.builders import a_draft, a_round, a_tournament, finish, pairings, refused
from tests.races import race
from tests.tournament.operations.hall import (
    byes,
    favourites_win,
    figures,
    match_of,
    pairs,
    play_out,
    team,
    typed,
    win,
)
from tournament.formats import rounds as formats
from tournament.models import Bracket
from tournament.operations.absences import substitute, withdraw_team
from tournament.operations.rounds import draw_all_rounds, draw_round, redraw_round, type_in_round
from tournament.operations.teams import add_team, change_team
from tournament.operations.tournaments import change_format
from tournament.reading import draw_notes
from tournament.reading.evening import Evening, Step

pytestmark = pytest.mark.django_db


def wish(tournament, number, **wishes):
    change_team(
        team(tournament, number), ["Sepp", "Resi"], name=f"Team {number}", **wishes, by=None
    )


def test_a_cornered_field_gets_exactly_one_rematch_and_the_draw_says_so():
    tournament = a_tournament(6, rounds=4)
    typed(tournament, (1, 4), (2, 5), (3, 6))
    typed(tournament, (1, 5), (2, 6), (3, 4))
    typed(tournament, (1, 6), (2, 4), (3, 5))

    draft = a_draft(tournament)

    ((one, other),) = [(one, other) for one, other in pairs(draft) if one <= 3 < other]
    assert draw_notes.sentences(draft) == [
        f"These teams have met before: Team {one} / Team {other}."
    ]


def test_the_only_draw_without_a_rematch_is_found():
    tournament = a_tournament(4)
    typed(tournament, (3, 4))
    typed(tournament, (1, 3))

    assert pairs(a_draft(tournament)) == [(1, 4), (2, 3)]


def test_swiss_has_the_smallest_gaps_that_any_draw_without_a_rematch_has():
    tournament = a_tournament(6, "swiss")
    win(typed(tournament, (1, 2), (3, 4), (5, 6)), 1, 3, 5)
    second = typed(tournament, (1, 3), (5, 2), (4, 6))
    win(second, 1, 5)
    finish(second)
    won = {number: games for number, (games, _, _) in figures(tournament).items()}
    unmet = set(combinations(range(1, 7), 2)) - {
        p for r in tournament.rounds.all() for p in pairs(r)
    }
    clean = [list(draw) for draw in combinations(sorted(unmet), 3) if len(set(sum(draw, ()))) == 6]

    best = min(clean, key=lambda draw: sum((won[one] - won[other]) ** 2 for one, other in draw))

    assert pairs(a_draft(tournament)) == best == [(1, 5), (2, 4), (3, 6)]


def test_the_swiss_bye_goes_to_the_last_team_and_the_draw_waits_for_every_result():
    tournament = a_tournament(5, "swiss")
    first = typed(tournament, (1, 2), (3, 4), byes=[5])
    win(first, 1, against=2)
    with refused("results_missing"):
        a_draft(tournament)

    win(first, 3)

    assert byes(a_draft(tournament)) == [2]


def test_a_team_that_missed_round_one_can_still_get_a_bye():
    tournament = a_tournament(5)
    typed(tournament, (1, 2), byes=[3, 4])
    typed(tournament, (3, 4), byes=[1, 2])

    assert byes(a_draft(tournament)) == [5]


@pytest.mark.parametrize("format_", ["random", "swiss", "rotation", "round_robin", "knockout"])
@pytest.mark.parametrize("left", [0, 1])
def test_no_round_is_drawn_once_too_many_have_withdrawn(format_, left):
    tournament = a_tournament(4, format_)
    favourites_win(a_round(tournament))
    for gone in tournament.teams.all()[left:]:
        withdraw_team(gone, by=None)

    with refused("too_few_teams"):
        a_draft(tournament)
    assert (tournament.rounds.count(), Evening.of(tournament).step) == (1, Step.CLOSE)


@pytest.mark.parametrize("teams", [3, 4])
def test_a_redraw_differs_even_in_a_tiny_field(teams):
    draft = a_draft(a_tournament(teams))

    for _ in range(12):
        before, draft = pairs(draft), redraw_round(draft, by=None)
        assert pairs(draft) != before


def test_a_draw_takes_in_what_changed_while_it_was_pairing(monkeypatch):
    tournament, pair = a_tournament(5), formats.draw
    changes = [
        partial(substitute, team(tournament, 1), 0, "Vroni", by=None),
        partial(withdraw_team, team(tournament, 5), by=None),
    ]

    def pair_while_things_change(task, seed):
        changes.pop()()
        return pair(task, seed)

    monkeypatch.setattr(formats, "draw", pair_while_things_change)
    draft = a_draft(tournament)

    assert (len(pairs(draft)), byes(draft)) == (2, [])
    assert "Vroni" in [seat.player.name for seat in match_of(draft, 1).seats.all()]


@pytest.mark.django_db(transaction=True)
def test_a_draw_that_races_a_withdrawal_never_seats_the_withdrawn_team():
    tournament = a_tournament(8, "swiss")
    favourites_win(a_round(tournament))

    outcomes = race(
        partial(draw_round, tournament, 2, by=None),
        partial(withdraw_team, team(tournament, 3), by=None),
    )

    seated = tournament.rounds.get(number=2).sides.values_list("team__number", flat=True)
    assert (outcomes, sorted(seated)) == (["done", "done"], [1, 2, 4, 5, 6, 7, 8])


def test_a_stand_in_pair_plays_instead_of_the_bye_and_is_not_ranked():
    tournament = a_tournament(3)
    add_team(tournament, ["Wirt", "Wirtin"], stand_in=True, by=None)

    rounds = play_out(tournament)

    assert sorted(pair for r in rounds for pair in pairs(r)) == list(combinations(range(1, 5), 2))
    assert figures(tournament) == {1: (9, 135, 72), 2: (6, 114, 93), 3: (3, 93, 114)}


def test_a_fixed_table_is_kept_in_every_round_even_against_the_stand_in_pair():
    tournament = a_tournament(5, rounds=5)
    add_team(tournament, ["Wirt", "Wirtin"], stand_in=True, by=None)
    wish(tournament, 4, fixed_table=1)

    for draft in draw_all_rounds(tournament, by=None):
        assert (match_of(draft, 4).table, list(pairings(draft))) == (1, [1, 2, 3])


def test_club_mates_meet_only_when_nobody_else_is_left():
    tournament = a_tournament(4)
    for number in (1, 2):
        wish(tournament, number, club="Trachtenverein")

    *_, last = draw_all_rounds(tournament, by=None)

    assert pairs(last) == [(1, 2), (3, 4)]
    assert draw_notes.sentences(last) == ["These teams are of one club: Team 1 / Team 2."]


def test_in_a_rotation_one_team_stays_and_the_other_moves_up():
    drafts = draw_all_rounds(a_tournament(6, "rotation"), by=None)

    assert [list(pairings(draft).values()) for draft in drafts] == [
        [[1, 2], [3, 4], [5, 6]],
        [[1, 6], [3, 2], [5, 4]],
        [[1, 4], [3, 6], [5, 2]],
    ]


@pytest.mark.parametrize(
    ("format_", "rounds"),
    [("random", 3), ("round_robin", 5), ("swiss", 1), ("knockout", 1), ("double_knockout", 1)],
)
def test_all_rounds_at_once_stops_where_results_are_needed(format_, rounds):
    tournament = a_tournament(6, format_, {"format": "knockout", "take": 2})

    assert len(draw_all_rounds(tournament, by=None)) == rounds
    with refused("results_missing") as caught:
        a_draft(tournament)
    assert caught.value.message == "Round 1 is still a draft. Publish it, or take it back."


@pytest.mark.parametrize(
    "format_", ["random", "swiss", "rotation", "round_robin", "knockout", "double_knockout"]
)
def test_lots_drawn_in_the_hall_are_typed_in_and_the_format_goes_on_from_there(format_):
    tournament = a_tournament(4, format_)

    first = favourites_win(typed(tournament, (4, 2), (3, 1)))

    assert pairings(first) == {1: [4, 2], 2: [3, 1]}
    assert draw_notes.explanation(first) == "Typed in by hand."
    assert not {(2, 4), (1, 3)} & set(pairs(a_draft(tournament)))


@pytest.mark.parametrize(
    "tables",
    [
        [(1, 2), (3, 4), (5, 6)],
        [(1, 3), (2, 5), (4, 6)],
        [(1, 6), (2, 3), (4, 5)],
        [(1, 4), (2, 5), (3, 6)],
    ],
)
def test_a_round_robin_that_began_by_hand_still_has_everyone_meet_once(tables):
    tournament = a_tournament(6, "round_robin")
    typed(tournament, *tables)
    draw_all_rounds(tournament, by=None)

    met = sorted(pair for round_ in tournament.rounds.all() for pair in pairs(round_))
    assert met == list(combinations(range(1, 7), 2))


@pytest.mark.parametrize(
    ("bracket", "tables", "code"),
    [
        ("random", [], "bad_tables"),
        ("random", [(1, 2, 3)], "bad_tables"),
        ("random", [(1, 9)], "no_such_team"),
        ("random", [(1, 2), (2, 3)], "team_twice"),
        ({"format": "round_robin", "groups": 2}, [(1, 2)], "different_groups"),
        ("knockout", [(1, 2)], "not_the_tree"),
    ],
)
def test_a_typed_draw_that_cannot_be_is_refused(bracket, tables, code):
    with refused(code):
        type_in_round(a_tournament(4, bracket), 1, tables, by=None)


def test_two_handed_watten_seats_two_players_and_gives_each_a_role():
    tournament = a_tournament(4, "knockout", team_size=1)

    final = play_out(tournament)[-1].matches.get()

    assert [(seat.number, seat.player.name) for seat in final.seats.all()] == [
        (0, "Sepp 1"),
        (1, "Sepp 2"),
    ]
    assert {final.dealer, final.scribe} == {0, 1}


@pytest.mark.parametrize(
    ("brackets", "code"),
    [
        (["random", {"format": "knockout", "take": 1}], "too_few_teams"),
        ([{"format": "knockout", "games": 4}], "even_games_in_knockout"),
        ([{"format": "swiss", "groups": 2}], "groups_need_round_robin"),
        ([{"format": "swiss", "round_count": 0}], "no_rounds"),
        (
            ["random", {"format": "swiss", "take": 4, "round_count": 4}],
            "more_rounds_than_opponents",
        ),
    ],
)
def test_a_format_that_no_field_could_play_is_refused_when_it_is_chosen(brackets, code):
    with refused(code):
        a_tournament(0, *brackets)


@pytest.mark.parametrize(
    ("teams", "brackets", "code"),
    [
        (1, ["knockout"], "too_few_teams"),
        (4, [{"format": "swiss", "round_count": 4}], "more_rounds_than_opponents"),
        (4, ["random", {"format": "knockout", "take": 8}], "take_larger_than_field"),
        (5, [{"format": "round_robin", "groups": 3}], "more_groups_than_pairs"),
    ],
)
def test_a_format_too_large_for_the_field_is_refused_at_the_first_draw(teams, brackets, code):
    tournament = a_tournament(teams, *brackets)

    with refused(code):
        a_draft(tournament)


def test_a_running_bracket_can_change_only_its_rounds_still_to_come():
    tournament = a_tournament(6, rounds=2)
    play_out(tournament)
    for bracket, code in [
        (Bracket(format="swiss", round_count=2), "bracket_begun"),
        (Bracket(round_count=1), "bracket_begun"),
        (Bracket(round_count=6), "more_rounds_than_opponents"),
    ]:
        with refused(code):
            change_format(tournament, [bracket], by=None)

    change_format(tournament, [Bracket(), Bracket(format="knockout", take=2)], by=None)

    assert [round_.bracket.number for round_ in play_out(tournament)] == [1, 2]


def test_a_finished_bracket_may_be_restated_with_the_rounds_that_it_had():
    tournament = a_tournament(4, "random", {"format": "knockout", "take": 2})
    play_out(tournament)
    final = partial(Bracket, format="knockout", take=2)

    change_format(tournament, [Bracket(round_count=3), final(round_count=3)], by=None)

    with refused("bracket_begun"):
        change_format(tournament, [Bracket(round_count=2), final()], by=None)
