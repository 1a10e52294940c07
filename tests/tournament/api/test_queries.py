import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.builders import a_round, a_tournament, finish


def count_queries(api, *call):
    api("GET", "/tournaments")  # A token's first call of the day is noted.
    with CaptureQueriesContext(connection) as queries:
        api(*call)
    return len(queries)


def test_reading_takes_as_many_queries_for_many_teams_as_for_few(api):
    paths = ["", "/teams", "/rounds", "/rounds/2", "/matches", "/standings", "/ranking", "/history"]
    counts = []
    for teams in (5, 21):
        tournament = a_tournament(teams, slug=f"t{teams}", by=api.account)
        finish(a_round(tournament))
        a_round(tournament, live=range(teams))
        counts.append({p: count_queries(api, "GET", f"/tournaments/t{teams}{p}") for p in paths})

    assert counts[0] == counts[1]


@pytest.mark.parametrize("format_", ["random", "round_robin"])
def test_drawing_takes_as_many_queries_for_many_teams_as_for_few(api, format_):
    counts = []
    for teams in (5, 21):
        a_tournament(teams, format_, slug=f"t{teams}")
        counts.append(count_queries(api, "POST", f"/tournaments/t{teams}/rounds", {"number": 1}))

    assert counts[0] == counts[1]
