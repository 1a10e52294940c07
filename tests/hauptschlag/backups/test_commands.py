"""`backup` and `restore` in this process. On PostgreSQL every row goes to SQLite and back."""

import hashlib
import os
import sqlite3
import sys
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from hauptschlag import schema
from hauptschlag.backups import copying, replacing, shelf
from tests.builders import a_round, a_tournament, an_account, finish
from tests.hauptschlag.backups.contents import files, repacked, rows
from tournament.models import Team, Tournament
from tournament.operations.teams import add_team


@pytest.fixture
def file(run, tmp_path):
    """The backup of a site that has since got a second tournament."""
    a_round(a_tournament(name="Saved"))
    run("backup", tmp_path / "site.backup")
    a_tournament(name="Later")
    return tmp_path / "site.backup"


def names():
    return sorted(Tournament.objects.values_list("name", flat=True))


def unpacked(file):
    with ZipFile(file) as archive:
        return Path(archive.extract("database.sqlite3", file.parent))


def altered(file, statement):
    """With a checksum that fits."""
    with closing(sqlite3.connect(copy := unpacked(file))) as database:
        database.executescript(statement)
    content = copy.read_bytes()
    return repacked(file, content, sha256=hashlib.sha256(content).hexdigest())


def constraints():
    """With the indexes, and whatever else a migration's own SQL may have made."""
    queries = {
        "sqlite": "SELECT type, name, sql FROM sqlite_master",
        "postgresql": """
            SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint
            WHERE connamespace = 'public'::regnamespace
            UNION ALL SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'
            UNION ALL SELECT table_name, concat(column_name, data_type, is_nullable, is_identity)
            FROM information_schema.columns WHERE table_schema = 'public'
            UNION ALL SELECT event_object_table, trigger_name FROM information_schema.triggers
        """,
    }
    with connection.cursor() as cursor:
        cursor.execute(queries[connection.vendor])
        return sorted(cursor.fetchall())


def test_restore_brings_back_every_row_and_constraint_and_gives_no_id_twice(run, tmp_path):
    tournament = a_tournament(by=an_account(), name="Öha 🥨 '%s' \\")
    finish(a_round(tournament))
    a_round(tournament, live=[1])
    removed = Team.objects.create(tournament=tournament, number=99).pk
    Team.objects.filter(pk=removed).delete()
    saved = rows(), constraints()

    assert "tournaments: 1" in run("backup", tmp_path / "site.backup")
    seen = Tournament.objects.get(pk=a_round(a_tournament()).tournament_id).version
    run("restore", tmp_path / "site.backup")

    assert (rows(), constraints()) == saved
    assert Tournament.objects.get().version > seen
    assert Team.objects.create(tournament=tournament, number=99).pk == removed + 1
    finish(a_round(a_tournament()))


def test_restore_says_where_it_keeps_what_it_replaces_and_that_can_be_restored(run, file):
    before = rows()
    kept = run("restore", file).splitlines()[1].removeprefix("What it replaced is kept in ")
    assert names() == ["Saved"]
    run("restore", kept)
    assert rows() == before


def test_open_pages_follow_a_second_restore_and_no_clock_overflows_a_version(
    run, file, monkeypatch
):
    now, seen = timezone.now(), 0
    for later in (timedelta(0), timedelta(minutes=5), timedelta(days=365 * 200)):
        monkeypatch.setattr(timezone, "now", lambda later=later: now + later)
        run("restore", file)
        assert seen < Tournament.objects.get().version < 2**31 - 1_000_000
        seen = Tournament.objects.get().version + 100


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder.")
def test_folder_is_synced_once_a_backup_a_key_or_a_database_is_in_it(run, data_dir, monkeypatch):
    synced, fsync = [], os.fsync

    def note(descriptor):
        fsync(descriptor)
        if os.path.samestat(os.fstat(descriptor), data_dir.stat()):
            synced.append({path.name for path in data_dir.iterdir()})

    monkeypatch.setattr(os, "fsync", note)
    monkeypatch.delenv("HAUPTSCHLAG_SECRET_KEY", raising=False)
    run("backup", data_dir / "site.backup")
    assert "site.backup" in synced.pop()
    run("restore", data_dir / "site.backup")
    assert "secret_key" in synced.pop()
    replacing._rename_into_place(unpacked(data_dir / "site.backup"), data_dir / "new.sqlite3")
    assert "new.sqlite3" in synced.pop()


def test_backup_of_an_older_version_is_migrated(run, tmp_path):
    a_tournament(name="Saved")
    run("migrate", "sessions", "zero")
    try:
        run("backup", tmp_path / "old.backup")
    finally:
        run("migrate")
    a_tournament(name="Later")
    run("restore", tmp_path / "old.backup")
    assert (names(), schema.pending(), rows()["sessions.Session"]) == (["Saved"], set(), [])


def test_backup_is_of_one_moment_and_waits_for_no_writer(run, tmp_path):
    tournament = a_tournament()
    saved = rows()
    writing, saved_it = threading.Event(), threading.Event()

    def write():
        with closing(connection), transaction.atomic():
            add_team(tournament, ["Half", "Done"], by=None)
            writing.set()
            saved_it.wait(60)

    (writer := threading.Thread(target=write)).start()
    writing.wait(60)
    run("backup", tmp_path / "site.backup")
    saved_it.set()
    writer.join()
    assert Team.objects.count() == 5
    run("restore", tmp_path / "site.backup")
    assert rows() == saved


@pytest.mark.only_on("postgresql")
def test_what_is_committed_between_two_tables_of_a_backup_is_in_neither(run, tmp_path, monkeypatch):
    tournament = a_tournament()
    saved, copy_rows = rows(), copying._copy_rows

    def write():
        with closing(connection):
            add_team(tournament, ["Too", "Late"], by=None)

    def copy_and_let_someone_write(model, *databases):
        copy_rows(model, *databases)
        if model._meta.label in ("tournament.Team", "tournament.Player"):
            (writer := threading.Thread(target=write)).start()
            writer.join()

    with monkeypatch.context() as patch:
        patch.setattr(copying, "_copy_rows", copy_and_let_someone_write)
        run("backup", tmp_path / "site.backup")
    assert Team.objects.count() > 4
    run("restore", tmp_path / "site.backup")
    assert rows() == saved


def test_bad_file_is_named_for_what_it_is_and_changes_nothing(run, file, data_dir):
    whole, before = file.read_bytes(), rows()
    middle, noise = len(whole) // 2, b"SQLite format 3\0" + b"Gulasch!" * 999
    cases = [
        (b"", "is no backup of Hauptschlag"),
        (b"Sepp;Resi\n" * 99, "is no backup of Hauptschlag"),
        (unpacked(file).read_bytes(), "is no backup of Hauptschlag"),
        (whole[:-1], "is damaged or cut short"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "is damaged"),
        (repacked(file, noise, sha256=hashlib.sha256(noise).hexdigest()).read_bytes(), "damaged"),
        (altered(file, "DELETE FROM django_migrations").read_bytes(), "is damaged"),
        (altered(file, "DROP TABLE play_event").read_bytes(), "does not fit this version"),
        (repacked(file, format=2).read_bytes(), "from a newer version"),
    ]
    for content, words in cases:
        file.write_bytes(content)
        with pytest.raises(CommandError, match=words):
            run("restore", file)
    for nothing, words in [(data_dir, "Cannot read"), (data_dir / "missing", "There is no file")]:
        with pytest.raises(CommandError, match=words):
            run("restore", nothing)
    assert (rows(), files(data_dir)) == (before, set())


@pytest.mark.only_on("postgresql")
def test_row_that_postgresql_refuses_halfway_leaves_the_site_as_it_was(run, file, data_dir):
    before = rows()
    with pytest.raises(CommandError, match=r"Nothing was restored.*too long"):
        run("restore", altered(file, "UPDATE tournament_player SET name = hex(zeroblob(999))"))
    assert (rows(), files(data_dir)) == (before, set())


def test_database_of_a_newer_version_is_replaced_and_kept(run, file):
    MigrationRecorder.Migration.objects.create(app="raffle", name="0001_initial")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE raffle_ticket (number integer)")

    kept = run("restore", file).splitlines()[1].rpartition(" ")[2]

    assert (names(), schema.is_newer(schema.applied())) == (["Saved"], False)
    assert "raffle_ticket" not in connection.introspection.table_names()
    if connection.vendor == "sqlite":
        with pytest.raises(CommandError, match="newer version"):
            run("restore", kept)
    else:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT name FROM {kept}.tournament_tournament ORDER BY name")
            assert cursor.fetchall() == [("Later",), ("Saved",)]
            cursor.execute(f"DROP SCHEMA {kept} CASCADE")


@pytest.mark.only_on("postgresql")
def test_table_that_no_backup_holds_outlasts_a_restore(run, file):
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE tournament_notes AS SELECT 'buy pretzels'")
        run("restore", file)
        cursor.execute("SELECT * FROM tournament_notes")
        assert cursor.fetchall() == [("buy pretzels",)]
        cursor.execute("DROP TABLE tournament_notes")


@pytest.mark.only_on("sqlite")
def test_damaged_database_does_not_replace_a_good_backup(run, file):
    whole = file.read_bytes()
    with closing(connection), connection.cursor() as cursor:
        cursor.execute("PRAGMA ignore_check_constraints = ON")
        cursor.execute("UPDATE tournament_round SET notes = '[{'")
    with pytest.raises(CommandError, match="the database is damaged"):
        run("backup", file)
    assert file.read_bytes() == whole


def test_backup_replaces_only_a_backup(run, file, tmp_path):
    (notes := tmp_path / "teams.txt").write_text("Sepp and Resi")
    with ZipFile(extension := tmp_path / "extension.zip", "w") as other:
        other.writestr("manifest.json", '{"manifest_version": 3}')
    for taken in (notes, tmp_path, extension):
        with pytest.raises(CommandError, match="is there already, and is no backup"):
            run("backup", taken)
    with pytest.raises(CommandError, match=r"cannot write to .*nowhere"):
        run("backup", tmp_path / "nowhere" / "site.backup")
    assert notes.read_text() == "Sepp and Resi"
    assert "tournaments: 2" in run("backup", file)


def test_what_was_deleted_is_not_in_a_backup(run, tmp_path):
    Team.objects.create(tournament=a_tournament(), number=99, name="Forget me").delete()
    run("backup", tmp_path / "site.backup")
    assert b"Forget me" not in unpacked(tmp_path / "site.backup").read_bytes()


def test_full_disk_costs_neither_the_earlier_backup_nor_the_site(run, file, tmp_path, room_for):
    whole, before = file.read_bytes(), rows()
    with room_for(100_000):
        with pytest.raises(CommandError, match=r"No backup was made: the disk of .* is full"):
            run("backup", file)
        with pytest.raises(CommandError, match="Nothing was restored: the disk is full"):
            run("restore", file)
    assert (file.read_bytes(), rows(), files(tmp_path)) == (whole, before, {file.name})


@pytest.mark.only_on("sqlite")
def test_disk_that_fills_during_the_swap_leaves_the_site_as_it_was(run, tmp_path):
    tournament = a_tournament()
    Team.objects.filter(number=1).update(name="x" * 3_000_000)
    run("backup", tmp_path / "large.backup")
    Team.objects.filter(number=1).update(name="small")
    before = rows()
    with closing(connection), connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1").fetchall()  # No more than it has.
        with pytest.raises(CommandError, match="Nothing was restored: the disk is full"):
            run("restore", tmp_path / "large.backup")
    assert (rows(), shelf.backups()) == (before, [])
    add_team(tournament, ["Room", "Again"], by=None)


def test_a_backup_of_the_sites_own_is_found_by_the_name_that_the_admin_lists(run, file):
    run("restore", file)
    (replaced,) = shelf.backups()

    run("restore", replaced.file.name)

    assert names() == ["Later", "Saved"]
