import pytest

from tests.builders import a_round, a_tournament

T = "/tournaments/t"


def test_teams_are_numbered_from_one(api):
    a_tournament(0, slug="t")

    first = api("POST", f"{T}/teams", {"players": ["Sepp", "Resi"]})
    second = api("POST", f"{T}/teams", {"players": ["Vroni", "Xaver"], "name": "<Maxi>"})

    assert (first["number"], first["name"], first["players"]) == (1, "", ["Sepp", "Resi"])
    assert (second["number"], second["name"]) == (2, "<Maxi>")
    assert api("GET", f"{T}/teams") == [first, second]
    assert api("GET", f"{T}/teams/2") == second


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (None, "missing_field"),
        ({"name": "Maxi"}, "missing_field"),
        ({"players": ["Sepp"]}, "bad_lineup"),
        ({"players": "Sepp"}, "wrong_type"),
        ({"players": ["Sepp", "R" * 81]}, "name_too_long"),
        ({"players": ["Sepp", "Resi"], "fixed_table": 0}, "bad_table"),
    ],
)
def test_bad_team_is_refused(api, body, code):
    a_tournament(0, slug="t")
    assert api.refusal("POST", f"{T}/teams", body) == (422, code)


def test_patch_keeps_what_it_does_not_name(api):
    a_tournament(1, slug="t")
    before = api("GET", f"{T}/teams/1")
    assert api("PATCH", f"{T}/teams/1", {"club": "TSV"}) == before | {"club": "TSV"}


def test_team_can_be_removed_only_before_it_is_drawn(api):
    tournament = a_tournament(3, slug="t")
    api("DELETE", f"{T}/teams/3")
    a_round(tournament)

    assert api.refusal("GET", f"{T}/teams/3") == (404, "no_such_team")
    assert api.refusal("DELETE", f"{T}/teams/2") == (409, "team_drawn")


def test_withdrawal_is_a_walkover_until_the_team_is_reinstated(api):
    a_round(a_tournament(4, slug="t"))

    assert api("POST", f"{T}/teams/3/withdraw")["withdrawn"] is True
    (match,) = api("GET", f"{T}/matches?team=3")
    assert (match["result"]["kind"], match["result"]["absent"]) == ("walkover", [3])

    assert api("POST", f"{T}/teams/3/reinstate")["withdrawn"] is False
    assert api("GET", f"/matches/{match['id']}")["result"] is None


def test_team_that_sits_out_is_not_drawn(api):
    a_tournament(3, slug="t")

    assert api("PUT", f"{T}/teams/2/sit-out", {"sits_out": True})["sits_out"] == 1

    (match,) = api("POST", f"{T}/rounds", {"number": 1})["matches"]
    assert sorted(match["teams"]) == [1, 3]


def test_substitute_takes_the_seat(api):
    a_round(a_tournament(2, slug="t"))

    team = api("POST", f"{T}/teams/1/substitute", {"position": 1, "name": "Zenzi"})

    assert team["players"] == ["Sepp 1", "Zenzi"]
    assert "Zenzi" in [seat["player"] for seat in api("GET", f"{T}/matches")[0]["seats"]]
