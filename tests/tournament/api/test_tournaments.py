import pytest

from tests.builders import a_round, a_tournament, finish
from tournament.models import Tournament

T = "/tournaments/t"
BRACKET = {"format": "random", "rounds": 3, "games": 3, "groups": 1, "take": None}


def test_slug_and_name_make_a_pub_evening(api):
    made = api("POST", "/tournaments", {"slug": "t", "name": "März"})

    assert made == api("GET", T)
    assert (made["name"], made["game"], made["team_size"]) == ("März", "watten", 2)
    assert made["brackets"] == [BRACKET | {"third_place": False}]
    assert (made["rules"]["target"], made["step"]) == (15, "add_teams")
    assert [listed["slug"] for listed in api("GET", "/tournaments")] == ["t"]


def test_every_setting_can_be_given_at_creation(api):
    settings = {
        "slug": "t",
        "name": "März",
        "game": "watten",
        "team_size": 1,
        "date": "2027-03-13",
        "place": "Alter Wirt",
        "criteria": ["buchholz", "lot"],
        "needs_confirmation": True,
        "cut_at_table": True,
        "schneider_bonus": 2,
        "bye_games": 2,
        "bye_points": 9,
        "walkover_games": 3,
        "walkover_points": 0,
        "hide_standings": True,
        "joke_prize": 2,
    }
    brackets = [
        {"format": "round_robin", "groups": 2, "games": 2},
        {"format": "knockout", "take": 4, "third_place": True},
    ]

    made = api("POST", "/tournaments", settings | {"rules": {"target": 11}, "brackets": brackets})

    assert made.items() >= settings.items()
    assert Tournament.objects.get().house_rules.target == 11
    assert [bracket["rounds"] for bracket in made["brackets"]] == [None, 2]
    for shown, given in zip(made["brackets"], brackets, strict=True):
        assert shown.items() >= given.items()


def test_taken_slug_is_a_conflict(api):
    a_tournament(0, slug="t")
    assert api.refusal("POST", "/tournaments", {"slug": "t", "name": "x"}) == (409, "slug_taken")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "skat"}, "bad_choice"),
        ({"slug": ""}, "bad_slug"),
        ({"slug": "a/b"}, "bad_slug"),
        ({"slug": "t\n"}, "bad_slug"),
        ({"slug": "t" * 61}, "too_long"),
        ({"name": " "}, "bad_value"),
        ({"name": "a\0b"}, "bad_text"),
        ({"name": "\ud800"}, "bad_json"),
        ({"name": None}, "wrong_type"),
        ({"team_size": True}, "wrong_type"),
        ({"team_size": 2.0}, "wrong_type"),
        ({"team_size": "2"}, "wrong_type"),
        ({"team_size": 3}, "out_of_range"),
        ({"date": 0}, "bad_date"),
        ({"date": "2027-02-30"}, "bad_date"),
        ({"colour": "green"}, "unknown_field"),
        ({"rules": {"traget": 11}}, "unknown_field"),
        ({"rules": {"target": 99}}, "out_of_range"),
        ({"rules": []}, "wrong_type"),
        ({"criteria": ["lot", "lot"]}, "bad_criteria"),
        ({"brackets": [{"format": "ladder"}]}, "bad_choice"),
        ({"brackets": [{"rounds": 0}]}, "no_rounds"),
        ({"brackets": [{"groups": 10**30}]}, "out_of_range"),
        ({"brackets": [{"format": "knockout", "games": 2}]}, "even_games_in_knockout"),
        ({"brackets": [{}] * 7}, "too_many_brackets"),
        ({"brackets": [{}] * 101}, "too_long"),
    ],
)
def test_bad_settings_make_no_tournament(api, fields, code):
    assert api.refusal("POST", "/tournaments", {"slug": "t", "name": "x"} | fields) == (422, code)
    assert not Tournament.objects.exists()


def test_patch_changes_only_what_it_names(api):
    a_tournament(0, slug="t", place="Alter Wirt", rules={"target": 11})
    before = api("GET", T)

    after = api("PATCH", T, {"slug": "u", "rules": {"signals": False}})

    assert after == before | {"slug": "u", "rules": before["rules"] | {"signals": False}}


def test_brackets_can_be_sent_back_as_they_were_read_with_a_change(api):
    tournament = a_tournament(4, {"round_count": 1}, "round_robin", "random", slug="t")
    for _round in range(5):
        finish(a_round(tournament))
    brackets = api("GET", T)["brackets"]
    assert [bracket["rounds"] for bracket in brackets] == [1, 3, 3]

    brackets[2]["rounds"] = 2
    assert api("PUT", f"{T}/brackets", {"brackets": brackets})["brackets"] == brackets

    brackets[0]["games"] = 1
    assert api.refusal("PUT", f"{T}/brackets", {"brackets": brackets}) == (409, "bracket_begun")


def test_closed_tournament_takes_no_change_until_it_is_reopened(api):
    a_tournament(2, slug="t")

    assert api("POST", f"{T}/close")["closed"] is True
    assert api.refusal("POST", f"{T}/teams/1/withdraw") == (409, "closed")
    assert api("POST", f"{T}/reopen")["closed"] is False
    assert api("POST", f"{T}/teams/1/withdraw")["withdrawn"] is True


def test_history_says_who_did_what_the_latest_first(api):
    a_tournament(2, slug="t")
    api("POST", f"{T}/teams/2/withdraw")

    (latest,) = api("GET", f"{T}/history?limit=1")

    assert (latest["by"], latest["text"]) == ("owner", "Team 2 (Team 2) withdrawn.")
    assert [entry["action"] for entry in api("GET", f"{T}/history?offset=2")] == [
        "team_added",
        "created",
    ]
