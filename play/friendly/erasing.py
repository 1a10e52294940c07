"""The guests of friendlies, for whoever looks for a person's data."""

from collections.abc import Collection

from play.friendly.clearing import clear_away
from play.models import Control, Friendly, Guest
from play.storage.controls import append_control
from tournament.live_tables import GuestSeat


def guests() -> list[GuestSeat]:
    rows = Guest.objects.order_by("pk").values_list("pk", "name", "friendly__game")
    return [GuestSeat(*row) for row in rows]


def erase_guests(ids: Collection[int]) -> None:
    """A step of an operation. Their seats come free, and a table that nobody is left at goes."""
    erased = Guest.objects.filter(pk__in=ids)
    friendlies = Friendly.objects.filter(pk__in=list(erased.values_list("friendly", flat=True)))
    locked = list(friendlies.select_for_update().order_by("pk"))
    erased.delete()
    for friendly in locked:
        if friendly.guests.exists():
            for table in friendly.tables.open():
                append_control(table, Control.RESEATED, absent=[])
        else:
            clear_away(friendlies.filter(pk=friendly.pk))
