import hashlib
import stat
import sys
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from hauptschlag.backups import archive
from tests.hauptschlag.backups.contents import repacked

MADE_AT = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)
MANIFEST = archive.Manifest("0.1.0", MADE_AT, frozenset({("sessions", "0001_initial")}), "a key")
CONTENT = hashlib.sha512(b"Brezn").digest() * 3


@pytest.fixture
def file(tmp_path):
    (tmp_path / "database").write_bytes(CONTENT)
    archive.write(tmp_path / "site.backup", MANIFEST, tmp_path / "database")
    return tmp_path / "site.backup"


def read(file):
    unpacked = file.with_name("unpacked")
    unpacked.unlink(missing_ok=True)
    return archive.read(file, unpacked), unpacked.read_bytes()


def test_backup_gives_back_what_was_put_in_and_is_for_its_user_alone(file):
    assert read(file) == (MANIFEST, CONTENT)
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_no_flipped_byte_changes_what_is_read(file, monkeypatch):
    monkeypatch.setattr("hauptschlag.schema.is_newer", lambda _migrations: False)  # It is slow.
    whole, refused = file.read_bytes(), 0
    for index, byte in enumerate(whole):
        file.write_bytes(whole[:index] + bytes([byte ^ 0xFF]) + whole[index + 1 :])
        try:
            assert read(file) == (MANIFEST, CONTENT)  # Such as a date in the zip's own headers.
        except (archive.Damaged, archive.Foreign):
            refused += 1
    assert refused > len(whole) / 2


def test_backup_that_is_cut_short_anywhere_is_refused(file):
    whole = file.read_bytes()
    for length in range(len(whole)):
        file.write_bytes(whole[:length])
        with pytest.raises(archive.Damaged if length > 50 else CommandError):
            read(file)


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"database": b"another"}, archive.Damaged),
        ({"format": "one"}, archive.Damaged),
        ({"migrations": None}, archive.Damaged),
        ({"made_at": "at supper"}, archive.Damaged),
        ({"secret_key": ""}, archive.Damaged),
        ({"kind": "browser extension"}, archive.Foreign),
        ({"format": 2, "migrations": None}, archive.Newer),
        ({"migrations": [["tournament", "9999_future"]]}, archive.Newer),
    ],
)
def test_sound_zip_with_other_content_is_refused_for_what_it_is(file, changes, refusal):
    with pytest.raises(refusal):
        read(repacked(file, **changes))


def test_backup_opens_with_unknown_keys_and_after_being_packed_again(file):
    again = file.with_name("again.zip")
    with ZipFile(repacked(file, note="from later")) as source, ZipFile(again, "w") as target:
        for name in reversed(source.namelist()):
            target.writestr(name, source.read(name))
    assert read(again) == (MANIFEST, CONTENT)
