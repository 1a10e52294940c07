"""Real races: each runner has its own thread and its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connections

from tournament.refusals import Refusal


def race(*runners):
    """Start all at once. For each: "done", or the code of its refusal."""
    start = Barrier(len(runners))

    def run(runner):
        try:
            connections["default"].ensure_connection()
            start.wait()
            runner()
        except Refusal as refusal:
            return refusal.code
        finally:
            connections.close_all()
        return "done"

    with ThreadPoolExecutor(len(runners)) as pool:
        return list(pool.map(run, runners))
