"""A backup's file: a zip of a manifest and an SQLite database.

Every later version must read what this one writes. A change that an older reader would get wrong
takes the next `FORMAT`, and the reader keeps the earlier ones.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import CommandError
from django.utils.translation import gettext as _

from hauptschlag import schema
from hauptschlag.program import PROGRAM
from tournament.full_disk import is_full

KIND, FORMAT = "hauptschlag-backup", 1
MANIFEST, DATABASE = "manifest.json", "database.sqlite3"
LONGEST_MANIFEST = 1024 * 1024
# A zip begins with its first member's name, at this offset.
FIRST_NAME = slice(30, 30 + len(MANIFEST))
CHUNK = 1024 * 1024


@dataclass(frozen=True)
class Manifest:
    version: str
    made_at: datetime
    migrations: frozenset[schema.Migration]
    secret_key: str


class Foreign(CommandError):
    def __init__(self, file: Path) -> None:
        message = _(
            "%(file)s is no backup of Hauptschlag; choose a file that “%(program)s backup” or the"
            " site has made."
        )
        super().__init__(message % {"file": file, "program": PROGRAM})


class Damaged(CommandError):
    def __init__(self, file: Path) -> None:
        message = _("The backup %(file)s is damaged or cut short; copy it again, or take another.")
        super().__init__(message % {"file": file})


class Newer(CommandError):
    def __init__(self, file: Path) -> None:
        message = _(
            "The backup %(file)s comes from a newer version of Hauptschlag;"
            " install that version or a later one."
        )
        super().__init__(message % {"file": file})


def write(file: Path, manifest: Manifest, database: Path) -> None:
    """To a new file, which is on the disk when this returns."""
    content = {
        "kind": KIND,
        "format": FORMAT,
        "version": manifest.version,
        "made_at": manifest.made_at.isoformat(),
        "migrations": sorted(manifest.migrations),
        "secret_key": manifest.secret_key,
        "sha256": _digest(database),
    }
    file.touch(mode=0o600, exist_ok=False)
    with file.open("wb") as stream:
        with ZipFile(stream, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, json.dumps(content, indent=1))
            with database.open("rb") as source, archive.open(DATABASE, "w", force_zip64=True) as to:
                shutil.copyfileobj(source, to, CHUNK)
        stream.flush()
        os.fsync(stream.fileno())


def read(file: Path, database: Path) -> Manifest:
    """Check the backup, and unpack its database to a new file."""
    if not _looks_like_one(file):
        raise Foreign(file)
    with _any_fault_as_damage(file), ZipFile(file) as archive:
        content = _content(archive)
        manifest = _manifest(file, content)
        database.touch(mode=0o600, exist_ok=False)
        with archive.open(DATABASE) as source, database.open("wb") as to:
            shutil.copyfileobj(source, to, CHUNK)
            to.flush()
            os.fsync(to.fileno())  # It may be renamed into the site's place.
        if _digest(database) != content["sha256"]:
            raise Damaged(file)
    return manifest


def is_one(file: Path) -> bool:
    """By its own word. Other programs' zips have a manifest.json too."""
    try:
        with _any_fault_as_damage(file), ZipFile(file) as archive:
            return bool(_content(archive)["kind"] == KIND)
    except Damaged:
        return False


def _content(archive: ZipFile) -> Any:
    with archive.open(MANIFEST) as member:
        return json.loads(member.read(LONGEST_MANIFEST))


def _looks_like_one(file: Path) -> bool:
    """Even if it is cut short, or was unpacked and packed again in another order."""
    with file.open("rb") as stream:
        head = stream.read(FIRST_NAME.stop + len(DATABASE))
    return head[FIRST_NAME.start :].startswith((MANIFEST.encode(), DATABASE.encode()))


def _manifest(file: Path, content: Any) -> Manifest:
    if not isinstance(content, dict) or content.get("kind") != KIND:
        raise Foreign(file)
    if content["format"] > FORMAT:
        raise Newer(file)
    migrations = frozenset((app, name) for app, name in content["migrations"])
    if schema.is_newer(migrations):
        raise Newer(file)
    match content:
        case {"version": str(version), "made_at": str(made_at), "secret_key": str(key)} if key:
            return Manifest(version, datetime.fromisoformat(made_at).astimezone(), migrations, key)
    raise Damaged(file)


@contextmanager
def _any_fault_as_damage(file: Path) -> Iterator[None]:
    """Depending on the byte, `zipfile` raises some ten kinds of error, `OSError` among them."""
    try:
        yield
    except Exception as error:
        if isinstance(error, CommandError) or is_full(error):
            raise
        raise Damaged(file) from error


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
