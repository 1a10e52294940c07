from io import StringIO

import pytest
from django.core.management import call_command

from tests.disk import room_for  # noqa: F401 (a fixture)


@pytest.fixture
def data_dir(settings, tmp_path, transactional_db):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    return settings.DATA_DIR


@pytest.fixture
def run(data_dir):
    """A command in this process; gives what it printed."""

    def run(*arguments):
        call_command(*map(str, arguments), stdout=(printed := StringIO()))
        return printed.getvalue()

    return run
