"""What happens in one stretch of play: its moves, their delays, and who used the CPU."""

import asyncio
import math
import os
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from benchmarks.live import Spoiled
from benchmarks.live.hall import playing, until_all
from benchmarks.live.servers import Server, profiled
from benchmarks.live.table import Table, Turn

SAMPLE_SIZE = 500
# The views that one move caused, by seat.
Views = Sequence[bytes]


class Window(NamedTuple):
    seconds: float
    warm_up: float = 0
    profile: Path | None = None


class Usage(NamedTuple):
    """Seconds on the clock, and seconds of CPU."""

    wall: float
    servers: float
    generator: float
    machine: float

    @classmethod
    def of(cls, servers: Sequence[Server]) -> "Usage":
        served = sum(server.cpu_seconds for server in servers)
        return cls(time.monotonic(), served, time.process_time(), _machine_seconds())

    def since(self, earlier: "Usage") -> "Usage":
        return Usage(*(now - then for now, then in zip(self, earlier, strict=True)))


@dataclass
class Measurement:
    usage: Usage = field(default=Usage(0, 0, 0, 0))
    moves: int = 0
    view_bytes: int = 0
    # Until the last view: from sending the move, and from when it should have been sent.
    delays: list[float] = field(default_factory=list)
    delays_from_due: list[float] = field(default_factory=list)
    sample: list[Views] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.moves / self.usage.wall

    @property
    def cpu_per_move(self) -> float:
        return self.usage.servers / self.moves

    def count(self, table: Table, turn: Turn) -> None:
        self.time(table, turn)
        views = [seat.view for seat in table.seats]
        self.moves += 1
        self.view_bytes += sum(map(len, views))
        if len(self.sample) < SAMPLE_SIZE:
            self.sample.append(views)
        elif (place := random.randrange(self.moves)) < SAMPLE_SIZE:
            self.sample[place] = views

    def time(self, table: Table, turn: Turn) -> None:
        now = time.monotonic()
        self.delays.append(now - turn.sent)
        self.delays_from_due.append(now - turn.due)


async def play_and_measure(
    tables: Sequence[Table], servers: Sequence[Server], window: Window
) -> Measurement:
    async with playing(tables):
        await asyncio.sleep(window.warm_up)
        return await measure(tables, servers, window)


async def measure(
    tables: Sequence[Table], servers: Sequence[Server], window: Window
) -> Measurement:
    measurement = Measurement()
    with profiled(servers[0], window.profile):
        for table in tables:
            table.on_turn = measurement.count
        before = Usage.of(servers)
        await asyncio.sleep(window.seconds)
        await until_all(tables, lambda table: table.last_turn is not None, "moved at all")
        await until_all(tables, lambda _table: measurement.moves > 0, "moved again")
        measurement.usage = Usage.of(servers).since(before)
        await _time_the_stragglers(tables, measurement)
    if any(table.is_over.is_set() for table in tables):
        raise Spoiled("A match ended during the measurement; take more tables or fewer seconds.")
    return measurement


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


async def _time_the_stragglers(tables: Sequence[Table], measurement: Measurement) -> None:
    """A move that is still under way may be the slowest of all."""

    def time_once(table: Table, turn: Turn) -> None:
        measurement.time(table, turn)
        table.on_turn = None

    for table in tables:
        table.on_turn = time_once if table.turn else None
    await until_all(tables, lambda table: table.on_turn is None, "got an answer to their move")


def _machine_seconds() -> float:
    user, nice, system, _idle, _waiting, *others = map(
        int, Path("/proc/stat").read_text("utf-8").split()[1:9]
    )
    return (user + nice + system + sum(others)) / os.sysconf("SC_CLK_TCK")
