"""The one thread that stores moves. Whatever gathers during a commit goes into the next."""

import asyncio
from collections.abc import Callable, Sequence

from django.db import InterfaceError, OperationalError

from play.storage.commits import Step, commit
from play.storage.database_thread import DatabaseThread


class Writer:
    def __init__(self) -> None:
        self._thread = DatabaseThread("writer")
        self._gathered: list[tuple[Step, asyncio.Future[Exception | None]]] = []
        self._working: asyncio.Task[None] | None = None

    async def store(self, step: Step) -> None:
        """Return once the step is committed.

        An `IntegrityError` says that something else took its `seq`. After any other error of the
        database, the step may or may not be stored.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._gathered.append((step, outcome))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        if error := await outcome:
            raise error

    async def run(self, work: Callable[[], None]) -> None:
        """Write something other than a step, between two commits."""
        await self._thread.run(work)

    async def close(self) -> None:
        if self._working:
            await self._working
        await self._thread.close()

    async def _work(self) -> None:
        while self._gathered:
            batch, self._gathered = self._gathered, []
            errors = await self._try([step for step, _outcome in batch])
            for (_step, outcome), error in zip(batch, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(error)
            # Those tables go first: their views are due, and a bot's next move can join the batch.
            await asyncio.sleep(0)

    async def _try(self, steps: Sequence[Step]) -> Sequence[Exception | None]:
        try:
            await self._thread.run(commit, steps)
        except Exception as error:
            if len(steps) == 1 or isinstance(error, OperationalError | InterfaceError):
                return [error] * len(steps)
            # One step is at fault, and must not take the others with it.
            return [(await self._try([step]))[0] for step in steps]
        return [None] * len(steps)
