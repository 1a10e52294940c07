"""Whether what the site rests on answers."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

PATIENCE_SECONDS = 3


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
    import redis  # A site of one process saves its time and memory.

    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_timeout=PATIENCE_SECONDS, retry=None
        ) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        return str(error).rstrip(".")
    return None
