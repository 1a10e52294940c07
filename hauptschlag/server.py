"""Daphne, set up for a hall full of phones. Importing this installs Twisted's reactor."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, reactor
from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from hauptschlag.websocket import WebSocket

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


def serve(application: Any, address: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Run until SIGINT or SIGTERM; OSError if it cannot listen.

    `on_ready` is called in the event loop, with the port.
    """
    server = _Server(application, address, port, on_ready)
    # Full collections over all that start-up has loaded would be the slowest moves of the day.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 5, 10)
    sys.setswitchinterval(SWITCH_SECONDS)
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
        )
        self.on_ready = on_ready
        self.error: BaseException | None = None
        self.capacity = _raise_open_file_limit() - FILES_FOR_OURSELVES

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = WebSocket
        self._build_protocol = self.http_factory.buildProtocol
        self.http_factory.buildProtocol = self._admit
        # Only the running reactor handles signals, and a caller may send one on our first word.
        reactor.callLater(0, self._announce, port.getHost().port)

    def listen_error(self, failure: Failure) -> None:
        self.error = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def kill_all_applications(self) -> Deferred[Any]:
        # Daphne's own gives up at the first connection whose application has already ended.
        tasks = [details.get("application_instance") for details in self.connections.values()]
        cancelled = [task for task in tasks if task and task.cancel()]
        return Deferred.fromFuture(asyncio.gather(*cancelled, return_exceptions=True))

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
            return None
        crowded = sockets > self.capacity // 2
        self.http_factory.timeOut = IDLE_SECONDS_WHEN_CROWDED if crowded else IDLE_SECONDS
        return self._build_protocol(peer)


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
