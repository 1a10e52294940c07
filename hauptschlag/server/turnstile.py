"""Lets a crowd of requests into Django in the order in which they came.

Django gives each request a thread. Among a hundred, the one that holds SQLite's lock hardly gets
the interpreter, and the others wait for that lock until they give up.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.db import connection

from hauptschlag.health import HEALTH_PATH

# Threads gain only while they wait for a database in another process.
AT_A_TIME = {"sqlite": 1, "postgresql": 4}
# A longer request, such as a draw or a PDF, waits for something else and gives up its place.
LONGEST_TURN_SECONDS = 0.5


class Turnstile:
    def __init__(self, application: Callable[[Any, Any, Any], Awaitable[None]]) -> None:
        self._application = application
        self._places = asyncio.Semaphore(AT_A_TIME[connection.vendor])

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # A monitor must not take a crowd for an outage.
        if scope["path"].startswith(settings.STATIC_URL) or scope["path"] == HEALTH_PATH:
            await self._application(scope, receive, send)
            return
        await self._places.acquire()
        has_place = True

        def make_room() -> None:
            nonlocal has_place
            if has_place:
                has_place = False
                self._places.release()

        overdue = asyncio.get_running_loop().call_later(LONGEST_TURN_SECONDS, make_room)
        try:
            await self._application(scope, receive, send)
        finally:
            overdue.cancel()
            make_room()
