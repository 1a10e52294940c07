import pytest

from tests.builders import a_tournament

T = "/tournaments/t"


@pytest.fixture
def match(api):
    """Table 1, of the teams 4, 2 and 5."""
    a_tournament(6, game="dice", slug="t")
    return api("POST", f"{T}/rounds", {"number": 1, "tables": [[4, 2, 5], [1, 3]]})["matches"][0]


def test_a_dice_tournament_needs_only_its_game(api):
    made = api("POST", "/tournaments", {"slug": "t", "name": "Würfel", "game": "dice"})
    for number in range(7):
        api("POST", f"{T}/teams", {"players": [f"Sepp {number}"]})

    round_ = api("POST", f"{T}/rounds", {"number": 1, "live": True})

    assert made["rules"] == {"language": "de", "win": "trophy", "same_roll": False}
    assert (made["team_size"], made["brackets"][0]["games"], round_["byes"]) == (1, 1, [])
    assert sorted(len(match["seats"]) for match in round_["matches"]) == [3, 4]
    for match in round_["matches"]:
        assert (match["dealer"], match["scribe"] in range(4)) == (None, True)
        assert all(seat["socket"].startswith("/ws/") for seat in match["seats"])


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"team_size": 2}, "bad_team_size"),
        ({"rules": {"target": 11}}, "bad_rules"),
        ({"rules": {"win": 0}}, "bad_choice"),
        ({"rules": {"win": True}}, "bad_choice"),
        ({"brackets": [{"format": "rotation"}]}, "format_not_for_game"),
        ({"vote_seconds": 301}, "bad_value"),
        ({"extra_words": ["Donaudampfschifffahrt"]}, "bad_word"),
    ],
)
def test_bad_settings_make_no_dice_tournament(api, fields, code):
    body = {"slug": "t", "name": "Würfel", "game": "dice", **fields}
    assert api.refusal("POST", "/tournaments", body) == (422, code)


def test_clocks_and_words_change_and_the_rules_stay(api):
    a_tournament(0, game="dice", slug="t", rules={"win": 3})
    shown = api("PATCH", T, {"round_seconds": 90, "extra_words": ["Gaudi", "Maß"]})
    assert (shown["round_seconds"], shown["vote_seconds"], shown["rules"]["win"]) == (90, 30, 3)
    assert shown["extra_words"] == ["GAUDI", "MASS"]


def test_the_winner_is_named_by_team_number_and_reaches_the_standings(api, match):
    path, games = f"/matches/{match['id']}/result", [[5, 3, 0]]
    assert api.refusal("PUT", path, {"games": games, "winner": 1}) == (422, "not_in_match")
    assert api("PUT", path, {"games": games})["result"]["winner"] == 4
    assert api("PUT", path, {"games": games, "winner": 2})["result"]["winner"] == 2

    rows = api("GET", f"{T}/standings")["rows"][:2]
    assert [(r["team"], r["games_won"], r["points_for"]) for r in rows] == [(2, 1, 3), (4, 0, 5)]


def test_a_table_plays_on_until_one_player_is_left(api, match):
    path = f"/matches/{match['id']}"
    shown = api("POST", f"{path}/no-show", {"absent": [2]})
    assert (shown["absent"], shown["result"]) == ([2], None)
    assert api("POST", f"{path}/arrival", {"team": 2})["absent"] == []

    result = api("POST", f"{path}/no-show", {"absent": [4, 2]})["result"]

    assert (result["kind"], result["winner"], result["absent"]) == ("walkover", 5, [4, 2])


def test_a_late_player_gets_a_seat_and_the_pad(api, match):
    round_ = api("POST", f"{T}/rounds/1/seat", {"team": 6, "table": 1})
    assert round_["matches"][0]["teams"] == [4, 2, 5, 6]
    assert api("PUT", f"/matches/{match['id']}/roles", {"scribe": 3})["scribe"] == 3


@pytest.mark.parametrize("body", [None, {"slug": "side", "rules": {"win": 3}}])
def test_one_call_makes_a_side_event(api, body):
    a_tournament(3, slug="t")
    event = api("POST", f"{T}/side-event", body)
    assert (event["game"], event["rules"]["win"]) == ("dice", 3 if body else "trophy")
    assert len(api("GET", f"/tournaments/{event['slug']}/teams")) == 6
