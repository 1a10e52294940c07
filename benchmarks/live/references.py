"""Plays at the two references, with frames as large as those that the site has just sent."""

import json
import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.live import Spoiled, hall
from benchmarks.live.measuring import Measurement, Views, Window, play_and_measure
from benchmarks.live.seats import PeerSeat
from benchmarks.live.servers import started
from benchmarks.live.table import Rhythm, Table

HERE = Path(__file__).parent
SEATS = range(4)
# What a frame of the peer holds without ballast: its game, `ctx`, the plugins and the log.
PEER_OWN_BYTES = 700


def measure_bare(tables: int, sample: Sequence[Views], window: Window) -> Measurement:
    with _as_file([[_rest_of(view) for view in views] for views in sample]) as file:
        command = [sys.executable, "-m", "benchmarks.live.bare", file]
        with started("bare Daphne", command, os.environ) as server:
            paths = [[f"/{table}/{seat}" for seat in SEATS] for table in range(tables)]
            seated = hall.tables_at([server.port], paths, Rhythm())
            return hall.run(play_and_measure(seated, [server], window))


def require_peer() -> None:
    if not shutil.which("node") or not (HERE / "node_modules" / "boardgame.io").exists():
        raise Spoiled(
            "boardgame.io needs Node and `npm ci --prefix benchmarks/live`; or give --no-peer."
        )


def measure_peer(tables: int, sample: Sequence[Views], window: Window) -> Measurement:
    env = {k: v for k, v in os.environ.items() if k != "FLATFILE_DIR"} | {"NODE_ENV": "production"}
    with (
        _as_file(_ballast(sample)) as file,
        started("boardgame.io", ["node", str(HERE / "peer.js"), file], env) as server,
    ):
        seated = [
            Table([PeerSeat(server.port, table, seat, len(SEATS)) for seat in SEATS], Rhythm())
            for table in range(tables)
        ]
        return hall.run(play_and_measure(seated, [server], window))


def _rest_of(view: bytes) -> str:
    frame = {key: value for key, value in json.loads(view).items() if key not in ("seq", "ack")}
    return json.dumps(frame, separators=(",", ":"), ensure_ascii=view.isascii())[1:]


def _ballast(sample: Sequence[Views]) -> dict[str, Any]:
    """As many fields of the largest view as bring the peer's frames to the site's mean size."""
    views = [view for views in sample for view in views]
    room = statistics.mean(map(len, views)) - PEER_OWN_BYTES
    largest = json.loads(max(views, key=len))
    ballast = {}
    for key, value in (largest["view"] | largest["table"]).items():
        size = len(json.dumps({key: value}, separators=(",", ":"), ensure_ascii=False)) - 1
        if size <= room:
            ballast[key] = value
            room -= size
    return ballast


@contextmanager
def _as_file(content: object) -> Iterator[str]:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".json") as file:
        json.dump(content, file)
        file.flush()
        yield file.name
