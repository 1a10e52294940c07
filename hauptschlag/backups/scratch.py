"""The SQLite file of a backup while it is being made or restored."""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from hauptschlag.environment import SQLITE

PREFIX = ".hauptschlag-unfinished-"
ABANDONED_AFTER_SECONDS = 60 * 60
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


@contextmanager
def folder(within: Path) -> Iterator[Path]:
    """On the disk where its files are to end up, so that renaming puts them there."""
    sweep(within)
    with TemporaryDirectory(prefix=PREFIX, dir=within, ignore_cleanup_errors=True) as name:
        yield Path(name)


def sweep(within: Path) -> None:
    """Removes what a killed process has left there, which may be a whole database."""
    for unfinished in within.glob(f"{PREFIX}*"):
        with suppress(OSError):
            if unfinished.stat().st_mtime < time.time() - ABANDONED_AFTER_SECONDS:
                shutil.rmtree(unfinished)


def home() -> Path:
    """Where a backup is unpacked."""
    database = connections[DEFAULT_DB_ALIAS]
    is_sqlite = database.vendor == "sqlite"
    return Path(database.settings_dict["NAME"]).parent if is_sqlite else Path(settings.DATA_DIR)


def settle(file: Path) -> None:
    """A rename outlasts a power cut only once its folder is on the disk."""
    if sys.platform != "win32":
        with suppress(OSError):  # Not every file system can, and the file is in place by now.
            descriptor = os.open(file.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


@contextmanager
def opened(file: Path, alias: str = "scratch") -> Iterator[BaseDatabaseWrapper]:
    """Under that alias, for this thread alone."""
    options = {"init_command": "PRAGMA journal_mode=MEMORY"}
    config = {"ENGINE": SQLITE, "NAME": str(file), "OPTIONS": options}
    database = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: config})[alias]
    usual = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
        if usual:
            connections[alias] = usual


def is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as database:
            return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def is_damage(error: BaseException) -> bool:
    # The lowest byte is the kind of error, and the others tell its cases apart.
    return getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF in DAMAGE
