"""Lets a server process start only beside others that it can make one site with."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from hauptschlag import data_folder, database
from hauptschlag.health import redis_has_listeners

if TYPE_CHECKING:
    from psycopg import Connection

# A process that has just been stopped needs a moment to let go.
PATIENCE_SECONDS = 2
# One that has just been admitted needs one to subscribe.
JOINING_SECONDS = 8
CHECK_SECONDS = 2
# Each process holds a shared advisory lock: this number, and its key's mark or else `NO_REDIS`.
SERVING = int.from_bytes(b"Watt")
NO_REDIS = 0
MARKS_HELD = """
    SELECT objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND classid = %s::oid AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@contextmanager
def admitted() -> Iterator[None]:
    """Hold this for as long as the process serves. It ends with the process, however that does."""
    with _alone_on_sqlite() if connection.vendor == "sqlite" else _among_equals():
        yield


@contextmanager
def absent() -> Iterator[None]:
    """No process serves this database while this is held, and none starts."""
    refusal = CommandError(
        _("Hauptschlag is serving this database, so nothing was changed; stop it, and try again.")
    )
    if connection.vendor == "sqlite":
        try:
            held = _serving_lock().acquire()
        except Timeout:
            raise refusal from None
        with held, data_folder.lock(settings.DATA_DIR):
            yield
        return
    with database.exclusively(), database.own_connection() as asker:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while asker.execute(MARKS_HELD, [SERVING]).fetchone():
            if time.monotonic() > deadline:
                raise refusal
            time.sleep(0.1)
        yield


def _serving_lock() -> FileLock:
    return FileLock(f"{connection.settings_dict['NAME']}.serving", PATIENCE_SECONDS, mode=0o600)


@contextmanager
def _alone_on_sqlite() -> Iterator[None]:
    try:
        held = _serving_lock().acquire()
    except Timeout:
        raise CommandError(
            _(
                "Another Hauptschlag is serving this data already, and the two could not hear each"
                " other; stop it, or give both PostgreSQL and Redis by DATABASE_URL and REDIS_URL."
            )
        ) from None
    with held:
        yield


@contextmanager
def _among_equals() -> Iterator[None]:
    mark = _mark()
    with database.exclusively():
        holder = database.own_connection()
        deadline = time.monotonic() + (JOINING_SECONDS if settings.REDIS_URL else PATIENCE_SECONDS)
        while objection := _objection(mark, holder):
            if time.monotonic() > deadline:
                holder.close()
                raise CommandError(objection)
            time.sleep(0.1)
        _hold(mark, holder)
    ended = Event()
    Thread(target=_keep, args=[mark, holder, ended], name="siblings", daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _mark() -> int:
    if not settings.REDIS_URL:
        return NO_REDIS
    return 1 + int.from_bytes(hashlib.sha256(settings.SECRET_KEY.encode()).digest()[:3])


def _objection(mark: int, holder: "Connection[Any]") -> str | None:
    others = {other for (other,) in holder.execute(MARKS_HELD, [SERVING])}
    if others and NO_REDIS in {mark, *others}:
        return _(
            "Another Hauptschlag is serving this database already, and without Redis the two could"
            " not hear each other; stop it, or start both with the same REDIS_URL."
        )
    if others - {mark}:
        return _(
            "Another Hauptschlag is serving this database with a different secret key; give every"
            " process the same HAUPTSCHLAG_SECRET_KEY."
        )
    if others and not redis_has_listeners():
        return _(
            "Another Hauptschlag is serving this database, but is not to be heard on this Redis;"
            " give every process the same REDIS_URL."
        )
    return None


def _hold(mark: int, holder: "Connection[Any]") -> None:
    # Or else a machine that lost power would hold its lock for two hours.
    holder.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5")
    holder.execute("SELECT pg_advisory_lock_shared(%s::int, %s::int)", [SERVING, mark])


def _keep(mark: int, holder: "Connection[Any]", ended: Event) -> None:
    """A restart of PostgreSQL forgets the lock, and leaves the pool full of dead connections."""
    while not ended.wait(CHECK_SECONDS):
        with suppress(Exception):
            if holder.closed:
                holder = database.own_connection()
                _hold(mark, holder)
                database.renew_pool()
            holder.execute("SELECT 1")
    holder.close()
