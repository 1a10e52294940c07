import gc
import shutil
import signal

import pytest
from django.conf import settings
from django.db import connection
from django.utils import translation

from tests.inbox import inbox, mail_socket  # noqa: F401 (fixtures)
from tests.server import new_site, server  # noqa: F401 (fixtures)

MARKERS_BY_FIXTURE = {"browser": "browser", "new_site": "server"}
DATABASE_FIXTURES = {"db", "transactional_db", "new_site"}


def pytest_configure():
    """A run in the background ignores Ctrl-C, and so would the programs that tests send it to."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark each test by what it uses, so that `-m` can pick without anyone keeping count."""
    items[:] = filter(_fits_the_database, items)
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        for fixture in fixtures & MARKERS_BY_FIXTURE.keys():
            item.add_marker(MARKERS_BY_FIXTURE[fixture])
        if fixtures & DATABASE_FIXTURES or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_collection_finish():
    """Otherwise each garbage collection walks every test and all that they have imported."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 10)


def _fits_the_database(item):
    marker = item.get_closest_marker("only_on")
    return marker is None or marker.args == (connection.vendor,)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Keep the test database's folder for as long as the database."""
    settings.DATA_DIR.mkdir(mode=0o700, exist_ok=True)
    yield
    shutil.rmtree(settings.DATA_DIR, ignore_errors=True)


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active, and the next test would inherit it."""
    yield
    translation.deactivate()
