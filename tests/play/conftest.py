import time
from random import Random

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


class Hands:
    """The hands of the tables' clock. They stand still until a test turns them."""

    def __init__(self, site):
        self._site, self.now = site, time.time()

    def turn(self, seconds):
        self.now += seconds
        for table in list(self._site.host.tables.values()):
            self._site.loop.call_soon_threadsafe(table.changed.set)


@pytest.fixture
def hands(site, monkeypatch):
    hands = Hands(site)
    monkeypatch.setattr("play.clock.now", lambda: hands.now)
    return hands


@pytest.fixture
def same_chance(monkeypatch):
    """The same shuffles and rolls each time. A Maschine would end a hand before it has begun."""
    for source in ("play.host.chance", "play.match_tables.SystemRandom"):
        monkeypatch.setattr(source, lambda: Random(1))
