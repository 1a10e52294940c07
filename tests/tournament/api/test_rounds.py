import pytest

from tests.builders import a_round, a_tournament, finish
from tests.races import race
from tests.tournament.api.calls import Program
from tournament.models import HistoryEntry, Round

T = "/tournaments/t"
ROUNDS = f"{T}/rounds"
FOUR = {"number": 1, "tables": [[1, 4], [2, 3]]}


def tables(round_):
    return [match["teams"] for match in round_["matches"]]


def test_drawn_round_is_published_and_seats_every_team_once(api):
    a_tournament(5, slug="t")

    drawn = api("POST", ROUNDS, {"number": 1})

    assert (drawn["number"], drawn["state"], drawn["warnings"]) == (1, "published", [])
    assert sorted([*tables(drawn)[0], *tables(drawn)[1], *drawn["byes"]]) == [1, 2, 3, 4, 5]
    assert api("GET", f"{ROUNDS}/1") == drawn
    assert api("GET", ROUNDS) == [drawn]


def test_typed_round_seats_partners_opposite_and_is_cut_for_roles(api):
    a_tournament(6, slug="t")

    typed = api("POST", ROUNDS, FOUR | {"byes": [5]})

    assert (tables(typed), typed["byes"]) == ([[1, 4], [2, 3]], [5])
    first = typed["matches"][0]
    assert first["table"] == 1
    assert first["seats"] == [
        {"seat": seat, "player": player, "socket": None}
        for seat, player in enumerate(["Sepp 1", "Sepp 4", "Resi 1", "Resi 4"])
    ]
    assert len({first["dealer"], first["scribe"]} & {0, 1, 2, 3}) == 2


def test_rematch_is_a_warning(api):
    a_tournament(4, slug="t")
    api("POST", ROUNDS, FOUR)

    again = api("POST", ROUNDS, {"number": 2, "tables": [[1, 4]]})

    assert "These teams have met before: Team 1 / Team 4." in again["warnings"]


@pytest.mark.parametrize(
    ("live", "expected"),
    [(True, [True, True]), (False, [False, False]), ([2], [False, True]), ([], [False, False])],
)
def test_live_tables_have_a_socket_for_each_seat(api, live, expected):
    a_tournament(4, slug="t")

    matches = api("POST", ROUNDS, {"number": 1, "live": live})["matches"]

    assert [match["live"] for match in matches] == expected
    for match in matches:
        assert len({seat["socket"] for seat in match["seats"]} - {None}) == 4 * match["live"]


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"number": 2}, (409, "not_next_round")),
        ({"number": 0}, (409, "not_next_round")),
        ({"number": True}, (422, "wrong_type")),
        ({"live": [1, 3]}, (422, "no_such_table")),
        ({"live": 1}, (422, "wrong_type")),
        ({"byes": [1]}, (422, "bad_tables")),
        ({"tables": []}, (422, "bad_tables")),
        ({"tables": [[1, 2, 3]]}, (422, "bad_tables")),
        ({"tables": [[1, 2], [2, 3]]}, (422, "team_twice")),
        ({"tables": [[1, 9]]}, (422, "no_such_team")),
    ],
)
def test_refused_draw_leaves_nothing_behind(api, fields, refusal):
    tournament = a_tournament(4, slug="t")
    history = HistoryEntry.objects.count()

    assert api.refusal("POST", ROUNDS, {"number": 1} | fields) == refusal

    assert not tournament.rounds.exists()
    assert HistoryEntry.objects.count() == history


def test_swiss_round_waits_for_results_and_none_follows_the_last(api):
    tournament = a_tournament(4, "swiss", rounds=2, slug="t")
    first = a_round(tournament)
    assert api.refusal("POST", ROUNDS, {"number": 2}) == (409, "results_missing")

    finish(first)
    api("POST", ROUNDS, {"number": 2})
    assert api.refusal("POST", ROUNDS, {"number": 3}) == (409, "no_round_left")


def test_two_draws_at_once_make_one_round(transactional_db, api):
    a_tournament(8, slug="t")
    answers = []

    def drawing(program):
        return lambda: answers.append(program.send("POST", ROUNDS, {"number": 1}))

    race(drawing(api), drawing(Program(api.account)))

    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert Round.objects.get().is_published


def test_draft_is_redrawn_published_and_taken_back(api):
    a_tournament(4, slug="t")
    draft = api("POST", ROUNDS, {"number": 1, "publish": False})
    assert draft["state"] == "draft"
    assert api.refusal("POST", ROUNDS, {"number": 2}) == (409, "draft_waiting")

    redrawn = api("POST", f"{ROUNDS}/1/redraw")
    assert redrawn["matches"][0]["id"] != draft["matches"][0]["id"]
    assert api("POST", f"{ROUNDS}/1/publish")["state"] == "published"

    api("DELETE", f"{ROUNDS}/1")
    assert api.refusal("GET", f"{ROUNDS}/1") == (404, "no_such_round")


def test_all_rounds_are_drawn_as_drafts(api):
    a_tournament(4, slug="t")
    drawn = api("POST", f"{T}/draw-all")
    assert [(r["number"], r["state"]) for r in drawn] == [(n, "draft") for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("call", "body", "seated", "byes"),
    [
        ("swap", {"first": 1, "second": 5}, [[5, 4], [2, 3]], [1]),
        ("pair", {"first": 1, "second": 5}, [[1, 5], [2, 3]], []),
        ("bye", {"team": 1}, [[2, 3]], [1, 5]),
        ("take-out", {"team": 1}, [[4, 5], [2, 3]], []),
    ],
)
def test_published_round_can_be_mended(api, call, body, seated, byes):
    a_tournament(5, slug="t")
    api("POST", ROUNDS, FOUR | {"byes": [5]})

    mended = api("POST", f"{ROUNDS}/1/{call}", body)

    assert (tables(mended), mended["byes"]) == (seated, byes)
    stranger = dict.fromkeys(body, 9)
    assert api.refusal("POST", f"{ROUNDS}/1/{call}", stranger) == (422, "no_such_team")


def test_match_may_end_early_once_time_is_called(api):
    match = a_round(a_tournament(2, slug="t")).matches.get()
    early = ("PUT", f"/matches/{match.pk}/result", {"games": [[15, 8], [6, 4]]})
    assert api.refusal(*early) == (422, "no_winner")

    assert api("PUT", f"{ROUNDS}/1/time", {"called": True})["time_called"] is True

    assert api(*early)["result"]["kind"] == "time_called"


def test_in_a_small_hall_matches_name_their_sitting_and_live_counts_through_the_sittings(api):
    a_tournament(8, slug="t")
    assert api("PATCH", T, {"table_count": 2})["table_count"] == 2
    lots = [[1, 2], [3, 4], [5, 6], [7, 8]]

    typed = api("POST", ROUNDS, {"number": 1, "tables": lots, "live": [3]})

    assert [(m["sitting"], m["table"], m["teams"], m["live"]) for m in typed["matches"]] == [
        (1, 1, [1, 2], False),
        (1, 2, [3, 4], False),
        (1, 3, [5, 6], True),
        (2, 1, [7, 8], False),
    ]
