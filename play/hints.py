"""Works out hints in the pool, while the socket that asked goes on being heard."""

import asyncio
import logging
from random import Random

from play.frames import Line
from play.journal import Journal
from play.pool import Pool
from play.talk import Talk

logger = logging.getLogger(__name__)


class Hints:
    def __init__(self, journal: Journal, talk: Talk, pool: Pool) -> None:
        self._journal, self._talk, self._pool = journal, talk, pool
        self._under_way: set[asyncio.Task[None]] = set()

    def send(self, seat: int, line: Line) -> None:
        course, hint = self._journal.course, self._journal.hosting.hint
        signals = self._talk.signals_from(course, course.partners(seat))
        same_each_time = Random(f"{self._journal.id} {course.games} {course.score} {seat}")
        known = course.view(seat), course.moves(seat), signals, same_each_time

        async def work_out() -> None:
            try:
                move = await self._pool.run(hint, *known)
            except Exception:
                logger.exception("Table %s found no hint.", self._journal.id)
                move = None
            await line.deliver({"type": "hint", "seq": course.seq, "move": move})

        task = asyncio.create_task(work_out())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
