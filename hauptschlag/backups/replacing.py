"""Swaps the site's database for the content of an SQLite file, and keeps the one that it had."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db import Error as DatabaseError
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from hauptschlag import schema
from hauptschlag.backups import making, scratch, shelf
from hauptschlag.backups.copying import copy_database, models_of
from tournament.full_disk import is_full

# Beside an SQLite file, and part of it.
COMPANIONS = ("-wal", "-shm", "-journal")


class Schema(NamedTuple):
    """Of the PostgreSQL database."""

    name: str


def replace_with(copy: Path) -> Path | Schema | None:
    """Gives where the database of before is now, unless there was none."""
    return _on_sqlite(copy) if connection.vendor == "sqlite" else _on_postgresql(copy)


def _on_sqlite(copy: Path) -> Path | None:
    file = Path(connection.settings_dict["NAME"])
    if not file.exists() or not scratch.is_sound(file) or not schema.applied():
        return _rename_into_place(copy, file)
    # One transaction, which also works while another program has the file open.
    with _kept_on_the_shelf() as kept, closing(sqlite3.connect(copy)) as source:
        connection.ensure_connection()
        source.backup(connection.connection)
    return kept


def _rename_into_place(copy: Path, file: Path) -> Path | None:
    connection.close()
    aside = file.with_name(f"{file.stem}-replaced-{_stamp()}{file.suffix}")
    with ExitStack() as undo:
        for ending in (*COMPANIONS, ""):
            if (part := Path(f"{file}{ending}")).exists():
                undo.callback(part.rename(f"{aside}{ending}").rename, part)
        copy.rename(file)
        undo.pop_all()
    scratch.settle(file)
    return aside if aside.exists() else None


def _on_postgresql(copy: Path) -> Path | Schema | None:
    with ExitStack() as stack:
        site, tables = connections[DEFAULT_DB_ALIAS], _our_tables()
        kept: Path | Schema | None = None
        if tables:
            kept = _keep_if_readable(stack) or Schema(f"replaced_{_stamp().replace('-', '_')}")
        with scratch.opened(copy) as source, transaction.atomic(), connection.cursor() as cursor:
            if isinstance(kept, Schema):
                cursor.execute(f"CREATE SCHEMA {kept.name}")
                for table in tables:
                    cursor.execute(f"ALTER TABLE {table} SET SCHEMA {kept.name}")
            elif kept:
                saved = [model._meta.db_table for model in models_of(site)]
                cursor.execute(f"DROP TABLE {', '.join(map(site.ops.quote_name, saved))}")
            copy_database(source, site)
    return kept


def _keep_if_readable(stack: ExitStack) -> Path | None:
    """This version cannot copy tables that a newer one has made, nor any that are damaged."""
    try:
        if (migrations := schema.applied()) and not schema.is_newer(migrations):
            return stack.enter_context(_kept_on_the_shelf())
    except (DatabaseError, making.DatabaseDamaged) as error:
        if is_full(error):
            raise
    return None


def _our_tables() -> list[str]:
    """Quoted. By their names, as this version may not know them all."""
    labels = {"django", *apps.app_configs}
    if MigrationRecorder(connection).has_table():
        labels |= {app for app, _name in schema.applied()}
    prefixes = tuple(f"{label}_" for label in labels)
    tables = connection.introspection.table_names()
    return [connection.ops.quote_name(table) for table in tables if table.startswith(prefixes)]


@contextmanager
def _kept_on_the_shelf() -> Iterator[Path]:
    shelf.create()
    file = shelf.place(shelf.Occasion.RESTORE, timezone.now(), token_hex(2))
    making.make(file)
    try:
        yield file
    except Exception:  # After a Ctrl-C it stays, as the swap may have been committed.
        file.unlink()
        raise
    shelf.tidy(sparing=file)


def _stamp() -> str:
    return f"{timezone.now():%Y%m%d-%H%M%S}-{token_hex(2)}"
