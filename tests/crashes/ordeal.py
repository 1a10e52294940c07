"""Kills a busy site again and again, audits it after each restart, and keeps count."""

import json
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from tests.crashes import probed
from tests.crashes.audit import Audit, read_rows
from tests.crashes.crowd import Crowd
from tests.crashes.probed import Aim
from tests.server import PATIENCE

# Not fewer than one operation of the kind has, so that each of its writes can be the last.
WRITES = {"move": 2, "end of a match": 6, "result": 5, "draw": 14, "team list": 6, "export": 26}
# Those whose commit the short run aims behind.
AFTER_COMMIT = ("move", "result")
A_SESSION = """
    from django.test import Client
    from hauptschlag import database
    from hauptschlag.owner import ensure_owner

    database.prepare()
    client, owner = Client(), ensure_owner()
    client.force_login(owner)
    print(Token.objects.issue(owner), client.session.session_key)
"""


def aims(rng, kills):
    """Inside each kind of operation; after each kind's commit; inside each again; anywhere."""
    while kills > 0:
        inside = [Aim(kind, rng.randint(1, most)) for kind, most in [*WRITES.items()] * 2]
        after = [Aim(kind, None) for kind in dict.fromkeys([*AFTER_COMMIT, *WRITES])]
        lap = [*inside[: len(WRITES)], *after, *inside[len(WRITES) :], *[None] * len(WRITES)]
        yield from lap[:kills]
        kills -= len(lap)


class Ordeal:
    def __init__(self, site, export, rng):
        self.site, self._rng, self._export = site, rng, json.loads(export)
        self.counts = defaultdict(Counter)
        token, session = site.shell(A_SESSION).split()
        site.program = (sys.executable, "-m", probed.__name__)
        site.env |= {probed.FOLDER: str(site.folder), "PYTHONPATH": str(Path(__file__).parents[2])}
        self.crowd = Crowd(site.start(), token, session, export)
        self.crowd.arrange()
        self.rows = None

    def crash(self, aim):
        """With no aim, the kill comes from outside at a random moment. Returns the faults."""
        requests, process = self.crowd.ledger.requests, self.site.process
        known = len(requests)
        resent = [each for each in requests if each.kind == "move" and not each.is_acknowledged]
        try:
            self.crowd.come(eager=aim and aim.kind)
            time.sleep(self._rng.uniform(0.3, 1) if aim else self._rng.uniform(0.3, 3))
            if aim:
                probed.arm(self.site.folder, aim)
                self._await_death(aim)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        assert process.wait() == -signal.SIGKILL
        self.crowd.leave()
        self.counts["cut short"].update(probed.cut_short(self.site.folder))

        self.rows = read_rows(self.site.start())
        audit = self.audit(self.rows)
        for request in [*resent, *requests[known:]]:
            if request.is_acknowledged:
                self.counts["acknowledged"][request.kind] += 1
            else:
                outcome = "unanswered, whole" if audit.stored(request) else "unanswered, absent"
                self.counts[outcome][request.kind] += 1
        return list(audit.faults(self.crowd.ledger))

    def audit(self, rows):
        return Audit(rows, self._export)

    def _await_death(self, aim):
        deadline = time.monotonic() + 2 * PATIENCE
        while self.site.process.poll() is None:
            self.crowd.raise_faults()
            assert time.monotonic() < deadline, f"The site never got to {aim}."
            time.sleep(0.02)

    def report(self):
        lines = [f"{name}: {dict(sorted(count.items()))}" for name, count in self.counts.items()]
        return "\n".join([*lines, f"live matches finished: {len(self.crowd.ledger.over)}"])
