"""A full disk, with no need for root."""

import sys
from contextlib import contextmanager

import pytest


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
