"""Long work of a request, done in another process while people are playing live in this one.

A thread would share the interpreter with their moves.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.languages import active_language
from tournament.live_tables import live_tables
from tournament.models import Tournament
from tournament.refusals import WrongMoment
from tournament.signals import tournament_changed
from tournament.workers.pool import USUAL_PRIORITY, Pool
from tournament.workers.runner import Errand, run_errand

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_readers = Pool()
# Every move waits for whoever holds SQLite's lock, so a writer must not wait for the processor.
_writers = Pool(USUAL_PRIORITY)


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
    is_served = bool(settings.SERVED_URL)
    return is_served and not connection.in_atomic_block and live_tables().anyone_plays_here()


def _send(work: Callable[[], Answer], pool: Pool) -> Answer:
    errand = Errand(pickle.dumps(work), active_language(), timezone.get_current_timezone_name())
    try:
        answer, versions = pool.submit(run_errand, errand).result()
    except BrokenExecutor:
        message = _("That work was broken off. Please look whether it is done, and try again.")
        raise WrongMoment("broken_off", message) from None
    for tournament_id, version in versions.items():
        tournament_changed.send_robust(Tournament, tournament_id=tournament_id, version=version)
    result: Answer = answer
    return result
