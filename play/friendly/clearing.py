"""Clears away the friendlies at which nobody plays any more, with all that they stored."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from play import clock
from play.bus import site_bus
from play.models import Control, Friendly, Table
from play.storage.controls import append_control

IDLE_SECONDS = 30 * 60
# When every table is taken, one at which nobody sits has to make room sooner.
DESERTED_SECONDS = 3 * 60


@transaction.atomic
def clear_away(friendlies: QuerySet[Friendly]) -> None:
    locked = list(friendlies.select_for_update().order_by("pk").values_list("pk", flat=True))
    for table in Table.objects.open().filter(friendly__in=locked):
        append_control(table, Control.STOPPED)  # Tells those who are still there.
    Friendly.objects.filter(pk__in=locked).delete()


def clear_idle() -> None:
    if idle := list(_untouched_for(IDLE_SECONDS)):
        clear_away(Friendly.objects.filter(pk__in=idle))


def make_room() -> None:
    for pk in _untouched_for(DESERTED_SECONDS):
        tables = Table.objects.open().filter(friendly=pk).values_list("pk", flat=True)
        if not any(site_bus.present(table_id) for table_id in tables):
            clear_away(Friendly.objects.filter(pk=pk))
            return


def _untouched_for(seconds: int) -> Iterator[int]:
    """The longest idle first. What a clock or a bot does keeps no table alive."""
    by_person = Q(tables__events__seat__isnull=False) & ~Q(tables__events__move_id="")
    moved_at = Max("tables__events__at", filter=by_person, default=0)
    rows = Friendly.objects.annotate(moved_at=moved_at).values_list("pk", "touched_at", "moved_at")
    last_used = sorted((max(touched, moved), pk) for pk, touched, moved in rows)
    return (pk for at, pk in last_used if at < clock.now() - seconds)
