"""A commit must wait for the disk. SIGKILL cannot show that, so these read the setting."""

import psycopg
import pytest
from django.db import connection
from psycopg import sql

from hauptschlag import database
from tests.builders import a_match
from tests.play.conftest import new_process  # noqa: F401 (fixture)
from tests.play.players import due, make


def asked_of_the_writer(start, *statements):
    """On the connection that has just stored a move."""
    site, answers = start(), []
    players = site.sit_down(a_match(live=True))
    make(players, *due(players))

    def ask():
        assert connection.connection is not None, "the writer keeps its connection"
        with connection.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)
                answers.append(cursor.fetchone()[0])

    site.run(site.host.writer.run(ask))
    return answers


@pytest.mark.only_on("sqlite")
def test_the_writer_has_sqlite_sync_its_log_at_every_commit(new_process):  # noqa: F811
    pragmas = ("PRAGMA journal_mode", "PRAGMA synchronous", "PRAGMA fullfsync")
    full = 2

    assert asked_of_the_writer(new_process, *pragmas) == ["wal", full, 1]


@pytest.fixture
def hasty_database(transactional_db):
    """One whose own default is not to wait."""
    alter = sql.SQL("ALTER DATABASE {} ").format(sql.Identifier(connection.settings_dict["NAME"]))
    with database.own_connection() as administrator:
        administrator.execute(alter + sql.SQL("SET synchronous_commit = off"))
        database.disconnect()
        yield
        administrator.execute(alter + sql.SQL("RESET synchronous_commit"))


@pytest.mark.only_on("postgresql")
def test_the_writer_waits_for_postgresqls_disk_whatever_the_default(hasty_database, new_process):  # noqa: F811
    with psycopg.connect(**connection.get_connection_params() | {"options": ""}) as plain:
        assert plain.execute("SHOW synchronous_commit").fetchone() == ("off",)

    assert asked_of_the_writer(new_process, "SHOW synchronous_commit") == ["on"]
