"""The shape of what travels over a socket. `docs/socket.md` describes it."""

import json
import re
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Protocol

import orjson

from play.models import MOVE_ID_LENGTH
from rules_engine.contract import Json
from rules_engine.watten.signals import SIGNALS
from tournament.nesting import MOST_LEVELS, is_too_deep

# What one database or the other cannot store.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Close(IntEnum):
    STOPPED = 4001
    TAKEN_OVER = 4002
    NOT_ADMITTED = 4003
    TRY_AGAIN = 4013
    TOO_MANY = 4029


CLOSE_REASONS = {
    Close.STOPPED: "The organizer has stopped this table.",
    Close.TAKEN_OVER: "Another browser has this seat.",
    Close.NOT_ADMITTED: "There is nothing here for this link.",
    Close.TRY_AGAIN: "The database did not answer; connect again.",
    Close.TOO_MANY: "Too many sockets are open here; close one, or come back later.",
}


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"
    STOPPED = "stopped"


class Ask(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    BACK = "back"
    CALL = "call"
    UNCALL = "uncall"
    SIGNAL = "signal"
    SAY = "say"
    HINT = "hint"


PHRASES = ("hello", "good_luck", "well_played", "thanks", "oops", "go_on", "cheers")
# The requests that carry a word: its field, and what it may be.
_WORDS = {Ask.SIGNAL: ("signal", SIGNALS), Ask.SAY: ("phrase", PHRASES)}


class Client(Protocol):
    """The way to one client. Neither call fails, even if the client has gone."""

    async def deliver(self, frame: Json) -> None: ...

    async def hang_up(self, code: Close) -> None: ...


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def frame(self, move_id: object) -> Json:
        known_id = move_id if isinstance(move_id, str) else None
        return {"type": "refused", "id": known_id, "error": self.code, "message": self.message}


@dataclass(frozen=True, slots=True)
class Move:
    # Empty for a move that the server makes, which is never sent twice.
    id: str
    # The `seq` that its sender saw.
    seen: int
    content: Json
    # What made it in a player's place. No client can say so.
    by: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    ask: Ask
    word: str = ""


def encode(frame: Json) -> str:
    try:
        return orjson.dumps(frame).decode()
    except TypeError:  # A refusal may repeat half a surrogate pair, which only an escape can hold.
        return json.dumps(frame)


def read_frame(text: str | None) -> Json:
    if text is None:
        raise _malformed("Frames must be text, not binary.")
    if is_too_deep(text):
        raise _malformed(f"A frame may nest at most {MOST_LEVELS} levels deep.")
    try:
        frame = json.loads(text)
    except ValueError:
        raise _malformed("The frame is not JSON.") from None
    if not isinstance(frame, dict):
        raise _malformed("A frame must be a JSON object.")
    return frame


def read_move(frame: Json, seat: int) -> Move:
    """The frame's envelope. What is inside is for the game to read."""
    move_id, seen, content = frame.get("id"), frame.get("seq"), frame.get("move")
    if not isinstance(move_id, str) or not 0 < len(move_id) <= MOVE_ID_LENGTH:
        raise _malformed(f"'id' must be a string of 1 to {MOVE_ID_LENGTH} characters.")
    if _UNSTORABLE.search(move_id):
        raise _malformed("'id' must hold neither NUL nor half of a surrogate pair.")
    if type(seen) is not int or seen < 0:
        raise _malformed("'seq' must be the whole number that the latest view carried.")
    if not isinstance(content, dict):
        raise _malformed("'move' must be an object, such as one of the view's 'moves'.")
    if content.get("seat", seat) != seat:
        raise _malformed(f"This socket moves for seat {seat} alone; leave 'seat' out.")
    if "by" in content:
        raise _malformed("Only the server says who made a move; leave 'by' out.")
    return Move(move_id, seen, content)


def read_request(frame: Json) -> Request:
    if frame.get("type") not in tuple(Ask):
        raise _malformed(f"The frame's 'type' must be one of: move, ping, sync, {', '.join(Ask)}.")
    ask = Ask(frame["type"])
    if ask not in _WORDS:
        return Request(ask)
    field, words = _WORDS[ask]
    if frame.get(field) not in words:
        raise _malformed(f"'{field}' must be one of: {', '.join(words)}.")
    return Request(ask, frame[field])


def _malformed(message: str) -> Refused:
    return Refused("malformed", message)
