import os
from concurrent.futures import BrokenExecutor

import pytest

from play.games import HOSTINGS
from play.games.hosting import Terms
from tournament.workers.pool import Pool


@pytest.fixture
def run(site):
    pool = Pool()
    yield lambda *call: site.run(pool.run(*call))
    pool.close()


def test_work_goes_on_after_a_worker_has_died(run):
    with pytest.raises(BrokenExecutor):
        run(os._exit, 1)
    assert run(os.getpid) != os.getpid()


def test_a_worker_thinks_without_django(run):
    for hosting in HOSTINGS.values():
        run(hosting(Terms(60, 120, 30, 6)).may_pause, "roll")
    assert not run(eval, "'django' in __import__('sys').modules")
