"""As little of a WebSocket client as will do, since it shares the machine with the server."""

import asyncio
import socket
from collections.abc import Mapping
from typing import Protocol, cast

from benchmarks.live import LOOPBACK

FINAL, TEXT, CLOSE, PING, PONG = 0x80, 1, 8, 9, 10
MASKED, TWO_BYTES = 0x80, 126
# The server unmasks all the same, but the payload can go as it is.
ZERO_MASK = bytes(4)
HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{headers}\r\n"
)
# One for all sockets; a plain `asyncio.Protocol` allocates 256 KiB for each read.
_INBOX = memoryview(bytearray(256 * 1024))


class Listener(Protocol):
    def received(self, message: bytes) -> None: ...

    def lost(self, reason: str) -> None: ...


async def reach(port: int) -> socket.socket:
    line = socket.socket(proto=socket.IPPROTO_TCP)
    line.setblocking(False)
    try:
        await asyncio.get_running_loop().sock_connect(line, (LOOPBACK, port))
    except BaseException:
        line.close()
        raise
    return line


class WebSocket(asyncio.BufferedProtocol):
    """Dials as soon as it is made. Its listener hears nothing after `lost` or `hang_up`."""

    def __init__(
        self, port: int, path: str, listener: Listener, headers: Mapping[str, str] | None = None
    ) -> None:
        self.is_open = False
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in (headers or {}).items())
        self._port, self._path = port, path
        self._listener: Listener | None = listener
        self._transport: asyncio.Transport | None = None
        self._unread = self._fragments = b""
        self._dialing = asyncio.create_task(self._dial())

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        if not self.is_open or self._transport is None:
            return
        size = len(payload)
        if size < TWO_BYTES:
            head = bytes((FINAL | kind, MASKED | size))
        else:
            head = bytes((FINAL | kind, MASKED | TWO_BYTES)) + size.to_bytes(2)
        self._transport.write(head + ZERO_MASK + payload)

    def hang_up(self) -> None:
        self.send((1000).to_bytes(2), CLOSE)
        self.is_open, self._listener = False, None
        self._dialing.cancel()
        if self._transport:
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        request = HANDSHAKE.format(
            path=self._path, host=LOOPBACK, port=self._port, headers=self._headers
        )
        self._transport.write(request.encode())

    def connection_lost(self, error: Exception | None) -> None:
        self.is_open = False
        self._end(str(error or "the server hung up"))

    def get_buffer(self, sizehint: int) -> memoryview:
        return _INBOX

    def buffer_updated(self, nbytes: int) -> None:
        data = self._unread + _INBOX[:nbytes]
        if not self.is_open:
            data = self._after_handshake(data)
        self._unread = self._after_frames(data) if self.is_open else data

    async def _dial(self) -> None:
        try:
            line = await reach(self._port)
            await asyncio.get_running_loop().create_connection(lambda: self, sock=line)
        except OSError as error:
            self._end(str(error))

    def _after_handshake(self, data: bytes) -> bytes:
        head, is_whole, rest = data.partition(b"\r\n\r\n")
        if not is_whole:
            return data
        self.is_open = head.startswith(b"HTTP/1.1 101")
        if not self.is_open:
            self._end(head.splitlines()[0].decode())
        return rest

    def _after_frames(self, data: bytes) -> bytes:
        at, length = 0, len(data)
        while length - at >= 2:
            size, start = data[at + 1], at + 2
            if size >= TWO_BYTES:
                start += 2 if size == TWO_BYTES else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > length:
                break
            self._take(data[at], data[start : start + size])
            at = start + size
        return data[at:]

    def _take(self, head: int, payload: bytes) -> None:
        if head == FINAL | PING:
            self.send(payload, PONG)
        elif head == FINAL | CLOSE:
            self._end(f"closed with {int.from_bytes(payload[:2])}")
        elif not head & FINAL:
            self._fragments += payload
        elif self._listener and head != FINAL | PONG:
            message, self._fragments = self._fragments + payload, b""
            self._listener.received(message)

    def _end(self, reason: str) -> None:
        if listener := self._listener:
            self.hang_up()
            listener.lost(reason)
