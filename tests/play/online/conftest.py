from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.tournament.timetable.clocks import berlin
from tournament.steward import LONGEST_GAP, Steward


class Days:
    """Django's clock, and a steward who has been on duty for as long as it has run."""

    def __init__(self):
        self.now = berlin("2027-03-20 12:00")

    def restart(self, at=None):
        """The site comes up, having been down until then."""
        self.now = berlin(at) if at else self.now
        self.steward = Steward()

    def until(self, local):
        """He looks in at both ends of the wait, which is when anything can happen."""
        self.steward.tend()
        self.now = berlin(local)
        self.steward._last_seen = timezone.now() - LONGEST_GAP + timedelta(seconds=1)
        self.steward.tend()


@pytest.fixture
def days(monkeypatch, transactional_db):
    days = Days()

    class AnyDatetime(type):
        def __instancecheck__(cls, value):
            return isinstance(value, datetime)

    # Not `timezone.now` itself, of which the models' defaults hold the original.
    class Turned(datetime, metaclass=AnyDatetime):
        @classmethod
        def now(cls, tz=None):
            return days.now.astimezone(tz)

    monkeypatch.setattr("django.utils.timezone.datetime", Turned)
    days.restart()
    return days


@pytest.fixture(autouse=True)
def _no_fault_is_swallowed(caplog):
    yield
    assert [each.exc_text for each in caplog.get_records("call") if each.exc_info] == []
