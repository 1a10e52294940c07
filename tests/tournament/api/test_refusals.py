import pytest

from tests.builders import a_tournament

HUGE = 10**30


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/nothing", "no_such_path"),
        ("/tournaments/", "no_such_path"),
        ("/tournaments/a%00b", "no_such_path"),
        ("/tournaments/t%0A", "no_such_path"),
        ("/matches/-1", "no_such_path"),
        pytest.param("/matches/" + "9" * 5000, "no_such_path", id="endless"),
        ("/tournaments/other", "no_such_tournament"),
        (f"/matches/{HUGE}", "no_such_match"),
        (f"/tournaments/t/teams/{HUGE}", "no_such_team"),
        (f"/tournaments/t/rounds/{HUGE}", "no_such_round"),
        (f"/tournaments/t/standings?bracket={HUGE}", "no_such_bracket"),
        ("/tournaments/t/standings?bracket=0", "no_such_bracket"),
    ],
)
def test_what_is_not_there_is_404(api, path, code):
    a_tournament(2, slug="t")
    assert api.refusal("GET", path) == (404, code)


def test_post_to_an_unknown_path_is_404_and_no_csrf_failure(api):
    assert api.refusal("POST", "/nothing", {}) == (404, "no_such_path")


def test_wrong_method_names_the_right_ones(api):
    assert api.refusal("DELETE", "/tournaments") == (405, "method_not_allowed")
    assert api.send("DELETE", "/tournaments")["Allow"] == "GET, POST"


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        pytest.param(b'{"slug":', (422, "bad_json"), id="cut off"),
        pytest.param(b'{"slug": NaN}', (422, "bad_json"), id="NaN"),
        pytest.param(b'{"name": "M\xe4rz"}', (422, "bad_json"), id="Latin-1"),
        pytest.param(b"[" * 100_000, (422, "bad_json"), id="deep"),
        pytest.param(b"[]", (422, "wrong_type"), id="list"),
        pytest.param(b"null", (422, "wrong_type"), id="null"),
        pytest.param(b"", (422, "missing_field"), id="empty"),
        pytest.param(b" " * 3_000_000, (413, "body_too_large"), id="large"),
    ],
)
def test_unreadable_body_is_refused(api, body, refusal):
    assert api.refusal("POST", "/tournaments", body) == refusal


@pytest.mark.parametrize(
    ("query", "code"),
    [("bracket=one", "wrong_type"), pytest.param("a&" * 2000, "too_many_parameters", id="many")],
)
def test_unreadable_query_is_refused(api, query, code):
    assert api.refusal("GET", f"/tournaments/t/standings?{query}") == (422, code)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("", "“brackets.0.games” must be an integer."),
        ("fr", "“brackets.0.games” must be an integer."),
        ("en, de;q=0.5", "“brackets.0.games” must be an integer."),
        ("fr, de-AT;q=0.8", "„brackets.0.games“ muss eine ganze Zahl sein."),
    ],
)
def test_message_names_the_field_in_english_unless_german_is_asked_for(
    api, settings, asked, message
):
    settings.LANGUAGE_CODE = "de"
    body = {"slug": "t", "name": "März", "brackets": [{"games": "3"}]}

    response = api.send("POST", "/tournaments", body, accept_language=asked)

    assert response.json()["message"] == message
