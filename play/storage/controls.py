"""Control events, as operations write and read them."""

from collections.abc import Collection
from functools import partial

from django.db import transaction
from django.db.models import Max

from play import clock
from play.bus import TableAt, site_bus
from play.models import Control, Event, Table
from play.state.conduct import Conduct, Entry


def append_control(table: Table, control: Control, **details: object) -> None:
    """From an operation, put a control event at the table's next `seq`.

    The operation holds the lock of the table's tournament or friendly, and so does the writer for
    every move. A move that comes second therefore finds its `seq` taken.
    """
    seq = table.events.aggregate(seq=Max("seq", default=0))["seq"] + 1
    table.events.create(seq=seq, control=control, content=details, at=clock.now())
    transaction.on_commit(partial(site_bus.publish, TableAt(table.pk, seq)), robust=True)


def conducts_at(table_ids: Collection[int]) -> dict[int, Conduct]:
    """By table, as far as control events tell: the pause, the bots and the calls."""
    conducts = dict.fromkeys(table_ids, Conduct())
    controls = Event.objects.filter(table__in=table_ids, control__gt="").order_by("seq")
    for table_id, *entry in controls.values_list("table", *Entry._fields):
        conducts[table_id] = conducts[table_id].after_control(Entry(*entry))
    return conducts
