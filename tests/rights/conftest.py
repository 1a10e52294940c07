from datetime import timedelta

import pytest
from django.utils import timezone

from tests.play.conftest import hands, new_process, site  # noqa: F401 (fixtures)


@pytest.fixture(autouse=True)
def _without_static_files(settings):
    """Their middleware lists them all for each new client, and starts a loop for each request."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "servestatic" not in name]


@pytest.fixture
def later(monkeypatch):
    """Stops the clock, and returns a function that turns it on."""
    moments = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))
