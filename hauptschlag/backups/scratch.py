"""The SQLite file of a backup while it is being made or restored."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from hauptschlag.environment import SQLITE

PREFIX = ".hauptschlag-unfinished-"
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


@contextmanager
def folder(within: Path) -> Iterator[Path]:
    """On the disk where its files are to end up, so that renaming puts them there."""
    with TemporaryDirectory(prefix=PREFIX, dir=within, ignore_cleanup_errors=True) as name:
        yield Path(name)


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
