"""Long work of a request, done in another process while people are playing live in this one.

A thread would share the interpreter with their moves. A worker imports this module before it has
set Django up, so no model may be imported at the top.
"""

import gc
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import cache, partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

import django
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from tournament import full_disk
from tournament.languages import active_language
from tournament.pool import USUAL_PRIORITY, Pool
from tournament.refusals import WrongMoment
from tournament.signals import tournament_changed

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_readers = Pool()
# Every move waits for whoever holds SQLite's lock, so a writer must not wait for the processor.
_writers = Pool(USUAL_PRIORITY)


class Errand(NamedTuple):
    # Pickled once more, since it may hold models.
    work: bytes
    language: str
    zone: str


def read(
    work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """Call it, here or there. All that goes in and comes out must survive pickling."""
    call = partial(work, *args, **kwargs)
    return read_elsewhere(call) if _would_hold_up_play() else call()


def write(
    work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    call = partial(work, *args, **kwargs)
    return _send(call, _writers) if _would_hold_up_play() else call()


def read_elsewhere(work: Callable[[], Answer]) -> Answer:
    return _send(work, _readers)


def _would_hold_up_play() -> bool:
    from tournament.live_tables import live_tables

    is_served = bool(settings.SERVED_URL)
    return is_served and not connection.in_atomic_block and live_tables().anyone_plays_here()


def _send(work: Callable[[], Answer], pool: Pool) -> Answer:
    errand = Errand(pickle.dumps(work), active_language(), timezone.get_current_timezone_name())
    try:
        answer, versions = pool.submit(_in_worker, errand).result()
    except BrokenExecutor:
        message = _("That work was broken off. Please look whether it is done, and try again.")
        raise WrongMoment("broken_off", message) from None
    sender = apps.get_model("tournament.Tournament")
    for tournament_id, version in versions.items():
        tournament_changed.send_robust(sender, tournament_id=tournament_id, version=version)
    result: Answer = answer
    return result


def _in_worker(errand: Errand) -> tuple[Any, dict[int, int]]:
    """Gives the answer, and the versions that the server's screens are to be told of."""
    _set_up()
    versions: dict[int, int] = {}

    def note(*, tournament_id: int, version: int, **_signal: object) -> None:
        versions[tournament_id] = version

    tournament_changed.connect(note)
    gc.disable()  # A collection inside a transaction would hold up every move on SQLite.
    try:
        with (
            translation.override(errand.language),
            timezone.override(errand.zone),
            full_disk.as_refusal(),  # An error's cause does not survive the way back.
        ):
            return pickle.loads(errand.work)(), versions
    finally:
        tournament_changed.disconnect(note)
        connection.close()
        gc.enable()


_set_up = cache(django.setup)
