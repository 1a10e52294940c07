"""Whether what the site rests on answers."""

import logging
import time
from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

if TYPE_CHECKING:
    from redis import Redis

logger = logging.getLogger(__name__)

HEALTH_PATH = "/health"
PATIENCE_SECONDS = 3


def failing() -> list[str]:
    """Asked in threads, since psycopg waits without end for a server that has only frozen."""
    questions = {"database": database_fault, "redis": redis_fault}
    faults: dict[str, str | None] = dict.fromkeys(questions, "no answer")

    def ask(name: str, question: Callable[[], str | None]) -> None:
        try:
            faults[name] = question()
        finally:
            connection.close()

    threads = [Thread(target=ask, args=each, daemon=True) for each in questions.items()]
    deadline = time.monotonic() + PATIENCE_SECONDS
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(deadline - time.monotonic())
    found = {name: fault for name, fault in faults.items() if fault}
    for name, fault in found.items():
        logger.warning("The health check of %s failed: %s", name, fault)
    return list(found)


def database_fault() -> str | None:
    try:
        if pool := getattr(connection, "pool", None):
            # By the usual way, a monitor would wait for the pool's whole time-out.
            pool.open()
            with connection.wrap_database_errors, pool.connection(timeout=PATIENCE_SECONDS):
                pass
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM django_migrations")
    except DatabaseError as error:
        return type(error).__name__
    return None


def redis_fault() -> str | None:
    if not settings.REDIS_URL:
        return None
    from redis import RedisError

    try:
        with _redis() as client:
            client.ping()
    except (RedisError, ValueError) as error:
        return str(error).rstrip(".")
    return None


def redis_has_listeners() -> bool:
    """Whether any process of this site is subscribed."""
    with _redis() as client:
        return bool(client.pubsub_channels(f"{settings.REDIS_PREFIX}*"))


def _redis() -> "Redis":
    from redis import Redis  # A site of one process saves its time and memory.

    return Redis.from_url(
        settings.REDIS_URL,
        socket_connect_timeout=PATIENCE_SECONDS,
        socket_timeout=PATIENCE_SECONDS,
        retry=None,
    )
