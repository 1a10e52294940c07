import pytest

from tests.builders import LOSS, WIN, a_match, a_round, a_tournament, finish, link_of
from tournament.operations.results import dispute_result, enter_result


def path(match, call=""):
    return f"/matches/{match.pk}{call}"


def test_result_counts_at_once_and_is_booked_at_the_target(api):
    match = a_match(needs_confirmation=True)
    assert (
        api("GET", path(match)).items() >= {"status": "out", "version": 0, "result": None}.items()
    )

    shown = api("PUT", path(match, "/result"), {"games": [[16, 8], [11, 15], [15, 0]]})

    assert (shown["status"], shown["version"], shown["warnings"]) == ("done", 1, [])
    expected = {"version": 1, "kind": "played", "state": "counted", "games": WIN, "by": "owner"}
    assert shown["result"].items() >= expected.items()
    assert api("GET", path(match)) == shown


def test_correction_must_name_the_current_version_if_it_names_one(api):
    result = path(a_match(), "/result")
    api("PUT", result, {"games": WIN, "replaces": 0})

    corrected = api("PUT", result, {"games": LOSS, "replaces": 1, "reason": "Sides swapped"})

    assert [(v["games"], v["state"]) for v in corrected["versions"]] == [
        (WIN, "superseded"),
        (LOSS, "counted"),
    ]
    assert corrected["result"]["reason"] == "Sides swapped"
    assert api.refusal("PUT", result, {"games": WIN, "replaces": 1}) == (409, "result_changed")
    assert api("PUT", result, {"games": WIN})["version"] == 3


@pytest.mark.parametrize(
    ("games", "code"),
    [
        ([], "game_missing"),
        ([*WIN, [15, 0]], "game_too_many"),
        ([[15, 15], *WIN[1:]], "two_winners"),
        ([[15, -1], *WIN[1:]], "bad_score"),
        ([[15], *WIN[1:]], "bad_score"),
        ([[15, 1], *WIN[1:]], "unlikely_score"),
        ([[15, False], *WIN[1:]], "wrong_type"),
        ([[15.0, 8], *WIN[1:]], "wrong_type"),
        ([[10**40, 8], *WIN[1:]], "out_of_range"),
    ],
)
def test_impossible_result_is_refused(api, games, code):
    assert api.refusal("PUT", path(a_match(), "/result"), {"games": games}) == (422, code)


def test_desk_may_insist_and_call_time_for_one_match(api):
    body = {"games": [[15, 1], [4, 2]], "insist": True, "time_called": True}
    result = api("PUT", path(a_match(), "/result"), body)["result"]
    assert (result["games"], result["kind"]) == (body["games"], "time_called")


def test_correction_warns_of_a_bracket_that_it_would_have_seeded_differently(api):
    tournament = a_tournament(4, {"round_count": 1}, {"format": "knockout", "take": 2})
    first = a_round(tournament)
    finish(first)
    a_round(tournament)

    corrected = api("PUT", path(first.matches.first(), "/result"), {"games": LOSS})

    (warning,) = corrected["warnings"]
    assert "stage 2 (Knockout) would be seeded differently" in warning


def test_no_show_names_teams_by_number_and_can_be_reopened(api):
    match = a_match()
    absent = match.teams[1].number
    assert api.refusal("POST", path(match, "/no-show"), {"absent": [9]}) == (422, "not_in_match")

    result = api("POST", path(match, "/no-show"), {"absent": [absent]})["result"]

    assert (result["kind"], result["absent"]) == ("walkover", [absent])
    assert api("POST", path(match, "/reopen"))["status"] == "out"


def test_desk_settles_a_disputed_result(api):
    match = a_match()
    enter_result(match, WIN, by=link_of(match, 0))
    dispute_result(match, 1, reason="It was 15:9", by=link_of(match, 1))
    disputed = api("GET", path(match))
    assert disputed["status"] == "conflict"
    assert disputed["result"]["disputes"] == [
        {"team": match.teams[1].number, "reason": "It was 15:9"}
    ]

    assert api("POST", path(match, "/settle"), {"version": 1})["status"] == "done"


def test_roles_are_picked_or_cut(api):
    match = a_match()

    picked = api("PUT", path(match, "/roles"), {"dealer": 2, "scribe": 1})

    assert (picked["dealer"], picked["scribe"]) == (2, 1)
    assert api("POST", path(match, "/cut"), {"at_table": True})["dealer"] is None
    assert api("POST", path(match, "/cut"), {"at_table": False})["dealer"] in range(4)


def test_live_match_has_no_records_until_it_has_ended(api):
    match = a_match()
    assert api("GET", path(match, "/records")) == {"records": []}

    assert api("PUT", path(match, "/live"), {"live": True})["live"] is True

    assert api.refusal("GET", path(match, "/records")) == (409, "match_running")
