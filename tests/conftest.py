import shutil

import pytest
from django.conf import settings
from django.utils import translation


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
