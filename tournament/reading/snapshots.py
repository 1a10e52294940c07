"""Transactions that only read."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import connection, transaction

from tournament.typed_text import tidy as tidy


@contextmanager
def only_reading() -> Iterator[None]:
    """A transaction that writes nothing. On SQLite it sees one moment, and holds up no move."""
    sqlite: Any = connection if connection.vendor == "sqlite" else None
    with ExitStack() as stack:
        if sqlite and not connection.in_atomic_block:
            connection.ensure_connection()  # Connecting sets the mode.
            stack.callback(setattr, sqlite, "transaction_mode", sqlite.transaction_mode)
            sqlite.transaction_mode = "DEFERRED"
        with transaction.atomic():
            yield


@contextmanager
def one_moment() -> Iterator[None]:
    """Like `only_reading`, and on PostgreSQL too every query sees the same moment."""
    must_ask = connection.vendor == "postgresql" and not connection.in_atomic_block
    with only_reading():
        if must_ask:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield
