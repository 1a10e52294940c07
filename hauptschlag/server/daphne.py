"""Daphne, set up for a hall full of phones. Importing this installs Twisted's reactor."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import LoopingCall
from twisted.logger import LogEvent, LogLevel, formatEvent, globalLogPublisher
from twisted.python.failure import Failure

from hauptschlag.server import memory
from hauptschlag.server.connection import Connection, Request
from hauptschlag.server.unread import Unread
from hauptschlag.server.websocket import SERVICE_RESTART, WebSocket

logger = logging.getLogger(__name__)

MAX_FRAME_BYTES = 64 * 1024
BACKLOG = 2048
# A phone that left the network is noticed after about the sum of the two.
PING_AFTER_SECONDS = 10
PONG_WITHIN_SECONDS = 15
# After each system call the event loop waits this long for a thread that is rendering a page.
# At Python's own 5 ms, one busy page would leave it time for some 30 moves a second.
SWITCH_SECONDS = 0.0001
OPEN_FILES = 65536
FILES_FOR_OURSELVES = 64
# On Windows the event loop fails for everyone beyond this many sockets.
WINDOWS_SOCKETS = 512
IDLE_SECONDS, IDLE_SECONDS_WHEN_CROWDED = 60, 2
# For the requests in hand. Docker kills a process 10 s after it has asked it to stop.
FINISH_SECONDS = 5


def serve(application: Any, address: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Run until SIGINT or SIGTERM; OSError if it cannot listen.

    `on_ready` is called in the event loop, with the port.
    """
    server = _Server(application, address, port, on_ready)
    memory.settle()
    LoopingCall(memory.tidy).start(memory.TIDY_SECONDS, now=False)
    sys.setswitchinterval(SWITCH_SECONDS)
    globalLogPublisher.addObserver(_log_fault)  # type: ignore[arg-type]
    server.run()
    if server.error:
        raise server.error


class _Server(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, address: str, port: int, on_ready: Callable[[int], None]
    ) -> None:
        (endpoint,) = build_endpoint_description_strings(host=address, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            ping_interval=PING_AFTER_SECONDS,
            ping_timeout=PONG_WITHIN_SECONDS,
            websocket_timeout=-1,
            websocket_max_frame_size=MAX_FRAME_BYTES,
            websocket_max_message_size=MAX_FRAME_BYTES,
            server_name="hauptschlag",
            action_logger=_log_request if logger.isEnabledFor(logging.DEBUG) else None,
        )
        self.on_ready = on_ready
        self.error: BaseException | None = None
        self.capacity = _raise_open_file_limit() - FILES_FOR_OURSELVES

    def listen_success(self, port: Any) -> None:
        self._port = port
        self.ws_factory.protocol = WebSocket
        # Or else a client whose frame is too long is cut off, and never told why.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        self.http_factory.protocol = Connection
        self._build_protocol = self.http_factory.buildProtocol
        self.http_factory.buildProtocol = self._admit
        # Only the running reactor handles signals, and a caller may send one on our first word.
        reactor.callLater(0, self._announce, port.getHost().port)

    def listen_error(self, failure: Failure) -> None:
        self.error = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if not isinstance(protocol, WebSocket):
            return super().create_application(protocol, scope)
        unread, scope["asgi"] = Unread(), {"version": "3.0"}
        running = self.application(scope, unread.get, partial(self.handle_reply, protocol))
        self.connections[protocol]["application_instance"] = asyncio.ensure_future(
            running, loop=asyncio.get_event_loop()
        )
        return unread

    def kill_all_applications(self) -> Deferred[Any]:
        """Daphne's own goes on listening, and cancels whatever is being answered."""
        return Deferred.fromFuture(asyncio.ensure_future(self._finish()))

    async def _finish(self) -> None:
        self._port.stopListening()
        if not self.error:
            logger.info("Stopping, with %s sockets and requests open.", len(self._at_work()))
        deadline = time.monotonic() + FINISH_SECONDS
        while (at_work := self._at_work()) and time.monotonic() < deadline:
            for protocol in at_work:
                if isinstance(protocol, WebSocket):
                    protocol.close(SERVICE_RESTART, "The server is stopping; connect again.")
            await asyncio.sleep(0.05)
        if at_work:
            logger.warning("%s sockets and requests did not end in time.", len(at_work))
        for task in at_work.values():
            task.cancel()
        await asyncio.gather(*at_work.values(), return_exceptions=True)

    def _at_work(self) -> dict[object, asyncio.Task[None]]:
        tasks = {each: of.get("application_instance") for each, of in self.connections.items()}
        return {protocol: task for protocol, task in tasks.items() if task and not task.done()}

    def _announce(self, port: int) -> None:
        try:
            self.on_ready(port)
        except Exception as error:  # Twisted would swallow it.
            self.error = error
            self.stop()

    def _admit(self, peer: Any) -> Any:
        """Turn a newcomer away, rather than fail those who are playing."""
        sockets = len(reactor._readers)  # `getReaders` copies them, for every newcomer.
        if sockets >= self.capacity:
            logger.warning("All %s connections are taken; newcomers must wait.", self.capacity)
            return None
        crowded = sockets > self.capacity // 2
        self.http_factory.timeOut = IDLE_SECONDS_WHEN_CROWDED if crowded else IDLE_SECONDS
        connection = self._build_protocol(peer)
        connection.requestFactory = Request
        return connection


def _log_fault(event: LogEvent) -> None:
    """Daphne throws Twisted's log away, with every exception that ended a connection."""
    if event["log_level"] >= LogLevel.error:
        failure = event.get("log_failure")
        logger.error("%s", formatEvent(event), exc_info=failure and failure.value)


def _log_request(protocol: str, action: str, details: dict[str, Any]) -> None:
    """Without the query and the address, which tell of people."""
    path = details["path"].partition("?")[0]
    if protocol == "http":
        milliseconds = 1000 * details["time_taken"]
        logger.debug("%s %s %s %.0f ms", details["method"], path, details["status"], milliseconds)
    else:
        logger.debug("Socket %s %s", path, action)


def _raise_open_file_limit() -> int:
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return OPEN_FILES
    most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    for wanted in (most, min(most, 10240)):  # macOS may grant only the second.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft
