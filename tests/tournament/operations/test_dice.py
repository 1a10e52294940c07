"""Dice tournaments: their settings, draws, results and standings."""

from datetime import date

import pytest

from tests.builders import (
    a_match,
    a_round,
    a_tournament,
    an_account,
    finish,
    fresh,
    link_of,
    pairings,
    refused,
)
from tests.tournament.operations.hall import match_of, ranks, team, typed
from tournament.models import Bracket, Tournament
from tournament.operations import absences, results, roles, rounds, teams
from tournament.operations.side_events import create_side_event
from tournament.operations.tournaments import change_settings
from tournament.reading import planning
from tournament.reading.evening import Evening
from tournament.reading.presets import DICE_PRESETS, needs, overrun_warning
from tournament.reading.stage_names import stage_name
from tournament.reading.stages import Stage

pytestmark = pytest.mark.django_db


def enter(match, won, winner=None, **options):
    return results.enter_result(match, [won], winner=winner, **{"by": None} | options)


def stage_of(tournament):
    return Stage(Evening.of(tournament), tournament.brackets.last())


def test_a_dice_tournament_has_single_players_one_game_and_its_own_criteria():
    tournament = a_tournament(0, game="dice")
    assert (tournament.team_size, tournament.brackets.get().games) == (1, 1)
    assert tournament.criteria == ["games_won", "points_for"]
    assert tournament.rules == {"language": "de", "win": "trophy", "same_roll": False}


@pytest.mark.parametrize(
    ("bracket", "settings", "code"),
    [
        ("round_robin", {}, "format_not_for_game"),
        ("double_knockout", {}, "format_not_for_game"),
        ({"format": "knockout", "third_place": True}, {}, "third_place_not_for_game"),
        ("random", {"rules": {"target": 15}}, "bad_rules"),
        ("random", {"rules": {"win": 100}}, "bad_rules"),
        ("random", {"criteria": ["point_ratio"]}, "bad_criteria"),
        ("random", {"round_seconds": 19}, "bad_value"),
        ("random", {"extra_words": ["R2D2"]}, "bad_word"),
    ],
)
def test_what_dice_cannot_have_is_refused(bracket, settings, code):
    with refused(code):
        a_tournament(0, bracket, game="dice", **settings)


def test_clocks_and_words_can_change_in_mid_round():
    tournament = a_match(game="dice", live=True).tournament
    tournament.vote_seconds, tournament.extra_words = 10, ["Brezn", "Maß", "BREZN"]

    change_settings(tournament, by=None)

    tournament.refresh_from_db()
    assert (tournament.vote_seconds, tournament.extra_words) == (10, ["BREZN", "MASS"])


def test_every_preset_fits_every_field_and_a_trophy_game_is_warned_of():
    for preset in DICE_PRESETS.values():
        assert not any(
            planning.plan_for(preset.brackets(n), n, "dice").problems for n in range(2, 81)
        )
    assert needs([Bracket()], 10, "dice") == "3 rounds, 3 tables, about 1 h"
    assert "play to 3 rounds won" in overrun_warning(a_tournament(0, game="dice"))
    assert overrun_warning(a_tournament(0, game="dice", rules={"win": 3})) == ""


def test_each_table_has_a_scribe_and_no_dealer():
    for match in a_round(a_tournament(10, game="dice")).matches.in_full():
        assert match.dealer is None
        assert match.scribe in range(len(match.teams))

    roles.pick_roles(match, scribe=2, by=None)

    assert str(match.tournament.history.first()) == f"{match.teams[2]} writes."
    with refused("no_dealer"):
        roles.pick_roles(match, dealer=0, scribe=1, by=None)
    with refused("no_dealer"):
        roles.leave_cut_to_table(match, by=None)


@pytest.mark.parametrize(
    ("tables", "byes", "code"),
    [
        ([[1, 2, 3, 4, 5]], [], "bad_tables"),
        ([[1, 2], [3]], [], "bad_tables"),
        ([[1, 2]], [3], "no_byes"),
    ],
)
def test_a_typed_draw_has_two_to_four_at_a_table_and_no_bye(tables, byes, code):
    with refused(code):
        typed(a_tournament(5, game="dice"), *tables, byes=byes)


def test_there_is_no_stand_in():
    with refused("no_byes"):
        teams.add_team(a_tournament(0, game="dice"), ["Wirt"], stand_in=True, by=None)


@pytest.mark.parametrize(
    ("win", "time_called", "won", "named", "booked"),
    [
        ("trophy", False, [1, 4, 2], None, ("played", 1)),
        ("trophy", False, [3, 7, 2], 0, ("played", 0)),
        ("trophy", True, [1, 0, 2], None, ("time_called", 2)),
        ("trophy", True, [2, 0, 2], 2, ("time_called", 2)),
        (3, False, [2, 2, 3], None, ("played", 2)),
        (3, True, [2, 1, 1], 0, ("time_called", 0)),
    ],
)
def test_a_result_is_the_rounds_won_and_a_winner(win, time_called, won, named, booked):
    match = a_match(teams=3, game="dice", rules={"win": win})
    rounds.call_time(match.round, time_called, by=None)

    result = enter(match, won, named)

    assert (result.games, result.kind, result.winner) == ([won], *booked)


@pytest.mark.parametrize(
    ("win", "time_called", "won", "named", "code"),
    [
        ("trophy", False, [3, 1], 0, "bad_score"),
        ("trophy", False, [3, 1, -1], 0, "bad_score"),
        ("trophy", False, [3, 1, 0], 3, "bad_winner"),
        ("trophy", False, [2, 1, 0], 0, "no_winner"),
        ("trophy", False, [3, 3, 0], None, "winner_missing"),
        ("trophy", True, [2, 1, 0], 1, "bad_winner"),
        ("trophy", True, [0, 0, 0], 1, "level_game"),
        (3, False, [3, 3, 0], 0, "two_winners"),
        (3, False, [4, 1, 0], 0, "unlikely_score"),
        (3, True, [2, 2, 0], 0, "level_game"),
    ],
)
def test_a_result_that_the_rules_cannot_give_is_refused(win, time_called, won, named, code):
    match = a_match(teams=3, game="dice", rules={"win": win})
    rounds.call_time(match.round, time_called, by=None)
    with refused(code):
        enter(match, won, named)


def test_watten_takes_no_winner():
    with refused("bad_winner"):
        enter(a_match(games=1), [15, 8], 0)


def test_the_same_rounds_with_another_winner_are_a_conflict_that_the_desk_settles():
    match = a_match(teams=3, game="dice")
    enter(match, [3, 4, 0], 0, by=link_of(match, 0))
    rival = enter(match, [3, 4, 0], 1, by=link_of(match, 1))
    assert fresh(match).status == "conflict"

    results.confirm_result(match, rival.version, by=None)

    assert fresh(match).winner == match.teams[1]


def test_tables_won_rank_before_rounds_won():
    tournament = a_tournament(5, game="dice")
    round_ = typed(tournament, [1, 2, 3], [4, 5])
    enter(match_of(round_, 1), [3, 7, 1], 0)
    enter(match_of(round_, 4), [1, 4])

    assert ranks(tournament) == [(1, 5), (2, 1), (3, 2), (4, 3), (4, 4)]
    assert [standing.reason.in_short for standing in stage_of(tournament).groups[0].standings] == [
        "Ahead of rank 2: more rounds won, 4 to 3.",
        "Ahead of rank 3: more tables won, 1 to 0.",
        "Ahead of rank 4: more rounds won, 7 to 1.",
        *["Level with 1 other player."] * 2,
    ]


def test_in_swiss_the_tables_winners_meet_at_table_one():
    tournament = a_tournament(16, "swiss", game="dice")
    first = a_round(tournament)
    finish(first)
    assert set(pairings(a_round(tournament))[1]) == {table[0] for table in pairings(first).values()}


def test_in_a_knockout_each_tables_winner_goes_on_and_a_correction_is_followed():
    tournament = a_tournament(10, "knockout", game="dice")
    first = a_round(tournament)
    finish(first)
    final = a_round(tournament)
    assert (stage_name(first), stage_name(final)) == ("Semi-final", "Final")
    assert pairings(final) == {1: [1, 2, 3]}

    enter(match_of(first, 6), [4, 3, 0], 1)
    enter(match_of(final, 6), [0, 1, 3])

    assert ranks(tournament)[:4] == [(1, 3), (2, 2), (2, 6), (4, 1)]
    (last,) = stage_of(tournament).levels[-1]
    assert [(s.team.number, s.games_won, s.won) for s in last.slots] == [
        (6, 0, False),
        (2, 1, False),
        (3, 3, True),
    ]
    with refused("later_match_begun"):
        enter(match_of(first, 6), [4, 3, 0], 0)


def test_a_knockouts_typed_first_round_sets_the_seeds_if_its_tables_have_the_right_sizes():
    tournament = a_tournament(7, "knockout", game="dice")
    with refused("not_the_tree"):
        typed(tournament, [1, 2, 3], [4, 5, 6])
    finish(typed(tournament, [7, 1, 2, 3], [4, 5, 6]))
    assert sorted(pairings(a_round(tournament))[1]) == [4, 7]


def test_a_side_event_has_the_players_and_the_staff_of_the_watten_tournament():
    organizer = an_account()
    main = a_tournament(3, name="Watt-Turnier " * 6, date=date(2027, 3, 13), by=organizer)
    absences.withdraw_team(team(main, 2), by=None)

    event = create_side_event(main, Tournament(rules={"win": 3}), by=None)

    assert [str(each) for each in event.teams.all()] == ["Sepp 1", "Resi 1", "Sepp 3", "Resi 3"]
    assert (event.game, event.date, event.rules["win"]) == ("dice", main.date, 3)
    assert event.name.endswith("…: Letter dice")
    assert event.is_organized_by(organizer)
    assert pairings(a_round(event)) == {1: [1, 2, 3, 4]}
    with refused("not_watten"):
        create_side_event(event, by=None)
