import pytest

from tournament.formats import Format
from tournament.formats.credits import Credit, Scoring, bye_line, match_lines
from tournament.formats.standings import Line

WON, LOST, NIL, FORFEIT = (15, 10), (10, 15), (15, 0), (0, 15)


def credited(games, absent=(), **scoring):
    return [
        list(line.games) for line in match_lines((7, 3), games, Scoring(**scoring), absent=absent)
    ]


def test_each_side_is_credited_from_its_own_view_and_the_winner_at_the_target():
    assert match_lines((7, 3), [(16, 9), (4, 15)], Scoring(games=2)) == [
        Line(7, (3,), ((15, 9), (4, 15))),
        Line(3, (7,), ((9, 15), (15, 4))),
    ]


def test_when_time_is_called_points_stand_and_games_not_begun_count_for_nobody():
    assert credited([(15, 2), (4, 6)]) == [[(15, 2), (4, 6)], [(2, 15), (6, 4)]]


@pytest.mark.parametrize(
    ("scoring", "games"),
    [
        (Scoring(), (WON, WON, LOST)),
        (Scoring(games=4), (WON, WON, LOST, LOST)),
        (Scoring(games=1, target=11), ((11, 7),)),
        (Scoring(games=2, target=18), ((18, 12), (12, 18))),
        (Scoring(bye=Credit(games_won=3, loser_points=0), schneider_bonus=5), (NIL, NIL, NIL)),
        (Scoring(bye=Credit(games_won=0)), (LOST, LOST, LOST)),
    ],
)
def test_a_bye_is_half_the_games_unless_the_organizer_says_otherwise(scoring, games):
    assert bye_line(5, scoring) == Line(5, (), games)


@pytest.mark.parametrize("name", ["round_robin", "knockout", "double_knockout"])
def test_a_bye_earns_nothing_in_a_round_robin_or_a_knockout(name):
    assert bye_line(5, Scoring(format=Format(name))) is None


def test_a_walkover_is_credited_as_a_bye():
    assert credited([], absent=[0]) == [[FORFEIT] * 3, [WON, WON, LOST]]


def test_in_a_walkover_the_games_played_stand():
    assert credited([(3, 15)], absent=[1]) == [[(3, 15), WON, LOST], [(15, 3), FORFEIT, FORFEIT]]


def test_a_walkover_follows_the_bye_unless_it_has_a_credit_of_its_own():
    generous = Credit(games_won=3, loser_points=0)
    assert credited([], absent=[1], bye=generous)[0] == [NIL] * 3
    assert credited([], absent=[1], bye=generous, walkover=Credit())[0] == [WON, WON, LOST]
    assert credited([(3, 15)], absent=[1], walkover=generous)[0] == [(3, 15), NIL, NIL]


def test_a_walkover_in_a_round_robin_is_won_to_nil():
    assert credited([], absent=[1], format=Format.ROUND_ROBIN) == [[NIL] * 3, [FORFEIT] * 3]


def test_a_walkover_in_a_knockout_stops_once_the_match_is_decided():
    assert credited([], absent=[1], format=Format.KNOCKOUT) == [[NIL] * 2, [FORFEIT] * 2]
    assert credited([(15, 3)], absent=[1], format=Format.KNOCKOUT)[0] == [(15, 3), NIL]
    assert credited([(3, 15)], absent=[1], format=Format.KNOCKOUT)[0] == [(3, 15), NIL, NIL]


def test_if_nobody_came_both_lose():
    assert credited([], absent=[0, 1]) == [[FORFEIT] * 3] * 2


def test_the_schneider_bonus_is_for_a_game_played_out_and_won_to_nil():
    assert credited([(16, 0), (4, 0)], schneider_bonus=2) == [[(17, 0), (4, 0)], [FORFEIT, (0, 4)]]
    assert credited([], absent=[1], format=Format.ROUND_ROBIN, schneider_bonus=2)[0] == [NIL] * 3
