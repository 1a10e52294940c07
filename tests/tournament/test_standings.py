import pytest

from tests.builders import a_draft, a_round, a_tournament
from tournament.operations.results import enter_result
from tournament.reading.standings import latest_bracket, places

pytestmark = pytest.mark.django_db


def table(tournament):
    return [
        (
            place.row.rank,
            place.team,
            place.row.games_won,
            place.row.points_for,
            place.row.points_against,
        )
        for place in places(latest_bracket(tournament))
    ]


def test_games_won_rank_first_then_points_and_a_bye_is_worth_two_games():
    tournament = a_tournament(5)
    round_ = a_round(tournament)
    first, second = round_.matches.all()
    enter_result(first, [[15, 13], [15, 13], [15, 13]], by=None)
    enter_result(second, [[15, 0], [14, 15], [15, 2]], by=None)

    assert table(tournament) == [
        (1, first.teams[0], 3, 45, 39),
        (2, second.teams[0], 2, 44, 17),
        (3, round_.byes().get().team, 2, 40, 35),
        (4, second.teams[1], 1, 17, 44),
        (5, first.teams[1], 0, 39, 45),
    ]


def test_the_bye_of_a_draft_earns_nothing():
    tournament = a_tournament(3)
    a_draft(tournament)

    assert {games for _, _, games, _, _ in table(tournament)} == {0}
