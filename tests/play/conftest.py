import pytest

from play.bus import site_bus
from tests.play.process import Process


@pytest.fixture
def new_process(transactional_db):
    """Start the sockets' side of a server inside the test, on the test's database."""
    started = []

    def new_process(bus=site_bus):
        started.append(Process(bus))
        return started[-1]

    yield new_process
    for process in started:
        process.stop()


@pytest.fixture
def site(new_process):
    return new_process()
