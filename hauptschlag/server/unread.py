import asyncio
from collections.abc import Mapping
from typing import Any

Message = Mapping[str, Any]


class Unread:
    """What a socket's one application has yet to read.

    It is the part of `asyncio.Queue` that Daphne uses. A whole one takes 4 KiB for every socket.
    """

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._arrival: asyncio.Future[None] | None = None

    def qsize(self) -> int:
        return len(self._messages)

    def clear(self) -> None:
        self._messages.clear()

    def put_nowait(self, message: Message) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Message:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)
