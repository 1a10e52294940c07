"""One player's socket, in the site's protocol or in boardgame.io's.

A view is searched and not parsed. Whatever the search does not find is left to `json`.
"""

import json
import re
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Protocol

from benchmarks.live import Spoiled
from benchmarks.live.websocket import WebSocket

NO_VIEW = -1
Move = dict[str, Any]

_SEQ = re.compile(rb'"seq": ?(\d+)')
_MOVES = re.compile(rb'"moves": ?(\[[^\[\]]*\])')
_STATE_ID = re.compile(rb'"_stateID":(\d+)')
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Address(NamedTuple):
    port: int
    path: str


class Company(Protocol):
    def seen(self, seat: "Seat", *, is_first: bool) -> None: ...

    def lost(self, seat: "Seat", reason: str) -> None: ...


class Seat(ABC):
    company: Company

    def __init__(self, address: Address) -> None:
        self.address = address
        self.socket: WebSocket | None = None
        self.seq, self.view = NO_VIEW, b""
        self.awaits_ack = False

    @abstractmethod
    def received(self, message: bytes) -> None: ...

    @abstractmethod
    def send_move(self, move: Move, seq: int) -> None: ...

    def moves(self) -> list[Move]:
        found = _MOVES.search(self.view)
        moves: list[Move] = json.loads(found[1].decode()) if found else self._parsed()["moves"]
        return moves

    def sees_the_end(self) -> bool:
        return bool(self._parsed().get("over"))

    def dial(self) -> None:
        self.hang_up()
        self.socket = WebSocket(*self.address, self)

    def hang_up(self) -> None:
        if self.socket:
            self.socket.hang_up()
        self.socket, self.seq = None, NO_VIEW

    def lost(self, reason: str) -> None:
        self.hang_up()
        self.company.lost(self, reason)

    def send(self, text: str) -> None:
        if self.socket:
            self.socket.send(text.encode())

    def _see(self, seq: int, view: bytes) -> None:
        is_first = self.seq == NO_VIEW
        self.seq, self.view = seq, view
        self.company.seen(self, is_first=is_first)

    def _parsed(self) -> Any:
        return json.loads(self.view)


class SiteSeat(Seat):
    """Speaks `docs/socket.md`. A move's id is the `seq` on which it was chosen."""

    def received(self, message: bytes) -> None:
        if b'"moves":' in message and (found := _SEQ.search(message)):
            seq = int(found[1])
        else:
            frame = json.loads(message)
            if frame["type"] == "refused":
                raise Spoiled(f"A move was refused: {frame['error']}. {frame['message']}")
            if frame["type"] != "view":
                return
            seq = frame["seq"]
        if self.awaits_ack and b'"ack"' in message:
            self.awaits_ack = False
        self._see(seq, message)

    def send_move(self, move: Move, seq: int) -> None:
        self.awaits_ack = True
        self.send(f'{{"type":"move","id":"{seq}","seq":{seq},"move":{_encode(move)}}}')


class PeerSeat(Seat):
    """Speaks Engine.IO 4, Socket.IO 5 and boardgame.io's events. The new state is the only ack."""

    PATH, NAMESPACE = "/socket.io/?EIO=4&transport=websocket", "/tricks,"
    _STATES = (b'42/tricks,["update"', b'42/tricks,["sync"')

    def __init__(self, port: int, match: int, player: int, players: int) -> None:
        super().__init__(Address(port, self.PATH))
        self._match, self._player, self._players = str(match), str(player), players

    def received(self, message: bytes) -> None:
        if message.startswith(self._STATES) and (found := _STATE_ID.search(message)):
            self._see(int(found[1]), message)
        elif message == b"2":
            self.send("3")
        elif message.startswith(b"0"):
            self.send(f"40{self.NAMESPACE}")
        elif message.startswith(b"40"):
            self._emit("sync", self._match, self._player, None, self._players)

    def send_move(self, move: Move, seq: int) -> None:
        payload = {"type": move["type"], "args": [move["card"]], "playerID": self._player}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit("update", action, seq, self._match, self._player)

    def _emit(self, *event: object) -> None:
        self.send(f"42{self.NAMESPACE}{_encode(event)}")

    def _parsed(self) -> Any:
        state = json.loads(self.view.partition(b",")[2])[2]
        return state.get("state", state)["G"]
