from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.tournament.formats.fields import quick
from tournament.formats.credits import Scoring, match_lines
from tournament.formats.standings import DEFAULT_CRITERIA, Criterion, Line, Row, standings


def match(one, other, *games):
    return match_lines((one, other), games, Scoring())


def alone(team, *games):
    return [Line(team, (), games)]


def order(teams, lines, *criteria, **options):
    return [(row.rank, row.team) for row in standings(teams, lines, criteria, **options)]


def test_a_row_adds_up_a_teams_matches():
    lines = match(1, 2, (15, 8), (11, 15), (15, 0)) + match(1, 3, (15, 14), (2, 15))
    assert standings([1, 2, 3], lines, DEFAULT_CRITERIA)[0] == Row(
        rank=1,
        team=1,
        matches=2,
        matches_won=1,
        games_won=3,
        points_for=58,
        points_against=52,
        buchholz=2,
        decided_by=Criterion.GAMES_WON,
    )


def test_each_row_says_which_criterion_put_it_above_the_next():
    lines = alone(1, (15, 14)) + alone(2, (14, 15)) + alone(3, (9, 12))
    lines += alone(4, (9, 15)) + alone(5, (9, 15)) + alone(6, (1, 15))
    rows = standings(range(1, 7), lines, DEFAULT_CRITERIA)
    assert [(row.rank, row.decided_by) for row in rows] == [
        (1, "games_won"),
        (2, "points_for"),
        (3, "point_difference"),
        (4, None),
        (4, "points_for"),
        (6, None),
    ]


def test_with_no_criteria_all_share_a_rank():
    assert order([2, 1], match(1, 2, (15, 0))) == [(1, 2), (1, 1)]


def test_no_teams_make_no_rows():
    assert standings([], [], list(Criterion)) == []


def test_head_to_head_looks_only_at_the_teams_still_tied():
    lines = match(2, 1, (15, 14)) + match(1, 3, (15, 0)) + match(4, 2, (15, 0)) + alone(4, (15, 0))
    assert order([1, 2, 3, 4], lines, "games_won", "head_to_head") == [
        (1, 4),
        (2, 2),
        (3, 1),
        (4, 3),
    ]


def test_head_to_head_is_applied_again_to_those_that_remain_tied():
    # Among all four, 1 and 2 win twice and 3 and 4 once; the points would favour 1 and 3.
    lines = match(2, 1, (15, 14)) + match(1, 3, (15, 14)) + match(1, 4, (15, 0))
    lines += match(2, 4, (15, 14)) + match(3, 2, (15, 0)) + match(4, 3, (15, 14))
    assert order([1, 2, 3, 4], lines, "head_to_head") == [(1, 2), (2, 1), (3, 4), (4, 3)]


def test_head_to_head_goes_by_points_where_the_games_are_level():
    assert order([1, 2], match(1, 2, (15, 14), (3, 15)), "head_to_head") == [(1, 2), (2, 1)]


def test_head_to_head_does_not_part_teams_that_never_met():
    lines = match(1, 3, (15, 0)) + match(2, 4, (0, 15))
    assert order([1, 2], lines, "head_to_head") == [(1, 1), (1, 2)]


def test_an_opponent_without_a_row_still_counts_for_buchholz():
    lines = match(1, 8, (15, 0)) + match(2, 9, (15, 0)) + match(9, 8, (15, 3), (15, 3))
    rows = standings([1, 2], lines, [Criterion.BUCHHOLZ])
    assert [(row.team, row.buchholz) for row in rows] == [(2, 2), (1, 0)]


def test_the_point_ratio_is_exact_and_copes_with_no_points_against():
    lines = alone(1, (15, 5)) + alone(2, (3, 1)) + alone(3, (2, 0))
    assert order([1, 2, 3, 4], lines, "point_ratio") == [(1, 3), (2, 1), (2, 2), (4, 4)]


def test_a_penalty_changes_the_points_and_not_the_games():
    rows = standings([1, 2], match(1, 2, (15, 14)), [Criterion.POINTS_FOR], adjustments={1: -5})
    assert [(row.team, row.points_for, row.games_won) for row in rows] == [(2, 14, 0), (1, 10, 1)]


def test_a_play_off_comes_last_unless_it_is_given_a_place():
    lines = alone(1, (15, 0))
    assert order([1, 2, 3], lines, "games_won", play_offs=[[3, 2, 1]]) == [(1, 1), (2, 3), (3, 2)]
    assert order([1, 2], lines, "play_off", "games_won", play_offs=[[2, 1]]) == [(1, 2), (2, 1)]


def test_the_latest_play_off_among_all_of_the_tied_decides():
    assert order([1, 2], [], play_offs=[[1, 2], [2, 1], [1, 3]]) == [(1, 2), (2, 1)]
    assert order([1, 2, 3], [], play_offs=[[2, 1]]) == [(1, 1), (1, 2), (1, 3)]


def test_the_lot_follows_its_seed_and_not_who_else_is_tied():
    def by_lot(teams, seed):
        return tuple(team for _, team in order(teams, [], "lot", seed=seed))

    assert len({by_lot([1, 2, 3], seed) for seed in range(60)}) == 6
    assert by_lot([4, 3, 2, 1], 5) == tuple(team for team in by_lot(range(9), 5) if 1 <= team <= 4)


SUMS = ["games_won", "points_for", "point_difference", "matches_won", "buchholz"]


@quick
@given(st.integers(2, 12), st.lists(st.sampled_from(SUMS), unique=True), st.integers())
def test_the_standings_equal_a_naive_recount(size, criteria, seed):
    rng, teams, lines = Random(seed), range(1, size + 1), []
    for _ in range(size):
        games = rng.choices([(15, 0), (15, 9), (9, 15), (0, 15)], k=rng.randint(1, 3))
        lines += match(*rng.sample(teams, 2), *games)

    def recount(team, criterion):
        own = [line for line in lines if line.team == team]
        games = [game for line in own for game in line.games]
        if criterion == "buchholz":
            return sum(recount(line.opponents[0], "games_won") for line in own)
        return {
            "games_won": sum(a > b for a, b in games),
            "points_for": sum(a for a, _ in games),
            "point_difference": sum(a - b for a, b in games),
            "matches_won": sum(sum(a > b for a, b in m.games) * 2 > len(m.games) for m in own),
        }[criterion]

    keys = {team: [recount(team, criterion) for criterion in criteria] for team in teams}
    expected = sorted((1 + sum(key > keys[team] for key in keys.values()), team) for team in teams)
    assert order(teams, lines, *criteria) == expected
