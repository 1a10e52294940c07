"""Works out hints in the pool, while the socket that asked goes on being heard."""

import asyncio
import logging
from random import Random

from play.frames import Client
from play.state.course import Course
from play.storage.journal import Journal
from play.table.talk import Talk
from rules_engine.contract import Json
from tournament.workers.pool import Pool

logger = logging.getLogger(__name__)


class Hints:
    def __init__(self, journal: Journal, talk: Talk, pool: Pool) -> None:
        self._journal, self._talk, self._pool = journal, talk, pool
        # By seat: what its latest hint was made from, and that hint.
        self._latest: dict[int, tuple[object, asyncio.Task[Json | None]]] = {}
        self._under_way: set[asyncio.Task[None]] = set()

    def send(self, seat: int, client: Client) -> None:
        course = self._journal.course
        signals = self._talk.signals_from(course, course.partners(seat))
        grounds = course.seq, signals
        if seat not in self._latest or self._latest[seat][0] != grounds:
            self._latest[seat] = grounds, asyncio.create_task(self._work_out(course, seat, signals))
        _grounds, hint = self._latest[seat]

        async def deliver() -> None:
            await client.deliver({"type": "hint", "seq": course.seq, "move": await hint})

        task = asyncio.create_task(deliver())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _work_out(self, course: Course, seat: int, signals: list[str]) -> Json | None:
        same_each_time = Random(f"{self._journal.id} {course.games} {course.score} {seat}")
        known = course.view(seat), course.moves(seat), signals, same_each_time
        try:
            return await self._pool.run(self._journal.hosting.hint, *known)
        except Exception:
            logger.exception("Table %s found no hint.", self._journal.id)
            return None
