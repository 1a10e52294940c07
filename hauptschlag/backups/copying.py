"""Copies a database between SQLite and PostgreSQL.

The tables are those that the source's own migrations describe, whatever today's models say.
"""

from itertools import islice

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

ROWS_AT_ONCE = 2000


def copy_database(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Into one that lacks these tables, in one transaction."""
    models = models_of(source)
    # Foreign keys and indexes are made on leaving, so the order of the tables does not matter.
    with target.schema_editor() as editor:
        for model in models:
            if not model._meta.auto_created:
                editor.create_model(model)
        for model in models:
            _copy_rows(model, source, target)
            # From the counter and not from the rows: a deleted row's id must not come again.
            if model._meta.auto_field and (last_id := _last_id(model, source)):
                _count_on_from(last_id, model, target)


def models_of(database: BaseDatabaseWrapper) -> list[type[Model]]:
    loader = MigrationLoader(database)
    applied = [node for node in loader.graph.nodes if node in loader.applied_migrations]
    apps = loader.graph.make_state(applied, real_apps=loader.unmigrated_apps).apps
    models = [MigrationRecorder.Migration, *apps.get_models(include_auto_created=True)]
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def _copy_rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    fields, quote = model._meta.local_concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    )
    with target.cursor() as cursor:
        while some := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, some)


def _last_id(model: type[Model], database: BaseDatabaseWrapper) -> int | None:
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sequence = "pg_get_serial_sequence(%s, %s)"
            cursor.execute(f"SELECT pg_sequence_last_value({sequence})", [table, column])
        last_id: int | None = cursor.fetchone()[0]
    return last_id


def _count_on_from(last_id: int, model: type[Model], database: BaseDatabaseWrapper) -> None:
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])
        else:
            sequence = "pg_get_serial_sequence(%s, %s)"
            cursor.execute(f"SELECT setval({sequence}, %s)", [table, column, last_id])
