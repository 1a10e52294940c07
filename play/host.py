"""The tables and feeds that one process has in memory, for as long as someone holds them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from functools import cache
from random import Random
from secrets import SystemRandom
from typing import Any

from django.db import Error as DatabaseError

from play.bus import Bus, Notice, PartyChanged, TableAt, Told, TournamentAt, site_bus
from play.feed import Feed
from play.frames import Client
from play.friendly.clearing import clear_idle
from play.storage.database_thread import DatabaseThread
from play.storage.journal import Journal
from play.storage.reading import read_numbers
from play.storage.writer import Writer
from play.table.company import Company
from play.table.keeper import Keeper
from play.table.live_table import LiveTable
from tournament.workers.pool import Pool

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2
CLEARING_SECONDS = 300
MOST_PAGES_OF_A_TOURNAMENT = 5000


@cache
def chance() -> Random:
    """One for all tables: it keeps no state, yet takes the room of a generator that does."""
    return SystemRandom()


class Host:
    """It belongs to the event loop in which it is first used."""

    def __init__(self, bus: Bus = site_bus) -> None:
        self.reader = DatabaseThread("reader")
        self.tables: dict[int, LiveTable] = {}
        self.writer = Writer()
        self._pool = Pool()
        self._keepers: dict[int, asyncio.Task[None]] = {}
        self._bus = bus
        self._holds = Counter[int]()
        self._feeds: dict[int, tuple[Feed, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def table(self, table_id: int, rng: Random | None = None) -> Iterator[LiveTable]:
        """Hold the table in memory. Only a demo has a reason to pass its own source of chance."""
        self._start()
        if table_id not in self.tables:
            journal = Journal(table_id, self.reader, self.writer, self._bus, rng or chance())
            table = LiveTable(journal, Company(table_id, self._bus), self._pool)
            self.tables[table_id] = table
            self._keepers[table_id] = self._spawn(Keeper(table, self._pool).run())
        self._holds[table_id] += 1
        try:
            yield self.tables[table_id]
        finally:
            self._holds[table_id] -= 1
            if not self._holds[table_id]:
                del self.tables[table_id], self._holds[table_id]
                self._keepers.pop(table_id).cancel()

    def has_room_to_watch(self, tournament_id: int) -> bool:
        watched = self._feeds.get(tournament_id)
        return watched is None or len(watched[0].clients) < MOST_PAGES_OF_A_TOURNAMENT

    @asynccontextmanager
    async def watching(
        self, tournament_id: int, version: int, client: Client
    ) -> AsyncIterator[None]:
        """Tell the client the tournament's version: now, and whenever it grows."""
        self._start()
        if tournament_id not in self._feeds:
            feed = Feed(version)
            self._feeds[tournament_id] = feed, self._spawn(feed.run())
        feed, task = self._feeds[tournament_id]
        feed.advance(version)
        feed.clients.add(client)
        try:
            await feed.tell(client)
            yield
        finally:
            feed.clients.remove(client)
            if not feed.clients:
                del self._feeds[tournament_id]
                task.cancel()

    async def close(self) -> None:
        if self._loop:
            self._bus.unsubscribe(self._hear)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._pool.close()
        await self.writer.close()
        await self.reader.close()

    def _start(self) -> None:
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._bus.subscribe(self._hear)
            self._spawn(self._beat())
            self._spawn(self._clear())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # In a context of its own, as it outlives the request or socket that caused it.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _hear(self, notice: Notice) -> None:
        """Runs in the publisher's thread. Most notices are of our own moves, and end here."""
        if self._loop and self._is_news(notice):
            self._loop.call_soon_threadsafe(self._take_in, notice)

    def _is_news(self, notice: Notice) -> bool:
        if isinstance(notice, TournamentAt):
            return notice.tournament_id in self._feeds
        table = self.tables.get(notice.table_id)
        if table and isinstance(notice, TableAt):
            return table.journal.seq < notice.seq
        return table is not None

    def _take_in(self, notice: Notice) -> None:
        match notice:
            case TournamentAt(tournament_id, version) if tournament_id in self._feeds:
                feed, _task = self._feeds[tournament_id]
                feed.advance(version)
            case TableAt(table_id, seq) if self._is_news(notice):
                self._spawn(_patiently(self.tables[table_id].catch_up(seq)))
            case PartyChanged(table_id) if table := self.tables.get(table_id):
                table.company.look_round()
                self._spawn(_patiently(table.catch_up(table.journal.seq)))
            case Told(table_id) if table := self.tables.get(table_id):
                self._spawn(_patiently(table.overhear(notice)))

    async def _clear(self) -> None:
        while True:
            await asyncio.sleep(CLEARING_SECONDS)
            try:
                await self.writer.run(clear_idle)
            except DatabaseError as error:
                logger.warning("Idle tables could not be cleared away: %s", error)

    async def _beat(self) -> None:
        """Find what no notice has told us, such as the work of a command in another process."""
        was_down = False
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if not (self.tables or self._feeds):
                continue
            tables = list(self.tables.values())
            try:
                seqs, versions = await self.reader.run(
                    read_numbers, list(self.tables), list(self._feeds)
                )
            except DatabaseError as error:
                logger.warning("The database does not answer: %s", error)
                was_down = True
                continue
            if was_down:  # Nobody could move meanwhile.
                was_down = False
                logger.info("The database answers again.")
                for table in tables:
                    self._spawn(table.restart_clock())
            for tournament_id, version in versions.items():
                self._take_in(TournamentAt(tournament_id, version))
            for table in tables:
                seq = seqs.get(table.id)  # None for one that is gone.
                if seq is None or table.journal.seq < seq or table.is_due_to_begin:
                    self._spawn(_patiently(table.catch_up(seq)))


async def _patiently(catching_up: Coroutine[Any, Any, None]) -> None:
    try:
        await catching_up
    except DatabaseError as error:  # The heartbeat tries again.
        logger.warning("A table could not catch up: %s", error)
