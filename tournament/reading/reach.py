"""Whether phones reach the site, and whether the codes on paper still lead to it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self
from urllib.parse import urlsplit

from django.utils import timezone

from tournament.models import Address, Tournament

THIS_MACHINE_ONLY = ("localhost", "127.0.0.1", "::1")
# Many networks give out the same addresses, so last week's test at home says nothing of the hall.
TEST_LASTS = timedelta(hours=6)


def is_this_machine_only(url: str) -> bool:
    return urlsplit(url).hostname in THIS_MACHINE_ONLY


@dataclass(frozen=True)
class Reach:
    url: str
    phone_arrived_at: datetime | None
    # The sheets whose codes name another address.
    outdated: list[Address]

    @classmethod
    def of(cls, tournament: Tournament, url: str) -> Self:
        """`url` is what codes made now would name."""
        arrived, outdated = None, []
        for address in tournament.addresses.all():
            if address.use == Address.Use.PHONE_TEST:
                is_good = address.url == url and timezone.now() - address.used_at < TEST_LASTS
                arrived = address.used_at if is_good else None
            elif address.url != url and not all(map(is_this_machine_only, (url, address.url))):
                outdated.append(address)
        return cls(url, arrived, outdated)

    @property
    def is_this_machine_only(self) -> bool:
        return is_this_machine_only(self.url)
