"""The real program, with a probe on its database connections: `python -m tests.crashes.probed`.

The probe notes which transactions have written and not yet committed. Once it is given an aim, it
sends SIGKILL to the server and its workers at that very point. The workers import this module too.
"""

import json
import os
import signal
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper

FOLDER = "CRASH_PROBE_FOLDER"
AIM, TRAIL = "aim.json", "trail.log"
# Each kind by a function that is on the stack while it writes. The first that fits names it.
KINDS = {
    "end of a match": {"keep_score", "enter_result"},
    "move": {"play.storage.commits.commit"},
    "result": {"enter_result"},
    "draw": {"_draw"},
    "team list": {"import_teams"},
    "export": {"import_tournament"},
}


class Aim(NamedTuple):
    kind: str
    # Counted from the start of the next such operation. With none: between commit and answer.
    writes: int | None
    # Commits what is written so far, as an operation would that is not one transaction.
    tears: bool = False


class Probe:
    def __init__(self, folder):
        self._aim_file = folder / AIM
        self._trail = os.open(folder / TRAIL, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self._open = {}
        self._writes = 0
        self._local = threading.local()

    def install(self):
        execute, commit = CursorWrapper._execute, BaseDatabaseWrapper.commit
        rollback = BaseDatabaseWrapper.rollback

        def probed_execute(cursor, sql, *arguments):
            answer = execute(cursor, sql, *arguments)
            if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
                self._wrote(cursor.db)
            return answer

        def probed_commit(database):
            # Whoever dies inside the commit is counted as neither before nor after it.
            kind = self._note(None)
            commit(database)
            if kind and self._local.is_awaited and self._aim() == Aim(kind, None):
                os.killpg(0, signal.SIGKILL)

        def probed_rollback(database):
            self._note(None)
            rollback(database)

        CursorWrapper._execute = probed_execute
        BaseDatabaseWrapper.commit, BaseDatabaseWrapper.rollback = probed_commit, probed_rollback

    def _wrote(self, database):
        if (kind := _kind_on_the_stack()) is None:
            return
        self._local.is_awaited = kind != "move" or _stores_a_players_move()
        is_first = not database.in_atomic_block or self._note(kind) != kind
        if (aim := self._aim()) and aim.kind == kind and aim.writes and (is_first or self._writes):
            self._writes += 1
            if self._writes >= aim.writes:
                if aim.tears:
                    database.connection.commit()
                os.killpg(0, signal.SIGKILL)

    def _note(self, kind):
        """Returns what this thread's transaction was until now."""
        thread = f"{os.getpid()}/{threading.get_ident()}"
        before, self._open[thread] = self._open.get(thread), kind
        if kind != before:
            os.write(self._trail, f"{json.dumps([thread, kind])}\n".encode())
        return before

    def _aim(self):
        return Aim(*json.loads(self._aim_file.read_bytes())) if self._aim_file.exists() else None


def _kind_on_the_stack():
    names, frame = set(), sys._getframe()
    while frame := frame.f_back:
        name = frame.f_code.co_name
        names |= {name, f"{frame.f_globals.get('__name__')}.{name}"}
    return next((kind for kind, needed in KINDS.items() if needed <= names), None)


def _stores_a_players_move():
    """The same function stores a table's own events, for which nobody awaits an answer."""
    frame = sys._getframe()
    while (frame.f_globals.get("__name__"), frame.f_code.co_name) != (
        "play.storage.commits",
        "commit",
    ):
        frame = frame.f_back
    return any(step.move_id for step in frame.f_locals["steps"])


def arm(folder, aim):
    (folder / "aim.new").write_text(json.dumps(aim), "utf-8")
    (folder / "aim.new").replace(folder / AIM)


def cut_short(folder):
    """After a kill: the kinds of the transactions that were half written. It disarms the probe."""
    latest = dict(map(json.loads, (folder / TRAIL).read_bytes().splitlines()))
    (folder / TRAIL).unlink()
    (folder / AIM).unlink(missing_ok=True)
    return [kind for kind in latest.values() if kind]


if __name__ == "__main__":
    os.setsid()  # So that the group which is killed holds only this server and its workers.
if __name__ in ("__main__", "__mp_main__"):
    Probe(Path(os.environ[FOLDER])).install()
if __name__ == "__main__":
    from hauptschlag.cli import main

    main()
