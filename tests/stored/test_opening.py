"""What any version has stored still opens. Each folder here is one version's; see `remake.py`."""

import gzip
import json
from importlib.metadata import version
from pathlib import Path

import pytest
from django.core.management import call_command

from hauptschlag.owner import ensure_owner
from rules_engine.records import replay
from tests.stored import archive, evening
from tournament.live_tables import live_tables
from tournament.models import Match, Token

FOLDERS = sorted(facts.parent for facts in Path(__file__).parent.glob("*/facts.json"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def facts(folder):
    return json.loads((folder / "facts.json").read_text("utf-8"))


def records_in(folder):
    return [json.loads(line) for line in (folder / "records.jsonl").read_text("utf-8").splitlines()]


def assert_whole(site, facts):
    evening.go_on(site.start(), facts)
    found = evening.in_site(site, f"summarize(*{list(facts['archive'])})", "archive")
    assert json.loads(found) == facts["archive"]
    found = evening.in_site(site, "list_side_events()", "archive")
    assert json.loads(found) == facts["side_events"] != []


def test_this_version_has_its_folder():
    assert version("hauptschlag") in [folder.name for folder in FOLDERS]


@pytest.mark.only_on("sqlite")
def test_database_opens_and_its_evening_goes_on(folder, facts, new_site):
    new_site.data_dir.mkdir()
    database = gzip.decompress((folder / "database.sqlite3.gz").read_bytes())
    (new_site.data_dir / "hauptschlag.sqlite3").write_bytes(database)
    assert_whole(new_site, facts)


def test_backup_is_restored_and_its_evening_goes_on(folder, facts, new_site):
    new_site.run("restore", folder / "site.backup")
    assert_whole(new_site, facts)


@pytest.mark.parametrize("game", evening.GAMES)
def test_export_is_imported_with_its_standings_and_its_live_game(folder, facts, game, db, client):
    call_command("import_tournament", folder / f"{game}.json")

    headers = {"authorization": f"Bearer {Token.objects.issue(ensure_owner())}"}
    rows = client.get(f"/api/v1/tournaments/{game}/standings", headers=headers).json()["rows"]
    assert [[row[name] for name in evening.COLUMNS] for row in rows] == facts["standings"][game]
    (record,) = live_tables().records(Match.objects.get(round__number=1, table=1))
    assert [record["events"]] == [r["events"] for r in records_in(folder) if r["game"] == game]


def test_exports_of_every_format_are_imported_with_their_results_pads_and_logs(folder, facts, db):
    for slug, then in facts["archive"].items():
        call_command("import_tournament", folder / f"{slug}.json")
        assert archive.summary(slug) == then, slug


def test_records_of_both_games_get_the_verdicts_that_they_got(folder, facts):
    records = records_in(folder)
    assert [record["game"] for record in records] == list(evening.GAMES)
    for record, then in zip(records, facts["verdicts"], strict=True):
        now = replay(record)
        assert {key: now[key] for key in then} == then
        assert now["winner"] is not None
