"""Who sits where at a friendly, and how a browser is known again."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from play.models import Friendly, Guest

# Invented.
BOT_NAMES = ("Bot Xaver", "Bot Vroni", "Bot Girgl", "Bot Zenzi")
_SECRET = re.compile(r"[\w-]{22}", re.ASCII)


class Names(NamedTuple):
    players: list[str]
    teams: list[str]


def names_at(friendly: Friendly) -> Names:
    guests = {guest.seat: guest.name for guest in friendly.guests.all()}
    with translation.override(friendly.language):
        free = [_("Seat %(number)s") % {"number": seat + 1} for seat in range(friendly.seats)]
    others = BOT_NAMES if friendly.with_bots else free
    players = [guests.get(seat, others[seat]) for seat in range(friendly.seats)]
    teams = [" & ".join(players[side :: friendly.sides]) for side in range(friendly.sides)]
    return Names(players, teams)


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
