"""Counts tries in the database, so that every process sees them and no restart forgets them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from tournament.models import Allowance
from tournament.rationing.rates import Rate

NO_WAIT = timedelta()


@dataclass(frozen=True)
class Ration:
    """Someone's tries at one rate."""

    key: str
    rate: Rate

    @classmethod
    def of(cls, rate: Rate, *whose: object) -> Self:
        return cls(salted_hmac("ration", repr(whose), algorithm="sha256").hexdigest(), rate)

    def wait(self, whole_at: datetime, now: datetime) -> timedelta:
        return timedelta(seconds=self.rate.wait(self._owed(whole_at, now), now=0))

    def spend(self, whole_at: datetime, now: datetime) -> datetime:
        return now + timedelta(seconds=self.rate.spend(self._owed(whole_at, now), now=0))

    def _owed(self, whole_at: datetime, now: datetime) -> float:
        """`whole_at`, in seconds from now."""
        owed, most = (whole_at - now).total_seconds(), self.rate.at_once * self.rate.seconds
        # Far more than tries can run up: a laptop's clock has been set back.
        return owed if owed < 2 * most else 0


def wait_for(rations: Sequence[Ration]) -> timedelta:
    """How long until each of them has a try."""
    rows = Allowance.objects.filter(key__in=[ration.key for ration in rations])
    whole_at, now = dict(rows.values_list("key", "whole_at")), timezone.now()
    return max(ration.wait(whole_at.get(ration.key, now), now) for ration in rations)


def take(rations: Sequence[Ration]) -> bool:
    """One try from each, or none from any."""
    if wait_for(rations):  # So that a flood of refused tries takes no lock.
        return False
    with transaction.atomic():
        rows = {ration: _locked(ration) for ration in _in_order(rations)}
        now = timezone.now()
        if any(ration.wait(row.whole_at, now) for ration, row in rows.items()):
            transaction.set_rollback(True)
            return False
        for ration, row in rows.items():
            row.whole_at = ration.spend(row.whole_at, now)
            row.save()
    return True


@transaction.atomic
def give_back(rations: Sequence[Ration]) -> None:
    for ration in _in_order(rations):
        row = Allowance.objects.filter(key=ration.key)
        row.update(whole_at=F("whole_at") - timedelta(seconds=ration.rate.seconds))
        row.filter(whole_at__lte=timezone.now()).delete()


def forget_whole() -> None:
    """Delete what no longer holds anyone back, and with it every trace of their address."""
    whole = Allowance.objects.filter(whole_at__lte=timezone.now())
    if whole.exists():
        with transaction.atomic():
            idle = whole.select_for_update(skip_locked=True).values("key")
            Allowance.objects.filter(key__in=idle).delete()


def _in_order(rations: Iterable[Ration]) -> list[Ration]:
    """Rows are always locked in one order, so that no two requests wait for each other."""
    return sorted(rations, key=lambda ration: ration.key)


def _locked(ration: Ration) -> Allowance:
    rows = Allowance.objects.select_for_update()
    return rows.get_or_create(key=ration.key, defaults={"whole_at": timezone.now()})[0]
