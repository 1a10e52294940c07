"""Who sits where at a friendly, and how a browser is known again."""

import re
from collections.abc import Mapping

from play.models import Friendly, Guest

_SECRET = re.compile(r"[\w-]{22}", re.ASCII)


def free_seats(friendly: Friendly) -> list[int]:
    """A bot gives its seat up to a friend who comes late."""
    taken = {guest.seat for guest in friendly.guests.all()}
    return [seat for seat in range(friendly.seats) if seat not in taken]


def secret_in(cookies: Mapping[str, str]) -> str:
    secret = cookies.get(Guest.COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else ""


def guest_at(friendly_id: int, cookies: Mapping[str, str]) -> Guest | None:
    guests = Guest.objects.select_related("friendly").filter(secret=secret_in(cookies))
    # Unlike a foreign key, `pk` takes a number that is too large for the database.
    return guests.filter(friendly__pk=friendly_id).first()
