"""The ceiling: stock Daphne, answering any message with four views that the site once sent.

It reads no move, knows no rule, stores nothing and builds no JSON. Its argument is a file of
views that lack their opening brace, their `seq` and their `ack`.
"""

import gc
import json
import logging
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from daphne.server import Server

from benchmarks.live import LOOPBACK

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


@dataclass
class Table:
    seq: int = 0
    seats: dict[int, Send] = field(default_factory=dict)


class Application:
    def __init__(self, views: list[list[str]]) -> None:
        self._views = views
        self._tables: defaultdict[int, Table] = defaultdict(Table)

    async def __call__(
        self, scope: Message, receive: Callable[[], Awaitable[Message]], send: Send
    ) -> None:
        number, seat = map(int, scope["path"].strip("/").split("/"))
        table, views = self._tables[number], self._views
        await receive()
        await send({"type": "websocket.accept"})
        table.seats[seat] = send
        first = views[number % len(views)][seat]
        await send({"type": "websocket.send", "text": f'{{"seq":0,{first}'})
        while (await receive())["type"] == "websocket.receive":
            table.seq += 1
            rests = views[(number + table.seq) % len(views)]
            for other, deliver in tuple(table.seats.items()):
                ack = f'"ack":"{table.seq - 1}",' if other == seat else ""
                text = f'{{"seq":{table.seq},{ack}{rests[other]}'
                await deliver({"type": "websocket.send", "text": text})
        del table.seats[seat]


def main() -> None:
    def announce() -> None:
        print(f"http://{LOOPBACK}:{server.listening_addresses[0][1]}/", flush=True)

    server = Server(
        Application(json.loads(Path(sys.argv[1]).read_bytes())),
        endpoints=[f"tcp:port=0:interface={LOOPBACK}:backlog=2048"],
        ready_callable=announce,
    )
    # As in `serve`: a ceiling that collected more often would be too low.
    gc.freeze()
    logging.disable(logging.ERROR)  # At the end all sockets close, with views still on their way.
    gc.set_threshold(50_000, 20, 10)
    server.run()


if __name__ == "__main__":
    main()
