"""Tables play flat out on PostgreSQL and Redis: at one server process, then at several."""

from contextlib import ExitStack

import psycopg

from benchmarks.live import Spoiled, hall, report
from benchmarks.live.measuring import Measurement, Window, play_and_measure
from benchmarks.live.site import Plan, new_site
from benchmarks.live.table import Rhythm
from checks import postgresql, redis


def run(tables: int, window: Window, rhythm: Rhythm, processes: int) -> None:
    one = _measure(1, tables, window._replace(profile=None), rhythm)
    report.describe("1 process", one)
    several = _measure(processes, tables, window, rhythm)
    report.describe(f"{processes} processes", several)
    print(
        f"{processes} processes over 1: {several.rate / one.rate:.2f} times the moves a second,"
        f" {several.cpu_per_move / one.cpu_per_move:.2f} times the server CPU a move"
    )


def _measure(processes: int, tables: int, window: Window, rhythm: Rhythm) -> Measurement:
    postgresql_programs, redis_program = postgresql.find_programs(), redis.find_program()
    if postgresql_programs is None or redis_program is None:
        raise Spoiled("This needs PostgreSQL's `initdb` and `redis-server`; install them.")
    with ExitStack() as stack:
        database_url = stack.enter_context(postgresql.running(postgresql_programs)).url
        _make_durable(database_url)
        redis_url = stack.enter_context(redis.running(redis_program)).url
        site = stack.enter_context(new_site(DATABASE_URL=database_url, REDIS_URL=redis_url))
        _owner, (tournament,) = site.arrange(Plan(tables))
        servers = [stack.enter_context(site.served()) for _process in range(processes)]
        seated = hall.tables_at([server.port for server in servers], tournament.sockets, rhythm)
        result = hall.run(play_and_measure(seated, servers, window))
        with psycopg.connect(database_url) as database:
            if database.execute("SHOW fsync").fetchone() != ("on",):
                raise Spoiled("PostgreSQL ran without fsync.")
    return result


def _make_durable(url: str) -> None:
    """The tests' PostgreSQL does not wait for the disk."""
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("ALTER SYSTEM SET fsync = on")
        database.execute("SELECT pg_reload_conf()")
