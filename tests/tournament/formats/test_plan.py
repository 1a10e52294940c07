import pytest

from tournament.formats import Format
from tournament.formats.plan import BracketPlan, BracketSettings, Problem, ProblemCode, plan

GROUPS = BracketSettings(Format.ROUND_ROBIN, groups=4)


def knockout(**settings):
    return BracketSettings(Format.KNOCKOUT, **settings)


def test_the_pub_evening_takes_three_rounds_and_under_three_hours():
    evening = plan([BracketSettings()], 33)
    assert (evening.rounds, evening.tables, evening.minutes, evening.problems) == (3, 16, 165, ())


def test_groups_and_a_knockout_add_up():
    day = plan([GROUPS, knockout(take=8, games=1, third_place=True)], 18, minutes_per_game=20)
    finals = BracketPlan(8, 3, 4, 90, third_place=True, matches=(4, 2, 2))
    assert day.brackets == (BracketPlan(18, 5, 8, 350), finals)
    assert (day.rounds, day.tables, day.minutes) == (8, 8, 440)


def test_a_double_knockout_allows_for_its_second_final():
    assert plan([BracketSettings(Format.DOUBLE_KNOCKOUT)], 8).rounds == 7


def test_three_teams_do_without_the_match_for_third():
    three = plan([knockout(third_place=True)], 3)
    assert (three.brackets[0].third_place, three.problems) == (False, ())


def test_with_the_field_unknown_the_plan_says_what_it_can():
    evening = plan([BracketSettings(), knockout(take=4)])
    assert (evening.rounds, evening.tables, evening.minutes, evening.problems) == (5, None, 275, ())
    assert plan([GROUPS, knockout(take=4)]).rounds is None


@pytest.mark.parametrize(
    ("brackets", "teams", "code", "index", "limit"),
    [
        ([], None, "no_brackets", 0, None),
        ([BracketSettings(rounds=0)], None, "no_rounds", 0, 1),
        ([knockout(games=0)], None, "no_games", 0, 1),
        ([BracketSettings(Format.ROUND_ROBIN, groups=0)], 8, "no_groups", 0, 1),
        ([knockout()], 1, "too_few_teams", 0, 2),
        ([GROUPS, knockout(take=1)], None, "too_few_teams", 1, 2),
        ([BracketSettings(rounds=4)], 4, "more_rounds_than_opponents", 0, 3),
        ([BracketSettings(Format.SWISS, rounds=6)], 5, "more_rounds_than_opponents", 0, 5),
        ([BracketSettings(Format.ROTATION, rounds=5)], 7, "more_rounds_than_opponents", 0, 4),
        ([GROUPS, BracketSettings(take=2)], None, "more_rounds_than_opponents", 1, 1),
        ([knockout(games=4)], None, "even_games_in_knockout", 0, 3),
        ([GROUPS], 7, "more_groups_than_pairs", 0, 3),
        ([BracketSettings(groups=2)], None, "groups_need_round_robin", 0, 1),
        ([BracketSettings(third_place=True)], None, "third_place_needs_knockout", 0, None),
        ([knockout(take=4)], 8, "take_in_first_bracket", 0, None),
        ([GROUPS, knockout(take=16)], 12, "take_larger_than_field", 1, 12),
        ([GROUPS, knockout(take=4), knockout(take=8)], None, "take_larger_than_field", 2, 4),
        ([GROUPS, knockout(take=10**12)], None, "take_larger_than_field", 1, 4096),
    ],
)
def test_settings_that_make_no_sense_get_their_reason(brackets, teams, code, index, limit):
    refused = plan(brackets, teams)
    assert refused.problems == (Problem(ProblemCode(code), index, limit),)
    assert refused.minutes is None
