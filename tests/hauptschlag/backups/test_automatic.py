import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from hauptschlag import database, schema
from hauptschlag.backups import archive, automatic, making, scratch, shelf
from hauptschlag.backups.automatic import Archivist
from hauptschlag.backups.shelf import Occasion
from hauptschlag.owner import ensure_owner
from tests.builders import a_draft, a_round, a_tournament, an_account, finish, signed_in
from tournament.models import Round, Team, Tournament

PAGE = "/admin/backups/"
pytestmark = pytest.mark.usefixtures("data_dir")


@pytest.fixture
def behind(run):
    """A database that lacks a migration."""
    run("migrate", "sessions", "zero")
    yield
    run("migrate")


def occasions():
    return [backup.occasion for backup in shelf.backups()]


def test_each_published_round_gets_one_backup_however_many_processes_look(run, monkeypatch):
    made, make = [], making.make
    monkeypatch.setattr(making, "make", lambda file: made.append(file) or make(file))

    def tend(archivist):
        with closing(connection):
            archivist.tend()

    a_draft(a_tournament())
    Archivist().tend()
    assert made == []
    tournament = a_tournament(slug="march")
    for number in (1, 2):
        round_ = a_round(tournament)
        with ThreadPoolExecutor() as processes:
            list(processes.map(tend, [Archivist() for _ in range(3)]))
        finish(round_)
        Archivist().tend()
        assert (len(made), made[-1].name.endswith(f"-march-{number}.backup")) == (number, True)

    run("restore", made[0])
    assert Round.objects.published().count() == 1


def test_burst_of_rounds_pushes_out_only_rounds_whatever_the_clock_says():
    shelf.create()
    tomorrow = timezone.now() + timedelta(days=1)
    upgrade = shelf.place(Occasion.UPGRADE, tomorrow - timedelta(days=400))
    rounds = [shelf.place(Occasion.ROUND, tomorrow, str(number)) for number in range(25)]
    abandoned, own = shelf.folder() / f"{scratch.PREFIX}x", shelf.folder() / "mine.backup"
    abandoned.mkdir()
    for age, file in enumerate([*rounds, upgrade, own]):
        file.touch()
        os.utime(file, (0, tomorrow.timestamp() - age))
    os.utime(abandoned, (0, 0))

    Round.objects.filter(pk=a_round(a_tournament()).pk).update(published_at=tomorrow)
    a_round(a_tournament(slug="march"))
    Archivist().tend()

    (new,) = shelf.folder().glob("*march*")
    assert set(shelf.folder().glob("*.backup")) == {new, *rounds[:19], upgrade, own}
    assert not abandoned.exists()


def aged(file, days):
    os.utime(file, (0, (timezone.now() - timedelta(days=days)).timestamp()))
    return file


def test_backup_goes_after_thirty_days_whatever_it_was_made_for():
    shelf.create()
    files = [shelf.place(occasion, timezone.now()) for occasion in Occasion]
    for file in files:
        file.touch()
        aged(file, 31)
    aged(files[1], 29)
    Archivist().tend()
    assert [backup.file for backup in shelf.backups()] == [files[1]]


def test_laptop_that_was_off_for_a_year_keeps_its_backup_until_it_has_a_new_one(room_for, tmp_path):
    a_round(a_tournament())
    Team.objects.update(email="resi@post.example")
    Archivist().tend()
    (old,) = shelf.backups()
    aged(old.file, 365)
    then = timezone.now() - timedelta(days=365)
    Round.objects.update(published_at=then)
    Tournament.objects.update(date=then.date())

    with room_for(100_000):
        Archivist().tend()
    assert occasions() == [Occasion.ROUND]
    Archivist().tend()
    Archivist().tend()

    assert occasions() == [Occasion.RENEWAL]
    archive.read(shelf.backups()[0].file, tmp_path / "unpacked")
    assert b"resi@post.example" not in (tmp_path / "unpacked").read_bytes()


def test_backup_that_would_fill_the_disk_is_not_begun(monkeypatch, data_dir):
    a_round(a_tournament())
    disk = shutil.disk_usage(data_dir)._replace(free=making.SPARE_BYTES + 1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: disk)
    with CaptureQueriesContext(connection) as queries:
        (archivist := Archivist()).tend()
    assert "is full" in making.explain(archivist.failure, data_dir)
    assert not any(query["sql"].startswith(("VACUUM", "SET TRANSACTION")) for query in queries)
    assert occasions() == []


def test_what_a_killed_restore_left_is_swept_but_not_the_folder_of_one_at_work(data_dir):
    left, in_use = (data_dir / f"{scratch.PREFIX}{name}" for name in "ab")
    for folder in (left, in_use):
        folder.mkdir()
        (folder / archive.DATABASE).touch()
    aged(left, 1)
    Archivist().tend()
    assert (left.exists(), in_use.exists()) == (False, True)


def test_database_is_saved_as_it_was_before_a_migration(behind, tmp_path):
    before = schema.applied()
    database.back_up_before_migrating()  # As by a start that failed afterwards.
    database.prepare()
    database.prepare()

    (backup,) = shelf.backups()
    assert (backup.occasion, schema.pending()) == (Occasion.UPGRADE, set())
    assert archive.read(backup.file, tmp_path / "unpacked").migrations == before


def test_with_no_room_for_its_backup_a_migration_is_not_begun(behind, room_for):
    with room_for(100_000), pytest.raises(CommandError, match=r"waits for a backup.* is full"):
        database.prepare()
    assert (schema.pending(), occasions()) == ({("sessions", "0001_initial")}, [])


def test_owner_is_told_of_a_failing_backup_until_it_has_been_made(room_for, monkeypatch, caplog):
    monkeypatch.setattr(automatic.archivist, "failure", None)
    owner, organizer = signed_in(ensure_owner()), signed_in(account := an_account())
    a_round(a_tournament(by=account))
    desk = "/admin/tournament/tournament/"
    with room_for(100_000):
        automatic.archivist.tend()
        automatic.archivist.tend()
        assert "is full; make room" in owner.post(PAGE, follow=True).text
    assert caplog.text.count("No backup was made") == 1
    assert "The automatic backup is failing." in owner.get(desk).text
    assert "ist voll" in owner.get(desk, headers={"accept-language": "de"}).text
    assert "is failing" not in organizer.get(desk).text

    automatic.archivist.tend()
    assert "is failing" not in owner.get(desk).text
    assert occasions() == [Occasion.ROUND]


def test_owner_downloads_a_backup_of_now_and_those_that_are_kept(tmp_path):
    owner = signed_in(ensure_owner())
    assert "None yet." in owner.get(PAGE).text
    a_round(a_tournament())
    Archivist().tend()

    download = owner.post(PAGE, follow=True)

    assert download["Content-Disposition"].startswith('attachment; filename="hauptschlag-')
    assert "no-store" in download["Cache-Control"]
    (tmp_path / "downloaded").write_bytes(download.content)
    assert archive.read(tmp_path / "downloaded", tmp_path / "db").migrations == schema.applied()
    assert occasions() == [Occasion.DOWNLOAD, Occasion.ROUND]
    for backup in shelf.backups():
        assert f'href="{PAGE}{backup.file.name}"' in owner.get(PAGE).text
        assert owner.get(PAGE + backup.file.name).content == backup.file.read_bytes()
    for name in ("round-1.backup", ".lock", "..%5Csecret_key"):
        assert "no longer kept" in owner.get(PAGE + name, follow=True).text


def test_nobody_but_the_owner_gets_a_backup(client):
    organizer = signed_in(account := an_account())
    a_round(a_tournament(by=account))
    Archivist().tend()
    (backup,) = shelf.backups()
    for visitor, status in (organizer, 403), (client, 302):
        answers = visitor.get(PAGE), visitor.post(PAGE), visitor.get(PAGE + backup.file.name)
        assert [answer.status_code for answer in answers] == [status] * 3
    assert shelf.backups() == [backup]
    assert PAGE not in organizer.get("/admin/", follow=True).text
