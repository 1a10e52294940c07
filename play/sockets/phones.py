"""Sends each player's open page what has changed on it.

A request costs several milliseconds before its view begins, so a full hall cannot fetch a new
round in time. Here the phones of a tournament share one reading of it, and ask for nothing.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context

from django.db import Error as DatabaseError
from django.db import connections

from play import feed
from play.frames import Close
from play.host import Host
from play.sockets.phone_pages import Phone, PhonePages
from play.storage.database_thread import DatabaseThread
from rules_engine.contract import Json
from tournament.models import Link

logger = logging.getLogger(__name__)

# What is not urgent, such as a rank, gets at most this share of the time.
LEISURE = 0.2
RETRY_SECONDS = 2
# Each scan of a QR code opens another tab.
MOST_PAGES_OF_A_LINK = 20


class Phones:
    """Those of one process."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._halls: dict[int, tuple[Hall, asyncio.Task[None]]] = {}
        self._pages_by_link = Counter[int]()

    def has_room_for(self, link: Link) -> bool:
        return self._pages_by_link[link.pk] < MOST_PAGES_OF_A_LINK

    @asynccontextmanager
    async def serving(self, phone: Phone) -> AsyncIterator[None]:
        tournament = phone.link.tournament
        if tournament.pk not in self._halls:
            hall = Hall(tournament.pk)
            work = hall.run(self._host, tournament.version)
            self._halls[tournament.pk] = hall, asyncio.create_task(work, context=Context())
        hall, task = self._halls[tournament.pk]
        hall.phones.add(phone)
        self._pages_by_link[phone.link.pk] += 1
        try:
            await phone.client.deliver({"type": "version", "version": tournament.version})
            hall.wake.set()
            yield
        finally:
            hall.phones.discard(phone)
            self._pages_by_link[phone.link.pk] -= 1
            if not self._pages_by_link[phone.link.pk]:
                del self._pages_by_link[phone.link.pk]
            if not hall.phones:
                del self._halls[tournament.pk]
                task.cancel()
                await asyncio.wait([task])


class Hall:
    """The phones of one tournament. To its feed they are a single client."""

    def __init__(self, tournament_id: int) -> None:
        self.phones: set[Phone] = set()
        self.wake = asyncio.Event()
        self._tournament_id = tournament_id
        self._pages = PhonePages(tournament_id)
        self._turned_away: set[Phone] = set()
        self._last_sign_of_life = self._rested_at = time.monotonic()

    async def deliver(self, frame: Json) -> None:
        self.wake.set()
        if time.monotonic() - self._last_sign_of_life > feed.SIGN_OF_LIFE_SECONDS / 2:
            self._last_sign_of_life = time.monotonic()
            for phone in tuple(self.phones):
                await phone.client.deliver(frame)

    async def hang_up(self, code: Close) -> None:
        for phone in tuple(self.phones):
            await phone.client.hang_up(code)

    async def run(self, host: Host, version: int) -> None:
        thread = DatabaseThread("phones")
        try:
            async with host.watching(self._tournament_id, version, self):
                await self._serve(thread)
        finally:
            await thread.close()

    async def _serve(self, thread: DatabaseThread) -> None:
        while True:
            self.wake.clear()
            try:
                rest = await self._send_batch(thread)
            except DatabaseError as error:
                logger.warning("The players' pages could not be read: %s", error)
                rest = RETRY_SECONDS
            except Exception:  # The next change may mend it, and must find us here.
                logger.exception("The players' pages could not be rendered.")
                rest = None
            if rest is None:  # A connection kept for each tournament would empty the pool.
                await thread.run(connections.close_all)
            with suppress(TimeoutError):
                async with asyncio.timeout(rest):
                    await self.wake.wait()

    async def _send_batch(self, thread: DatabaseThread) -> float | None:
        """How long to rest unless woken; None if all are up to date."""
        began = time.monotonic()
        self._turned_away &= self.phones
        phones = list(self.phones - self._turned_away)
        is_rested = began >= self._rested_at
        batch = await thread.run(self._pages.next_batch, phones, is_rested)
        for phone, parts in batch.news:
            if parts is None:
                self._turned_away.add(phone)
                await phone.client.hang_up(Close.NOT_ADMITTED)
            elif parts:
                await phone.client.deliver({"type": "page", "parts": parts})
        if batch.is_urgent:
            return 0
        now = time.monotonic()
        if is_rested:
            if not batch.news:
                return None
            self._rested_at = began + (now - began) / LEISURE
        return max(0, self._rested_at - now)
