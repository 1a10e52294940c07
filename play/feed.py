"""Tells open pages the version of their tournament, so that they know when to look again."""

import asyncio
from contextlib import suppress

from play.frames import Line

QUIET_SECONDS = 0.3
SIGN_OF_LIFE_SECONDS = 15
# From this many lines on, they are asked to fetch no more than so many pages a second in all.
CROWD, FETCHES_A_SECOND = 12, 4


class Feed:
    """For one tournament, and all the lines of this process that watch it."""

    def __init__(self, version: int) -> None:
        self.version = version
        self.lines: set[Line] = set()
        self._changed = asyncio.Event()

    def advance(self, version: int) -> None:
        if version > self.version:
            self.version = version
            self._changed.set()

    async def tell(self, line: Line) -> None:
        frame = {"type": "version", "version": self.version}
        if len(self.lines) >= CROWD:
            frame["spread"] = len(self.lines) / FETCHES_A_SECOND
        await line.deliver(frame)

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(SIGN_OF_LIFE_SECONDS):
                    await self._changed.wait()
            self._changed.clear()
            for line in tuple(self.lines):
                await self.tell(line)
            await asyncio.sleep(QUIET_SECONDS)
