"""The open pages that do fetch themselves: the desk, the projector and the public's."""

import asyncio
import json
import random
import time
from collections.abc import Callable

from benchmarks.live.websocket import WebSocket

# As in `fresh.js`, whose turn-taking this follows.
SPREAD_SECONDS, USUAL_LENGTH = 0.6, 40_000


class Onlooker:
    def __init__(
        self,
        port: int,
        tournament: int,
        version: int,
        fetch: Callable[[], tuple[int, int]],
        *,
        patient: bool,
    ) -> None:
        """`fetch` gives the status and the length."""
        # When each fetch began, and its status.
        self.fetches: list[tuple[float, int]] = []
        self._fetch, self._patient = fetch, patient
        self._shown = self._latest = version
        self._spread: float | None = None
        self._length = 0
        self._following: asyncio.Task[None] | None = None
        self._socket = WebSocket(port, f"/ws/changes/{tournament}", self, {})

    def received(self, message: bytes) -> None:
        frame = json.loads(message)
        self._latest = frame["version"]
        if self._patient:
            self._spread = frame.get("spread")
        if self._following is None or self._following.done():
            self._following = asyncio.create_task(self._follow())

    def lost(self, reason: str) -> None:
        self.fetches.append((time.monotonic(), 0))

    def leave(self) -> None:
        self._socket.hang_up()
        if self._following:
            self._following.cancel()

    async def open(self) -> None:
        _status, self._length = await asyncio.to_thread(self._fetch)

    async def _follow(self) -> None:
        while self._shown < self._latest:
            weight = max(1, self._length / USUAL_LENGTH)
            spread = self._spread * weight if self._spread else SPREAD_SECONDS
            rest = spread if self._spread else weight - 1
            rested = self.fetches[-1][0] + rest - time.monotonic() if self.fetches else 0
            await asyncio.sleep(max(weight - 1 + random.random() * spread, rested))
            began, self._shown = time.monotonic(), self._latest
            status, self._length = await asyncio.to_thread(self._fetch)
            self.fetches.append((began, status))
