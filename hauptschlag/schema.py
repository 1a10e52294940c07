"""Which migrations a database has had, set against those that this version knows."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

# An app's label, and the migration's name.
Migration = tuple[str, str]


def applied() -> frozenset[Migration]:
    """None in a database that is still empty."""
    return frozenset(MigrationRecorder(connection).applied_migrations())


def pending() -> set[Migration]:
    loader = MigrationLoader(connection)
    return set(loader.graph.nodes) - set(loader.applied_migrations)


def is_newer(migrations: Iterable[Migration]) -> bool:
    loader = MigrationLoader(None)
    squashed = {old for migration in loader.replacements.values() for old in migration.replaces}
    return bool(set(migrations) - loader.disk_migrations.keys() - squashed)
