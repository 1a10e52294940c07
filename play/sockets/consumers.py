"""The sockets: a seat at a live table of any game, and a page's watch on its tournament."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import QueryDict

from play import frames
from play.frames import CLOSE_REASONS, Close, Refused
from play.host import Host
from play.sockets.admission import Device, Place, admit_holder, is_from_another_site
from play.sockets.phone_pages import Phone
from play.sockets.phones import Phones
from play.storage.history import log_second_device
from play.storage.reading import read_version
from play.table.company import Sitter
from play.table.live_table import LiveTable
from rules_engine.contract import Json
from tournament.rationing.rates import Rate

logger = logging.getLogger(__name__)

# Of frames that store nothing, from one socket. A browser sends a ping every 0.8 s.
IDLE_FRAMES = Rate(at_once=200, seconds=1 / 50)


class HostedConsumer(AsyncWebsocketConsumer):
    """Leaves the database to the host's threads, and lets go of what it holds however it ends.

    It has no channel of its own: the process has one subscription, the relay's.
    """

    _whole_at = 0.0

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.held = AsyncExitStack()
        self._hung_up = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # For every message, Channels' own makes a task, and closes old connections in a thread.
        self.scope, self.base_send = scope, send
        async with self.held:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        # Even those who may not stay: a browser is told the code only of a socket that was open.
        await self.accept()
        if is_from_another_site(self.scope):
            await self.hang_up(Close.NOT_ADMITTED)
            return
        try:
            await self.enter()
        except DatabaseError as error:
            logger.warning("A socket could not be let in: %s", error)
            await self.hang_up(Close.TRY_AGAIN)

    async def enter(self) -> None:
        raise NotImplementedError

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._slow_down()

    async def deliver(self, frame: Json) -> None:
        await self._send({"type": "websocket.send", "text": frames.encode(frame)})

    async def hang_up(self, code: Close) -> None:
        reason = CLOSE_REASONS[code]
        await self._send({"type": "websocket.close", "code": code.value, "reason": reason})
        self._hung_up = True

    async def _slow_down(self) -> None:
        """Moves pace themselves by the database. A flood of anything else waits its turn."""
        now = time.monotonic()
        wait = IDLE_FRAMES.wait(self._whole_at, now)
        self._whole_at = IDLE_FRAMES.spend(self._whole_at, now)
        if wait:
            await asyncio.sleep(wait)

    async def _send(self, message: Any) -> None:
        if self._hung_up:
            return
        try:
            await self.base_send(message)
        except Exception:  # Each server has its own error for a socket that is just closing.
            logger.debug("A frame was not sent.", exc_info=True)


class TableConsumer(HostedConsumer):
    seated: tuple[LiveTable, Sitter] | None = None

    def __init__(self, host: Host, admit: Callable[[Mapping[str, Any]], Place | None]) -> None:
        super().__init__(host)
        self._admit = admit

    async def enter(self) -> None:
        place = await self.host.reader.run(self._admit, self.scope)
        if place is None:
            await self.hang_up(Close.NOT_ADMITTED)
            return
        table = self.held.enter_context(self.host.table(place.table_id))
        device = Device.of(self.scope)
        sitter = Sitter(place.seat, self, place.holder, device.id if place.holder else None)
        self.held.push_async_callback(table.leave, sitter)
        is_second_device = await table.join(sitter, displace=device.takes_over)
        self.seated = table, sitter
        # The sitter leads back here, and a cycle would keep the table until a full collection.
        self.held.callback(setattr, self, "seated", None)
        if is_second_device and place.seat is not None:
            await self.host.writer.run(partial(log_second_device, table.id, place.seat))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.seated is None or self._hung_up:
            return
        table, sitter = self.seated
        frame: Json = {}
        seq = table.journal.seq
        try:
            frame = frames.read_frame(text_data)
            match frame.get("type"), sitter.seat:
                case "ping", _:
                    await self.deliver({"type": "pong", "seq": table.journal.seq})
                case "sync", _:
                    await table.show(sitter)
                case "move", int(seat):
                    await table.play(seat, frames.read_move(frame, seat), sitter)
                case _, int(seat):
                    await table.ask(seat, frames.read_request(frame), sitter)
                case _:
                    raise Refused("not_seated", "A watcher can send only 'ping' and 'sync'.")
        except Refused as refusal:
            await self.deliver(refusal.frame(frame.get("id")))
        if table.journal.seq == seq:
            await self._slow_down()


class ChangesConsumer(HostedConsumer):
    async def enter(self) -> None:
        pk = self.scope["url_route"]["kwargs"]["tournament_id"]
        version = await self.host.reader.run(read_version, pk)
        if version is None:
            await self.hang_up(Close.NOT_ADMITTED)
        elif not self.host.has_room_to_watch(pk):
            await self.hang_up(Close.TOO_MANY)
        else:
            await self.held.enter_async_context(self.host.watching(pk, version, self))


class PhoneConsumer(HostedConsumer):
    """The page of a link's holder, which says its language and the version that it shows."""

    def __init__(self, host: Host, phones: Phones) -> None:
        super().__init__(host)
        self._phones = phones

    async def enter(self) -> None:
        link = await self.host.reader.run(admit_holder, self.scope)
        if link is None:
            await self.hang_up(Close.NOT_ADMITTED)
            return
        if not self._phones.has_room_for(link):
            await self.hang_up(Close.TOO_MANY)
            return
        query = QueryDict(self.scope["query_string"][:100])
        language, version = query.get("language", ""), query.get("version", "")
        if language not in dict(settings.LANGUAGES):
            language = settings.LANGUAGE_CODE
        phone = Phone(self, link, language, int(version) if version.isdecimal() else -1)
        await self.held.enter_async_context(self._phones.serving(phone))
