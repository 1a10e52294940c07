"""Tells open pages the version of their tournament, so that they know when to look again."""

import asyncio
from contextlib import suppress

from play.frames import Client

QUIET_SECONDS = 0.3
SIGN_OF_LIFE_SECONDS = 15
# From this many clients on, they are asked to fetch no more than so many pages a second in all.
CROWD, FETCHES_A_SECOND = 12, 4


class Feed:
    """For one tournament, and all the clients of this process that watch it."""

    def __init__(self, version: int) -> None:
        self.version = version
        self.clients: set[Client] = set()
        self._changed = asyncio.Event()

    def advance(self, version: int) -> None:
        if version > self.version:
            self.version = version
            self._changed.set()

    async def tell(self, client: Client) -> None:
        frame = {"type": "version", "version": self.version}
        if len(self.clients) >= CROWD:
            frame["spread"] = len(self.clients) / FETCHES_A_SECOND
        await client.deliver(frame)

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(SIGN_OF_LIFE_SECONDS):
                    await self._changed.wait()
            self._changed.clear()
            for client in tuple(self.clients):
                await self.tell(client)
            await asyncio.sleep(QUIET_SECONDS)
