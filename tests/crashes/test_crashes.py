"""`CRASHES=54 pytest -s tests/crashes` is the long run. `CRASH_SEED` picks other points."""

import os
import sys
from copy import deepcopy
from random import Random

import pytest

from tests.crashes.ordeal import AFTER_COMMIT, WRITES, Ordeal, aims
from tests.crashes.probed import Aim
from tests.tournament.exports.samples import a_watten_evening
from tournament.exchange.exports import write_export

CRASHES = max(int(os.environ.get("CRASHES", "0")), len(WRITES) + len(AFTER_COMMIT))
SEED = int(os.environ.get("CRASH_SEED", "1"))

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL.")


def test_a_killed_site_has_all_that_it_acknowledged_once_and_nothing_half_done(new_site, db):
    rng = Random(SEED)
    ordeal = Ordeal(new_site, write_export(a_watten_evening()), rng)

    for number, aim in enumerate(aims(rng, CRASHES), start=1):
        assert ordeal.crash(aim) == [], f"after kill {number}, at {aim}"
        print(f"Kill {number}, at {aim or 'a random moment'}: nothing amiss")

    print(f"\n{CRASHES} kills\n{ordeal.report()}")
    assert ordeal.counts["cut short"].keys() == WRITES.keys()
    assert set(AFTER_COMMIT) <= ordeal.counts["unanswered, whole"].keys()
    assert {"move", "result", "draw"} <= ordeal.counts["acknowledged"].keys()

    # The rest proves that the audit can fail. It is here because it needs such a site.
    for fault, spoil in SPOILERS:
        rows = deepcopy(ordeal.rows)
        spoil(rows, [each for each in ordeal.crowd.ledger.requests if each.is_acknowledged])
        assert fault in dict(ordeal.audit(rows).faults(ordeal.crowd.ledger))
    assert "history and data differ" in dict(ordeal.crash(Aim("result", 2, tears=True)))


def row_of(rows, requests, kind):
    table, column = {"move": ("event", "move_id"), "result": ("result", "reason")}[kind]
    key = next(request.key[-1] for request in requests if request.kind == kind)
    return next(row for row in rows[table] if row[column] == key)


def last_of(rows, table, stem):
    own = {row["id"] for row in rows["tournament"] if row["slug"].startswith(stem)}
    return [row for row in rows[table] if row["tournament_id"] in own][-1]


def an_import_of_nothing(rows, _requests):
    rows["tournament"].append(rows["tournament"][0] | {"id": 0, "slug": "export-0"})


def a_result_before_the_end(rows, _requests):
    table = rows["table"][-1]
    rows["result"].append(rows["result"][0] | {"match_id": table["match_id"]})


SPOILERS = [
    ("lost", lambda rows, sent: rows["event"].remove(row_of(rows, sent, "move"))),
    ("lost", lambda rows, sent: rows["result"].remove(row_of(rows, sent, "result"))),
    ("made twice", lambda rows, sent: rows["event"].append(row_of(rows, sent, "move"))),
    ("made twice", lambda rows, sent: rows["result"].append(row_of(rows, sent, "result"))),
    ("changed", lambda rows, sent: row_of(rows, sent, "result").update(games="[]")),
    ("half a result", lambda rows, sent: row_of(rows, sent, "result").update(state="pending")),
    ("a gap in the events", lambda rows, sent: row_of(rows, sent, "move").update(seq=9999)),
    ("events that do not replay", lambda rows, sent: row_of(rows, sent, "move").update(seq=0)),
    ("a score that is not the events'", lambda rows, _: rows["table"][0].update(score="[9, 9]")),
    ("a live match and its result differ", a_result_before_the_end),
    ("half a round", lambda rows, _: rows["seat"].pop(0)),
    ("half a team", lambda rows, _: rows["link"].pop(0)),
    ("half a team list", lambda rows, _: rows["team"].append(last_of(rows, "team", "list"))),
    ("half an import", an_import_of_nothing),
    ("history and data differ", lambda rows, _: rows["historyentry"].pop(0)),
]
