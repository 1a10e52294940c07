"""Programs that play over a socket. They keep every frame that they got."""

import json
from itertools import count
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from rules_engine.games import GAMES

PATIENCE = 20
_ids = count()


class Player:
    """`socket` has `send`, `recv` and `close`, as the `websockets` library's has."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.latest = None

    @property
    def seq(self):
        return self.latest["seq"]

    @property
    def view(self):
        return self.latest["view"]

    @property
    def table(self):
        return self.latest["table"]

    @property
    def is_due(self):
        return self.view["seat"] in self.view["due"]

    def next_frame(self):
        frame = json.loads(self.socket.recv(timeout=PATIENCE))
        self.frames.append(frame)
        if frame["type"] == "view":
            self.latest = frame
        return frame

    def until(self, wanted):
        while not wanted(frame := self.next_frame()):
            pass
        return frame

    def next(self, kind):
        return self.until(lambda frame: frame["type"] == kind)

    def until_table(self, **wanted):
        """The first view, from the latest on, whose `table` has these values."""
        while self.latest is None or any(self.table[key] != wanted[key] for key in wanted):
            self.next_frame()
        return self.latest

    def until_phase(self, phase):
        while self.view["phase"] != phase:
            self.next_frame()

    def ask(self, kind, **word):
        """Send a request, and return what has come by the time it is dealt with."""
        self.send({"type": kind, **word})
        return self.drain()

    def reach(self, seq):
        while self.latest is None or self.seq < seq:
            self.next_frame()

    def send(self, frame):
        self.socket.send(json.dumps(frame))

    def offer(self, move, **envelope):
        """Send a move, and return its frame without waiting."""
        frame = {"type": "move", "id": f"m{next(_ids)}", "seq": self.seq, "move": move} | envelope
        self.send(frame)
        return frame

    def answer_to(self, sent):
        return self.until(lambda frame: sent["id"] in (frame.get("ack"), frame.get("id")))

    def move(self, move, **envelope):
        return self.answer_to(self.offer(move, **envelope))

    def drain(self):
        """The frames that were on their way, found by a ping that follows them."""
        known = len(self.frames)
        self.send({"type": "ping"})
        self.next("pong")
        return self.frames[known:-1]

    def close_code(self):
        """Read on until the server closes the socket."""
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda _frame: False)
        return closed.value.rcvd.code


def seated(players):
    """The players, once each has seen that the match is on."""
    for player in players:
        player.until(lambda frame: frame.get("table", {}).get("status") in ("playing", "over"))
    return players


def due(players, rng=None):
    """Who would move next as a bot, and how."""
    for player in players:
        moves = player.latest["moves"]
        if moves and (move := GAMES["watten"].bot(player.view, moves, rng or Random(0))):
            return player, move
    raise AssertionError("Nobody has a move.")


def make(players, player, move):
    answer = player.move(move)
    assert answer["type"] == "view", answer
    for other in players:
        other.reach(answer["seq"])


def play(players, until=lambda frame: frame["over"]):
    """The players make the bot's moves, and wait while one of the server's bots is due."""
    while not until(players[0].latest):
        if any(player.latest["moves"] and player.is_due for player in players):
            make(players, *due(players))
        else:
            seq = players[0].seq + 1
            for player in players:
                player.reach(seq)


def win_hand(players, side):
    """The side raises and the other folds. Nobody may be gespannt, or be dealt a Maschine."""
    play(players, until=lambda frame: frame["view"]["phase"] == "play")
    make(players, players[side], {"type": "raise"})
    make(players, players[1 - side], {"type": "fold"})
