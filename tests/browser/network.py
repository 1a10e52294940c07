"""A network that can fail, between a browser and the site: a TCP relay on the loopback."""

import socket
import threading
from contextlib import suppress
from dataclasses import dataclass


@dataclass(eq=False)
class _Wire:
    """One connection. A direction that has failed never works again, and neither end is told."""

    browser: socket.socket
    site: socket.socket
    carries_requests: bool
    carries_answers: bool

    def close(self):
        for end in (self.browser, self.site):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Network:
    """The browser gets no `online` or `offline` event from any of this."""

    def __init__(self, site_port):
        self._site_port = site_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._wires = []
        self._failure = None
        self._lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Close every connection, and each new one at once."""
        with self._lock:
            self._failure = "drop"
            while self._wires:
                self._wires.pop().close()

    def silence(self, *, answers_only=False):
        """Lose everything, as a dead spot does, also on connections that are opened meanwhile."""
        with self._lock:
            self._failure = "silence"
            for wire in self._wires:
                wire.carries_requests &= answers_only
                wire.carries_answers = False

    def mend(self):
        """Let new connections work."""
        with self._lock:
            self._failure = None

    def close(self):
        self.drop()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, browser):
        with self._lock:
            if self._failure == "drop":
                browser.close()
                return
            site = socket.create_connection(("127.0.0.1", self._site_port))
            works = self._failure is None
            self._wires.append(wire := _Wire(browser, site, works, works))
        for ends in ((browser, site, "carries_requests"), (site, browser, "carries_answers")):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_carry, args=(wire, *ends), daemon=True).start()


def _carry(wire, source, goal, direction):
    with suppress(OSError):
        while data := source.recv(65536):
            if getattr(wire, direction):
                goal.sendall(data)
    if getattr(wire, direction):
        wire.close()
