"""The server is killed in mid-play and started again, and every socket dials as a browser does."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.live import hall, report
from benchmarks.live.dialer import Dialer
from benchmarks.live.measuring import Usage, percentile
from benchmarks.live.seats import Seat
from benchmarks.live.servers import Server, profiled
from benchmarks.live.site import Plan, Site, new_site
from benchmarks.live.table import Rhythm, Table, Turn

MOST_SECONDS = 15


class Comeback:
    """A table is back once a move that it first sent after the kill has reached all four seats."""

    def __init__(self, tables: list[Table]) -> None:
        self.began = time.monotonic()
        self.seconds: dict[Table, float] = {}
        self.dialers: list[Dialer] = []
        self._dialing: dict[Seat, asyncio.Task[None]] = {}
        for table in tables:
            table.on_loss, table.on_turn = self._redial, self._note

    def end(self) -> None:
        for task in self._dialing.values():
            task.cancel()

    def _redial(self, seat: Seat) -> None:
        if seat not in self._dialing or self._dialing[seat].done():
            self.dialers.append(dialer := Dialer(seat))
            self._dialing[seat] = asyncio.create_task(dialer.run())

    def _note(self, table: Table, turn: Turn) -> None:
        if turn.sent > self.began:
            self.seconds.setdefault(table, time.monotonic() - self.began)


def run(tables: int, warm_up: float, profile: Path | None) -> None:
    with new_site() as site, ExitStack() as servers:
        _owner, (tournament,) = site.arrange(Plan(tables))
        server = servers.enter_context(site.served())
        seated = hall.tables_at([server.port], tournament.sockets, Rhythm(interval=1))
        hall.run(_restart(seated, site, server, servers, warm_up, profile))


async def _restart(
    tables: list[Table],
    site: Site,
    old: Server,
    servers: ExitStack,
    warm_up: float,
    profile: Path | None,
) -> None:
    async with hall.playing(tables):
        await asyncio.sleep(warm_up)
        before = Usage.of([])
        old.kill()
        comeback = Comeback(tables)
        try:
            new = await asyncio.to_thread(servers.enter_context, site.served(old.port))
            listening = time.monotonic() - comeback.began
            with profiled(new, profile):
                await hall.until_all(tables, comeback.seconds.__contains__, "moved again")
                usage = Usage.of([new]).since(before)
        finally:
            comeback.end()

    seconds = list(comeback.seconds.values())
    print(
        f"{4 * len(tables):,} sockets; after the kill the server listened at"
        f" {listening:.1f} s, the first table moved at"
        f" {min(seconds):.1f} s, and half of them by {percentile(seconds, 50):.1f} s"
    )
    dials = sum(dialer.dials for dialer in comeback.dialers)
    probes = sum(dialer.probes for dialer in comeback.dialers)
    print(f"  {dials:,} sockets dialed and {probes:,} probes, failed ones included")
    report.describe_usage(usage)
    report.at_most("from the kill until every table has moved", max(seconds), MOST_SECONDS, " s")
