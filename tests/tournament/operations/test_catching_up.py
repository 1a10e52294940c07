"""Whatever happens in a round robin, those who stay meet each other exactly once."""

from collections import Counter
from itertools import combinations

import pytest

from tests.builders import a_round, a_tournament, finish, pairings
from tournament.operations.absences import sit_out, withdraw_team
from tournament.operations.rounds import publish_round, type_in_round
from tournament.reading.evening import Evening

pytestmark = pytest.mark.django_db


def meetings_at_the_end(tournament):
    while Evening.of(tournament).next_number:
        finish(a_round(tournament))
    tables = (teams for round_ in tournament.rounds.all() for teams in pairings(round_).values())
    return Counter(tuple(sorted(teams)) for teams in tables)


@pytest.mark.parametrize(
    ("teams", "typed", "leaving"),
    [
        (5, [[1, 2], [3, 4]], [5]),
        (4, [[1, 2], [3, 4]], [1, 4]),
        (3, [[1, 2]], [1]),
        (3, [[1, 2]], [3]),
        (4, [[1, 4]], []),
        (7, [[1, 2], [3, 4]], [6]),
    ],
)
def test_after_a_typed_round_and_withdrawals_all_who_stay_meet_once(teams, typed, leaving):
    tournament = a_tournament(teams, "round_robin")
    first = type_in_round(tournament, 1, typed, by=None)
    publish_round(first, by=None)
    finish(first)
    for team in tournament.teams.filter(number__in=leaving):
        withdraw_team(team, by=None)

    staying = [number for number in range(1, teams + 1) if number not in leaving]
    due = {*combinations(staying, 2), *map(tuple, typed)}
    assert meetings_at_the_end(tournament) == dict.fromkeys(due, 1)


def test_the_match_of_a_team_that_sat_out_is_played_in_a_round_at_the_end():
    tournament = a_tournament(4, "round_robin")
    sit_out(tournament.teams.get(number=4), by=None)

    assert meetings_at_the_end(tournament) == dict.fromkeys(combinations(range(1, 5), 2), 1)
    assert pairings(tournament.rounds.get(number=4)) == {1: [1, 4]}
