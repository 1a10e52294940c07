"""The real routes, host and writer on a loop of their own, while the test calls operations."""

import asyncio
import queue
import threading

from channels.routing import URLRouter
from django.db import OperationalError
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from play.host import Host
from play.sockets.routing import routes
from tests.builders import link_of
from tests.play.players import PATIENCE, Player, seated
from tournament.live_tables import live_tables

HOST = "wirtshaus.test:8000"


class Process:
    def __init__(self, bus):
        self.host = Host(bus)
        self.application = URLRouter(routes(self.host))
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever)
        self._thread.start()
        self._sockets = []

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def connect(self, path, **headers):
        self._sockets.append(Socket(self, path, {"host": HOST} | headers))
        return Player(self._sockets[-1])

    def sit(self, match, seat, query=""):
        return self.connect(f"{live_tables().socket_path(link_of(match, seat), match)}?{query}")

    def watch(self, match):
        return self.connect(f"/ws/watch/{match.pk}")

    def sit_down(self, match):
        return seated([self.sit(match, seat.number) for seat in match.seats.all()])

    def stop(self):
        if self.loop.is_closed():
            return
        try:
            for socket in self._sockets:
                socket.close()
        finally:
            self.run(self.host.close())
            self.loop.call_soon_threadsafe(self.loop.stop)
            self._thread.join()
            self.loop.close()


class Socket:
    def __init__(self, process, path, headers):
        self._loop = process.loop
        self._to_server, self._to_client = asyncio.Queue(), queue.Queue()
        path, _, query = path.partition("?")
        scope = {
            "type": "websocket",
            "path": path,
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        serving = process.application(scope, self._to_server.get, self._from_server)
        self._serving = asyncio.run_coroutine_threadsafe(serving, self._loop)
        self._put(type="websocket.connect")
        assert self._to_client.get(timeout=PATIENCE)["type"] == "websocket.accept"

    def send(self, data):
        self._put(type="websocket.receive", **{"text" if isinstance(data, str) else "bytes": data})

    def recv(self, timeout):
        message = self._to_client.get(timeout=timeout)
        if message["type"] == "websocket.close":
            raise ConnectionClosed(Close(message["code"], ""), None)
        return message["text"]

    def close(self):
        """Leave, and raise whatever the consumer has raised."""
        self._put(type="websocket.disconnect", code=1000)
        self._serving.result(PATIENCE)

    def _put(self, **message):
        self._loop.call_soon_threadsafe(self._to_server.put_nowait, message)

    async def _from_server(self, message):
        self._to_client.put(message)


def broken(*_arguments, **_options):
    raise OperationalError("disk I/O error")
