"""The server's memory for each open socket, and its trend while matches come and go."""

import asyncio
import statistics
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import count

from benchmarks.live import hall, report
from benchmarks.live.desk import Desk
from benchmarks.live.measuring import Usage, Window
from benchmarks.live.servers import Server, profiled
from benchmarks.live.site import Arranged, Plan, new_site
from benchmarks.live.table import Rhythm, Table

TABLES_IN_A_TOURNAMENT = 10
READINGS, READINGS_SHOWN = 120, 10
MOST_KIB = 40
MOST_GROWTH_PERCENT = 5


class Evening:
    """A tournament that gets its next round once all matches have ended."""

    def __init__(self, tournament: Arranged, desk: Desk, port: int, rhythm: Rhythm) -> None:
        self.matches_ended = 0
        self.has_begun = asyncio.Event()
        self._tournament, self._desk, self._port, self._rhythm = tournament, desk, port, rhythm

    async def run(self, rounds: int | None = None) -> None:
        sockets = self._tournament.sockets
        for number in count(1):
            tables = hall.tables_at([self._port], sockets, self._rhythm)
            async with hall.playing(tables):
                self.has_begun.set()
                await asyncio.gather(*map(self._end_of, tables))
                if number == rounds:
                    return
                opening = self._desk.open_round
                sockets = await asyncio.to_thread(opening, self._tournament, number + 1)

    async def _end_of(self, table: Table) -> None:
        await table.is_over.wait()
        self.matches_ended += 1


def run(tables: int, window: Window, rhythm: Rhythm) -> None:
    tournaments = max(1, tables // TABLES_IN_A_TOURNAMENT)
    sizes = [(tables + number) // tournaments for number in range(tournaments)]
    with new_site() as site:
        owner, (first, *others) = site.arrange(*(Plan(size, short=True) for size in (2, *sizes)))
        with site.served() as server:
            desk = Desk(server.port, owner)
            # What the first match and the first draw load is no socket's cost.
            hall.run(Evening(first, desk, server.port, Rhythm()).run(rounds=2))
            evenings = [Evening(each, desk, server.port, rhythm) for each in others]
            idle = server.resident_kib
            readings, usage = hall.run(_soak(evenings, server, window))

    sockets = 4 * tables
    per_socket = [(reading - idle) / sockets for reading in readings]
    print(
        f"{sockets:,} sockets, {sum(each.matches_ended for each in evenings):,} matches ended;"
        f" resident {idle / 1024:.1f} MiB idle, {readings[-1] / 1024:.1f} MiB at the end"
    )
    shown = per_socket[:: READINGS // READINGS_SHOWN]
    print(
        f"  KiB a socket, every {window.seconds / READINGS_SHOWN:g} s:",
        *map("{:.1f}".format, shown),
    )
    report.describe_usage(usage)
    quarter = READINGS // 4
    second = statistics.median(per_socket[quarter : 2 * quarter])
    last = statistics.median(per_socket[-quarter:])
    report.at_most("memory a socket, at the start", per_socket[0], MOST_KIB, " KiB")
    report.at_most("memory a socket, in the last quarter", last, MOST_KIB, " KiB")
    growth = 100 * (last / second - 1) if second else 0
    report.at_most("its growth since the second quarter", growth, MOST_GROWTH_PERCENT, "%")


async def _soak(
    evenings: Sequence[Evening], server: Server, window: Window
) -> tuple[list[float], Usage]:
    async with asyncio.TaskGroup() as group, AsyncExitStack() as stack:
        for evening in evenings:
            stack.callback(group.create_task(evening.run()).cancel)
            await evening.has_begun.wait()
        await asyncio.sleep(window.warm_up)
        before, readings = Usage.of([server]), [server.resident_kib]
        with profiled(server, window.profile):
            for _reading in range(READINGS):
                await asyncio.sleep(window.seconds / READINGS)
                readings.append(server.resident_kib)
        return readings, Usage.of([server]).since(before)
