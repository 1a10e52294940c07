import ast
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

import tournament
from tests.tournament.pages.reading import words
from tournament import refusals
from tournament.api import errors
from tournament.formats.plan import ProblemCode

PACKAGE = Path(tournament.__file__).parent
MANUAL = (PACKAGE.parent / "docs" / "api.md").read_text("utf-8")

SOURCES = [
    PACKAGE / "workers" / "errands.py",
    PACKAGE / "time_zones.py",
    PACKAGE / "words" / "typed.py",
    *(
        path
        for part in ("api", "disciplines", "operations", "operations/steps", "reading")
        for path in (PACKAGE / part).glob("*.py")
    ),
]
WITHOUT_CALLS = {
    PACKAGE / "operations" / f"{name}.py"
    for name in (
        "accounts",
        "door",
        "erasing",
        "importing",
        "inviting",
        "links",
        "live",
        "pad",
        "people",
        "sign_ups",
        "timetables",
    )
}
# Of operations that only a link's holder or a page can ask for.
NOT_THROUGH_THE_API = {"not_seated", "too_late", "roles_settled", "bad_cut", "not_partners"}

KINDS = {
    name: [kind]
    for name, kind in (vars(refusals) | vars(errors)).items()
    if isinstance(kind, type) and issubclass(kind, refusals.Refusal)
} | {"refusal": [errors.NotFound, refusals.BadValue]}


def with_code(kind, code):
    """For a kind that has its code built in, whatever arguments it takes."""
    refusal = kind.__new__(kind)
    refusal.code = code
    return refusal


def refusals_in_the_source():
    for kind in ast.parse((PACKAGE / "refusals.py").read_text("utf-8")).body:
        for node in ast.walk(kind):
            match node:
                case ast.Call(func=ast.Attribute(attr="__init__"), args=[ast.Constant(code), _]):
                    yield with_code(getattr(refusals, kind.name), code)
    yield from (refusals.BadValue(code.value, "") for code in ProblemCode)
    for path in set(SOURCES) - WITHOUT_CALLS:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=code), _]):
                    yield from (kind(code, "") for kind in KINDS.get(name, []))
                case ast.Return(value=ast.Tuple(elts=[ast.Constant(value=code), _])):
                    if path.name == "input_faults.py":
                        yield refusals.BadValue(code, "")


def test_manual_lists_exactly_the_codes_that_the_api_can_give_each_with_its_status():
    rows = re.findall(r"^\| `(\w+)` \| (4[\d, ]+) \|", MANUAL, re.MULTILINE)

    assert {(code, int(status)) for code, statuses in rows for status in statuses.split(",")} == {
        (refusal.code, errors.status_of(refusal))
        for refusal in refusals_in_the_source()
        if refusal.code not in NOT_THROUGH_THE_API
    }


def test_manual_lists_exactly_the_calls_there_are(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    rows = re.findall(r"^\| `([A-Z]+) (\S+)` \|", MANUAL, re.MULTILINE)

    assert {(method, path.replace("…", "/tournaments/{slug}")) for method, path in rows} == {
        (method.upper(), path.removeprefix("/api/v1")) for path in paths for method in paths[path]
    }


def test_documentation_page_needs_no_token_and_only_the_sites_own_files(client, db):
    page = client.get("/api/v1", follow=True)

    files = re.findall(r'(?:src|<link [^>]*href)="([^"]+)"', page.text)
    assert static("tournament/api.css") in files
    assert all(finders.find(file.removeprefix(static(""))) for file in files)


def test_documentation_page_shows_every_call_and_every_type_that_it_links_to(client, db):
    schema, page = client.get("/api/v1/openapi.json").json(), client.get("/api/v1/docs").text

    assert set(re.findall(r"<b>([A-Z]+)</b> (/[^<]+)", page)) == {
        (method.upper(), path) for path, calls in schema["paths"].items() for method in calls
    }
    shown = set(re.findall(r'id="shape-(\w+)"', page))
    assert shown == set(re.findall(r'href="#shape-(\w+)"', page))
    assert shown == schema["components"]["schemas"].keys()


@pytest.mark.parametrize(
    "passage",
    [
        "Enter Result PUT /api/v1/matches/{match_id}/result Enters or corrects the result",
        "match_id required integer It takes: NewResult It answers: 200 MatchWithWarnings",
        "It answers: 200 TeamOut[]",
        "It answers: 204 Withdraw Team",
        "limit integer minimum: 1, maximum: 1000, default: 100",
        'win "trophy" | integer The rounds that win a table.',
        'State "pending" | "counted" | "superseded"',
        "games required integer[][] In the order of the match's teams",
    ],
)
def test_documentation_page_gives_types_bounds_and_descriptions(client, db, passage):
    assert passage in words(client, "/api/v1/docs")


def test_documentation_page_follows_the_language_switch(client, db):
    client.post("/i18n/setlang/", {"language": "de"})

    assert "Die HTTP-API" in words(client, "/api/v1/docs")
