import sys
from contextlib import contextmanager
from io import StringIO

import pytest
from django.core.management import call_command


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


@pytest.fixture
def room_for():
    """No file of a process can grow beyond so many bytes, which fails a write as a quota does."""
    if sys.platform != "linux":
        pytest.skip("Only Linux can limit the file size of another process.")
    import resource

    @contextmanager
    def room_for(size, pid=0):
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)

    return room_for
