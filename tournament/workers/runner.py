"""A worker's end of an errand. It is imported before Django is set up, so it imports no model."""

import gc
import pickle
from functools import cache
from typing import Any, NamedTuple

import django
from django.db import connection
from django.utils import timezone, translation

from tournament import full_disk
from tournament.signals import tournament_changed


class Errand(NamedTuple):
    # Pickled once more, since it may hold models.
    work: bytes
    language: str
    zone: str


def run_errand(errand: Errand) -> tuple[Any, dict[int, int]]:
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
