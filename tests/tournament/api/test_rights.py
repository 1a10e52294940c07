import re

import pytest
from django.test import Client

from tests.builders import WIN, a_draft, a_match, an_account, signed_in
from tests.tournament.api.calls import Program, refusal_in
from tournament.api.routes import api as ninja
from tournament.models import Token

CALLS = [
    (method.upper(), path)
    for path, methods in ninja.get_openapi_schema(path_prefix="/")["paths"].items()
    for method in methods
]
OF_ONE_TOURNAMENT = [(method, path) for method, path in CALLS if "{" in path]

# By the path's last part. A body is checked before rights are, so each must be well formed.
BODIES = {
    "{slug}": {},
    "{number}": {},
    "brackets": {"brackets": []},
    "teams": {"players": []},
    "sit-out": {"sits_out": True},
    "substitute": {"position": 0, "name": "Zenzi"},
    "adjustments": {"points": 1, "reason": "Luck"},
    "rounds": {"number": 2},
    "swap": {"first": 1, "second": 2},
    "pair": {"first": 1, "second": 2},
    "seat": {"team": 1, "table": 1},
    "arrival": {"team": 1},
    "bye": {"team": 1},
    "take-out": {"team": 1},
    "time": {"called": True},
    "result": {"games": WIN},
    "no-show": {"absent": []},
    "settle": {"version": 1},
    "live": {"live": True},
    "roles": {"dealer": 0, "scribe": 1},
    "cut": {"at_table": True},
    "play-offs": {"order": []},
}


@pytest.fixture
def match(db):
    return a_match(slug="t", live=True)


def statuses(program, match, calls):
    return {
        (method, path): program.send(
            method,
            path.format(slug="t", number=1, match_id=match.pk),
            BODIES.get(path.rpartition("/")[2]),
        ).status_code
        for method, path in calls
    }


def test_no_call_answers_without_a_token_even_to_the_owners_session(api):
    browser = signed_in(api.account)
    for method, path in CALLS:
        response = browser.generic(method, "/api/v1" + re.sub(r"{\w+}", "1", path))
        assert refusal_in(response) == (401, "no_token")
        assert response["WWW-Authenticate"] == "Bearer"


def test_what_the_database_holds_is_no_token(api):
    headers = {"Authorization": f"Bearer {Token.objects.get().digest}"}
    assert refusal_in(Client().get("/api/v1/tournaments", headers=headers)) == (401, "bad_token")


def test_token_of_a_deactivated_account_is_refused(api):
    api.account.is_active = False
    api.account.save()
    assert api.refusal("GET", "/tournaments") == (401, "bad_token")


def test_organizer_gets_at_nothing_of_another_tournament(match):
    stranger = Program(an_account())

    assert set(statuses(stranger, match, OF_ONE_TOURNAMENT).values()) == {403}
    assert stranger.refusal("GET", "/tournaments/t") == (403, "not_your_tournament")
    assert stranger("GET", "/tournaments") == []


def test_whoever_creates_a_tournament_organizes_it(db):
    organizer = Program(an_account())
    organizer("POST", "/tournaments", {"slug": "t", "name": "März"})
    assert organizer("POST", "/tournaments/t/close")["closed"] is True


@pytest.fixture
def scribe(match):
    account = an_account(may_organize=False)
    match.tournament.scribes.add(account)
    return Program(account)


def test_desk_scribe_reads_and_enters_results_and_does_nothing_else(match, scribe):
    answers = statuses(scribe, match, OF_ONE_TOURNAMENT)

    assert {call for call, status in answers.items() if status != 403} == {
        *(call for call in answers if call[0] == "GET" and not call[1].endswith("/history")),
        ("PUT", "/matches/{match_id}/result"),
        *(
            ("POST", f"/matches/{{match_id}}/{call}")
            for call in ("no-show", "arrival", "settle", "reopen")
        ),
    }
    assert answers["PUT", "/matches/{match_id}/result"] == 200
    body = {"slug": "u", "name": "März"}
    assert scribe.refusal("POST", "/tournaments", body) == (403, "may_not_create")


def test_desk_scribe_gets_no_socket(match, scribe):
    for path in ("/tournaments/t/rounds/1", "/tournaments/t/matches", f"/matches/{match.pk}"):
        content = scribe.send("GET", path).text
        assert '"socket": null' in content
        assert "/ws/" not in content


def test_desk_scribe_sees_no_draft(match, scribe):
    hidden = a_draft(match.tournament).matches.first()

    assert [round_["number"] for round_ in scribe("GET", "/tournaments/t/rounds")] == [1]
    assert {shown["round"] for shown in scribe("GET", "/tournaments/t/matches")} == {1}
    for path in ("/tournaments/t/rounds/2", f"/matches/{hidden.pk}"):
        assert scribe.refusal("GET", path) == (403, "organizers_only")
