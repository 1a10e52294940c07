from datetime import timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def later(monkeypatch):
    """Stops the clock, and returns a function that turns it on."""
    moments = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))
