"""A table as far as it is committed, and the one way of adding to it."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from random import Random

from django.db import Error as DatabaseError
from django.db import IntegrityError

from play.bus import Bus, TableAt
from play.frames import Refused, Status
from play.games import HOSTINGS
from play.games.hosting import Hosting
from play.models import Control
from play.state.course import Course
from play.state.draft import Draft
from play.storage.commits import Step
from play.storage.database_thread import DatabaseThread
from play.storage.move_ids import MoveIds
from play.storage.reading import Events, StoredTable, read_events, read_table
from play.storage.writer import Writer
from rules_engine.contract import Json, RuleError
from tournament.bots import Bot
from tournament.full_disk import is_full
from tournament.refusals import Refusal

logger = logging.getLogger(__name__)

# The first write may fail only because its connection had gone dead.
WRITES_PER_MOVE = 2
PROMPT_SECONDS = 3


class Journal:
    """Its caller holds the table's lock."""

    # Set by the first `read`.
    course: Course
    hosting: Hosting
    stored: StoredTable

    def __init__(
        self, table_id: int, reader: DatabaseThread, writer: Writer, bus: Bus, rng: Random
    ) -> None:
        self.id = table_id
        self.is_loaded = self.is_stopped = False
        self._reader, self._writer, self._bus, self._rng = reader, writer, bus, rng
        self._move_ids = MoveIds()

    @property
    def seq(self) -> int:
        return self.course.seq if self.is_loaded else -1

    @property
    def status(self) -> Status:
        if self.is_stopped:
            return Status.OVER if self.is_loaded and self.stored.result else Status.STOPPED
        if self.course.finished:
            return Status.OVER
        return Status.PLAYING if self.course.begun else Status.WAITING

    @property
    def bots(self) -> Mapping[int, Bot]:
        return self.course.conduct.all_bots

    def moves(self, seat: int) -> list[Json]:
        is_running = self.status is Status.PLAYING and self.course.conduct.pause is None
        return self.course.moves(seat) if is_running else []

    def holder(self, seat: int) -> int | None:
        return self.stored.holders.get(seat) if self.is_loaded else None

    def has_move(self, seat: int, move_id: str) -> bool:
        return self._move_ids.has(seat, move_id)

    def draft(self) -> Draft:
        return Draft(self.course, self.hosting, self._rng)

    async def read(self) -> None:
        stored = await self._reader.run(read_table, self.id, max(self.seq, 0))
        if stored is None:  # Its round was taken back.
            self.is_stopped = True
            return
        self.hosting = HOSTINGS[stored.setup["game"]](stored.terms)
        if not self.is_loaded:
            await asyncio.to_thread(self.hosting.prepare, stored.setup)
            self.course = Course.start(stored.setup, stored.earlier_games, stored.length)
        self.stored, self.is_loaded = stored, True
        for seat, move_id in stored.earlier_moves:
            self._move_ids.add(seat, move_id)
        self._take_in(stored.events)

    async def follow(self) -> None:
        """Like `read`, but cheaper where the news is only moves, which change nothing else."""
        await self._follow(await self._news() if self.is_loaded else [])

    async def answers_promptly(self) -> bool:
        """Whether the database is up. A write would not tell: it waits, and then goes through."""
        asked_at = time.monotonic()
        try:
            if news := await self._news():
                await self._follow(news)
        except DatabaseError:
            return False
        return time.monotonic() < asked_at + PROMPT_SECONDS

    async def _news(self) -> Events:
        return await self._reader.run(read_events, self.id, self.seq)

    async def _follow(self, news: Events) -> None:
        if news and not any(entry.control for entry, _seat, _move_id in news):
            self._take_in(news)
        else:
            await self.read()

    def _take_in(self, events: Events) -> None:
        for entry, seat, move_id in events:
            self.course = self.course.after(entry)
            self.is_stopped |= entry.control == Control.STOPPED
            self._move_ids.add(seat, move_id)

    async def commit(
        self, plan: Callable[[], Draft | None], move_id: str = "", seen: int = 0
    ) -> None:
        """Store what the plan drafts, if anything, or raise `Refused`.

        After a lost race or a commit of unknown outcome, the database says how things stand, and
        the plan is asked again.
        """
        failures = 0
        while True:
            known = self.seq
            try:
                if failures or seen > known:
                    await self.follow()
                if (draft := plan()) is None:
                    return
                if self.seq > known:  # Another came first, which is no fault of the database.
                    failures = 0
                if failures == WRITES_PER_MOVE:
                    break
                await self._store(draft, move_id)
                return
            except (RuleError, Refusal) as error:
                raise Refused(error.code, error.message) from error
            except DatabaseError as error:
                if not isinstance(error, IntegrityError):
                    logger.warning("Table %s could not store a move: %s", self.id, error)
                if is_full(error):
                    message = "The server's disk is full; send the move again, with its id."
                    raise Refused("disk_full", message) from error
                if failures == WRITES_PER_MOVE:
                    break
                failures += 1
        raise Refused("unavailable", "The database has failed; send the move again, with its id.")

    async def _store(self, draft: Draft, move_id: str) -> None:
        owners = self.stored.tournament_id, self.stored.friendly_id
        await self._writer.store(Step(self.id, *owners, draft, move_id))
        self.course = draft.course
        self._move_ids.add(draft.entries[0].content.get("seat"), move_id)
        self._bus.publish(TableAt(self.id, self.seq))
