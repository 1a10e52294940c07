import pytest

from tests.builders import WIN, a_round, a_tournament, finish

T = "/tournaments/t"


@pytest.fixture
def played(api):
    """Teams 1 and 2 have won with the same scores, and 3 and 4 have lost."""
    a_tournament(4, rounds=1, joke_prize=1, slug="t")
    for match in api("POST", f"{T}/rounds", {"number": 1, "tables": [[1, 4], [2, 3]]})["matches"]:
        api("PUT", f"/matches/{match['id']}/result", {"games": WIN})


def figures(standings, *names):
    return [tuple(row[name] for name in names) for row in standings["rows"]]


def test_standings_count_games_and_points(api, played):
    standings = api("GET", f"{T}/standings")

    assert standings["bracket"] == 1
    assert figures(standings, "rank", "team", "games_won", "points_for", "points_against") == [
        (1, 1, 2, 41, 23),
        (1, 2, 2, 41, 23),
        (3, 3, 1, 23, 41),
        (3, 4, 1, 23, 41),
    ]
    assert standings["rows"][1]["decided_by"] == "games_won"


def test_play_off_and_penalty_part_teams_in_the_final_ranking(api, played):
    api("POST", f"{T}/teams/3/adjustments", {"points": -2, "reason": "Late"})

    standings = api("POST", f"{T}/play-offs", {"order": [2, 1]})

    assert figures(standings, "team", "adjustment") == [(2, 0), (1, 0), (4, 0), (3, -2)]
    ranking = api("GET", f"{T}/ranking")
    assert figures(ranking, "rank", "team") == [(1, 2), (2, 1), (3, 4), (4, 3)]
    assert (ranking["final"], ranking["joke_prize"]) == (True, 3)


def test_standings_are_of_the_latest_bracket_with_a_round_unless_one_is_named(api):
    groups, final = {"format": "round_robin", "groups": 2}, {"format": "knockout", "take": 2}
    tournament = a_tournament(4, groups, final, slug="t")
    finish(a_round(tournament))
    first = api("GET", f"{T}/standings")
    assert sorted(figures(first, "group", "rank")) == [(1, 1), (1, 2), (2, 1), (2, 2)]

    a_round(tournament)

    latest = api("GET", f"{T}/standings")
    assert (latest["bracket"], len(latest["rows"])) == (2, 2)
    assert api("GET", f"{T}/standings?bracket=1") == first
