from datetime import timedelta
from itertools import count
from random import Random

import pytest
from django.utils import timezone

from tests.play.conftest import hands, new_process, site  # noqa: F401 (fixtures)
from tests.rights.world import World


@pytest.fixture
def later(monkeypatch):
    """Stops the clock, and returns a function that turns it on."""
    moments = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))


@pytest.fixture
def world(site, hands, settings, monkeypatch, tmp_path):  # noqa: F811
    seeds = count()
    monkeypatch.setattr("play.host.chance", lambda: Random(next(seeds)))
    settings.DATA_DIR, settings.EMAIL_HOST = tmp_path, "kept in memory by the tests' backend"
    return World(site)
