"""A file that cannot be imported says why, and changes nothing."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from django.db import transaction

from tests.builders import refused
from tests.tournament.evenings.any_evening import everything_stored
from tests.tournament.exports.samples import (
    a_dice_evening,
    a_knockout,
    a_watten_evening,
    document_of,
    imported,
)
from tournament.exchange.exports import MAX_BYTES, BadExport, read_export
from tournament.models import Tournament
from tournament.operations.importing import import_tournament

pytestmark = pytest.mark.django_db

GONE = object()
ROUND = "brackets.0.rounds.0"
LIVE, PAPER, MISSED = (f"{ROUND}.matches.{index}" for index in range(3))
WRITTEN = "brackets.0.rounds.1.matches.1"
RANGE, MISFIT, DANGLING = "out of range", "does not fit", "the file does not have"


@pytest.fixture(scope="module")
def documents(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        made = {"watten": a_watten_evening(), "dice": a_dice_evening(), "tree": a_knockout()}
        documents = {name: document_of(tournament) for name, tournament in made.items()}
        transaction.set_rollback(True)
    return documents


def changed(document, path, value):
    document = deepcopy(document)
    *above, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    parent = reduce(getitem, above, document)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value(parent[last]) if callable(value) else value
    return document


def refusal(data):
    before = everything_stored()
    with pytest.raises(BadExport) as caught:
        import_tournament(data, by=None)
    assert everything_stored() == before
    return caught.value


WATTEN = [
    ("teams.2.players.0.name", GONE, "“teams[2].players[0].name”. That value is missing"),
    ("teams.0.secret", "x", "“teams[0].secret”. An export has no such key"),
    ("teams.0.name", "x" * 81, "too long"),
    ("teams.0.name", "Bcc:\nx", RANGE),
    ("teams.0.email", "a@example.org, b@example.org", "“teams[0].email”"),
    ("teams.0.players.0.name", " ", RANGE),
    ("teams.0.number", True, RANGE),
    ("teams.0.number", 2, "2 is there twice"),
    ("teams.1.players.0.position", 1, MISFIT),
    ("teams.1.players.0.id", 999, DANGLING),
    ("version", 0, RANGE),
    ("tournament.invitation", "\0", RANGE),
    ("tournament.name", "", "“tournament”"),
    ("tournament.slug", "../x", "“tournament”"),
    ("tournament.time_zone", "Mars/Olympus", "“tournament”"),
    ("tournament.criteria", ["luck"], "ranking criterion"),
    ("tournament.rules.target", 3, "'target' must be"),
    ("tournament.closed", True, "“tournament.closed”"),
    ("timetable.0.start", "9999-12-31T23:59:00Z", "written like 2027-03-27T18:00:00Z"),
    ("timetable.0.start", "2027-03-27T19:00:00", "written like"),
    ("timetable.0.start", None, MISFIT),
    ("links.0.table", 1, MISFIT),
    ("sign_ups.0.player", 999, DANGLING),
    ("sign_ups.7.entrants", [], MISFIT),
    ("history.0.by_link", 999, DANGLING),
    ("history.0.action", "bribed", "no such action"),
    ("history.0.action", "drawn", "“history[0].details”"),
    ("history.0.details", {"settings": ["password"]}, "“history[0].details”"),
    ("brackets.1.games", 2, "odd number of games"),
    ("brackets.0.entries.0.team", 99, DANGLING),
    ("brackets.0.entries", lambda entries: entries[2:], "“brackets[0].entries”"),
    ("brackets.0.entries.0.group", 5, MISFIT),
    ("brackets.0.adjustments.0.team", 99, DANGLING),
    (f"{ROUND}.number", 3, "“rounds”"),
    (f"{ROUND}.published_at", None, MISFIT),
    (f"{ROUND}.byes", list(range(1, 8)), "is there twice"),
    (f"{PAPER}.table", 1, "is there twice"),
    (f"{PAPER}.sides.0.team", 99, DANGLING),
    (f"{PAPER}.seats", lambda seats: seats[::-1], MISFIT),
    (f"{PAPER}.cut", [{"0": "Joker"}], "cut"),
    (f"{PAPER}.results.0.state", "counted", "counted is there twice"),
    (f"{PAPER}.results.1.games.0", [15, 15], MISFIT),
    (f"{PAPER}.results.1.games.0", [15, 8, 2], MISFIT),
    (f"{PAPER}.results.1.games.0", [90, 8], MISFIT),
    (f"{PAPER}.results.1.games.2", GONE, "game 3 is missing"),
    (f"{MISSED}.results.0.absent", [], MISFIT),
    (f"{MISSED}.results.0.absent", [3], DANGLING),
    (f"{WRITTEN}.pad_lines.0.content.score", ["15", 8], MISFIT),
    (f"{WRITTEN}.pad_lines.1.content.side", 7, DANGLING),
    (f"{WRITTEN}.pad_lines.1.content.type", GONE, MISFIT),
    (f"{LIVE}.results", [], "live_tables”"),
    (f"{LIVE}.live_tables.0.setup.game", "dice", MISFIT),
    (f"{LIVE}.live_tables.0.setup.version", 2, "this program reads no other"),
    (f"{LIVE}.live_tables.0.events.2.content.salt", 7, "events[2]: 'salt' must be"),
    (f"{LIVE}.live_tables.0.events.2", GONE, "events[2]"),
]
DICE = [
    (f"{LIVE}.results.0.winner", None, MISFIT),
    (f"{LIVE}.results.0.games", [[2, 1]], MISFIT),
    (f"{LIVE}.pad_lines.0.content.score", [1, 2], MISFIT),
    (f"{LIVE}.dealer", 0, DANGLING),
    ("tournament.team_size", 2, MISFIT),
]
TREE = [
    (f"{LIVE}.node", "nowhere", MISFIT),
    (f"{LIVE}.results.0.games", lambda games: [game[::-1] for game in games], MISFIT),
    ("brackets.0.entries.3", GONE, MISFIT),
]


@pytest.mark.parametrize(("name", "faults"), [("watten", WATTEN), ("dice", DICE), ("tree", TREE)])
def test_a_wrong_value_is_refused_with_its_place(documents, name, faults):
    for path, value, said in faults:
        document = changed(documents[name], path, value)
        with pytest.raises(BadExport) as caught:
            imported(document, slug="")
        assert caught.value.code == "damaged_export"
        assert said in caught.value.message, path
    assert not any(everything_stored())
    assert imported(documents[name]).rounds.count() == 2


def test_a_live_table_may_be_of_any_version_that_the_engine_reads(documents, monkeypatch):
    monkeypatch.setattr("rules_engine.records.READABLE_VERSIONS", (1, 2))
    document = changed(documents["watten"], f"{LIVE}.live_tables.0.setup.version", 2)
    assert imported(document).rounds.count() == 2


def test_a_file_that_is_no_whole_export_says_what_it_is(documents):
    whole = json.dumps(documents["watten"], ensure_ascii=False)
    newer = documents["watten"] | {"version": 2, "novelty": []}
    nested = changed(documents["watten"], "history.0.details", {"a": [[[[[1]]]]]})
    for data, code in [
        (b"", "not_an_export"),
        (b"Sepp;Resi\n", "not_an_export"),
        (b"PK\x03\x04\xff\xfe", "not_an_export"),
        (b'{"game": "watten", "version": 1, "events": []}', "not_an_export"),
        (whole[:5000].encode(), "damaged_export"),
        (whole.encode("cp1252"), "damaged_export"),
        (whole.replace("Öchsl", "\\ud800").encode(), "damaged_export"),
        (json.dumps(newer).encode(), "newer_export"),
        (json.dumps(nested).encode(), "export_too_deep"),
        (b"[" * 100_000 + b"]" * 100_000, "export_too_deep"),
        (b" " * (MAX_BYTES + 1), "export_too_large"),
        (b"[" + b"[]," * 2_000_000 + b"[]]", "export_too_large"),
    ]:
        assert refusal(data).code == code, data[:40]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_editor_may_indent_the_file_and_save_it_its_own_way(documents, encoding):
    document = documents["dice"]
    saved = json.dumps(document, indent=2, sort_keys=True, ensure_ascii=False) + "\n"

    export = read_export(saved.replace("\n", "\r\n").encode(encoding))

    assert export == read_export(json.dumps(document).encode())
    assert export.tournament.name == "Würfel"


def test_names_and_times_mean_the_same_however_they_are_spelled(documents):
    def with_(name, time):
        document = changed(documents["dice"], "teams.0.players.0.name", name)
        return read_export(json.dumps(changed(document, "exported_at", time)).encode()).model_dump()

    plain = with_("Vroni Bäumler", "2027-03-27T18:00:00Z")

    assert with_("Vroni\xa0Ba\u0308umler ", "2027-03-27T23:30:00+05:30") == plain


def test_a_short_name_that_is_taken_or_is_none_changes_nothing(documents):
    first = imported(documents["dice"], slug="")
    before = everything_stored()

    with refused("slug_taken"):
        imported(documents["dice"], slug="")
    with refused("bad_value"):
        imported(documents["dice"], slug="no slug\0")

    assert everything_stored() == before
    assert list(Tournament.objects.all()) == [first]
