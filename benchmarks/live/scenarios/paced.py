"""Every table makes a move a second, and the time runs until all four have their view."""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from benchmarks.live import Spoiled, hall, report
from benchmarks.live.desk import Desk
from benchmarks.live.measuring import Measurement, Window, measure, percentile, play_and_measure
from benchmarks.live.servers import Server
from benchmarks.live.site import Arranged, Plan, new_site
from benchmarks.live.table import Rhythm, Table

MOST_P99_MS, MOST_P99_MS_WHEN_BUSY = 50, 150
PRINTED_TABLES = 128
SHEETS = ("cards", "seating-1", "score-sheets-1", "standings")


class Work(NamedTuple):
    """What else the server has to do."""

    teams: int
    bots: int

    @property
    def plans(self) -> tuple[Plan, Plan, Plan]:
        tables = self.teams // 2
        return (
            Plan(tables, live=False),
            Plan(min(tables, PRINTED_TABLES), live=False),
            Plan(self.bots, bots=True),
        )


def run(tables: int, window: Window, rhythm: Rhythm, work: Work | None) -> None:
    with new_site() as site:
        owner, (tournament, *others) = site.arrange(Plan(tables), *(work.plans if work else ()))
        with site.served() as server:
            seated = hall.tables_at([server.port], tournament.sockets, rhythm)
            if work:
                desk = Desk(server.port, owner)
                result = hall.run(_while_busy(seated, server, window, desk, *others))
            else:
                result = hall.run(play_and_measure(seated, [server], window))
    report.describe(f"{tables} tables", result)
    print(
        f"  {result.rate * rhythm.interval / tables:.1%} of the moves due were made; p99 from when"
        f" a move was due {1000 * percentile(result.delays_from_due, 99):,.1f} ms"
    )
    target = MOST_P99_MS_WHEN_BUSY if work else MOST_P99_MS
    report.at_most("p99 to the last view", 1000 * percentile(result.delays, 99), target, " ms")


async def _while_busy(
    tables: Sequence[Table],
    server: Server,
    window: Window,
    desk: Desk,
    drawn: Arranged,
    printed: Arranged,
    with_bots: Arranged,
) -> Measurement:
    def print_all() -> None:
        for sheet in SHEETS:
            desk.print_sheet(printed, sheet)

    bot_tables = hall.tables_at([server.port], with_bots.sockets, Rhythm())
    async with hall.playing([*tables, *bot_tables]):
        await asyncio.sleep(window.warm_up)
        turns_before = sum(table.bot_turns for table in bot_tables)
        began = time.monotonic()
        end = began + window.seconds
        result, draws, prints = await asyncio.gather(
            measure(tables, [server], window),
            _repeat(lambda: desk.draw_and_discard(drawn, 2), end),
            _repeat(print_all, end),
        )
        turns = sum(table.bot_turns for table in bot_tables) - turns_before
        seconds = time.monotonic() - began
    if not turns or any(table.is_over.is_set() for table in bot_tables):
        raise Spoiled("The bots were not at work all the time; take more bots or fewer seconds.")
    print(
        f"meanwhile: {len(draws)} draws (median {statistics.median(draws):.1f} s),"
        f" {len(prints)} PDF runs (median {statistics.median(prints):.1f} s),"
        f" {turns / seconds:.0f} moves a second by {len(bot_tables)} strong bots"
    )
    return result


async def _repeat(chore: Callable[[], None], end: float) -> list[float]:
    """With no rest between, since quiet stretches would thin out the slow moves."""
    taken = []
    while (began := time.monotonic()) < end:
        await asyncio.to_thread(chore)
        taken.append(time.monotonic() - began)
    return taken
