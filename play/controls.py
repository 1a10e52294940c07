from functools import partial

from django.db import transaction
from django.db.models import Max

from play import clock
from play.bus import TableAt, site_bus
from play.models import Control, Table


def append_control(table: Table, control: Control, **details: object) -> None:
    """From an operation, put a control event at the table's next `seq`.

    The operation holds the lock of the table's tournament or friendly, and so does the writer for
    every move. A move that comes second therefore finds its `seq` taken.
    """
    seq = table.events.aggregate(seq=Max("seq", default=0))["seq"] + 1
    table.events.create(seq=seq, control=control, content=details, at=clock.now())
    transaction.on_commit(partial(site_bus.publish, TableAt(table.pk, seq)), robust=True)
