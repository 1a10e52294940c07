"""The players of one table. They make a legal move once all have seen the one before."""

import asyncio
import random
from collections.abc import Callable, Sequence
from time import monotonic
from typing import NamedTuple

from benchmarks.live import Spoiled
from benchmarks.live.seats import NO_VIEW, Move, Seat

RAISE = {"type": "raise"}
RAISE_CHANCE = 0.03
# `QUIET_MS.pressing` of the browser's `line.js`.
QUIET_SECONDS = 0.8


class Rhythm(NamedTuple):
    # Seconds from one move of a table to its next. With 0 it plays flat out.
    interval: float = 0
    pings: bool = False


class Turn(NamedTuple):
    seat: Seat
    move: Move
    seq: int
    due: float
    sent: float


class Table:
    def __init__(self, seats: Sequence[Seat], rhythm: Rhythm) -> None:
        self.seats = seats
        self.is_seated, self.is_over = asyncio.Event(), asyncio.Event()
        self.turn: Turn | None = None
        self.last_turn: Turn | None = None
        # How often a seat was due that is none of ours.
        self.bot_turns = 0
        self.on_turn: Callable[[Table, Turn], None] | None = None
        self.on_loss: Callable[[Seat], None] | None = None
        self._rhythm = rhythm
        self._due: float | None = None
        self._idle_at = NO_VIEW
        self._timer: asyncio.TimerHandle | None = None
        for seat in seats:
            seat.company = self

    async def sit_down(self) -> None:
        for seat in self.seats:
            seat.dial()
        await self.is_seated.wait()

    def play(self) -> None:
        self._due = monotonic() + random.uniform(0, self._rhythm.interval)
        self._go_on()

    def leave(self) -> None:
        self._due = None
        for seat in self.seats:
            seat.hang_up()

    def seen(self, seat: Seat, *, is_first: bool) -> None:
        turn = self.turn
        if is_first and turn and turn.seat is seat and seat.awaits_ack:
            seat.send_move(turn.move, turn.seq)
        for other in self.seats:
            if other.seq != seat.seq:
                return
        self.is_seated.set()
        if turn:
            if seat.seq <= turn.seq or turn.seat.awaits_ack:
                return
            self.turn, self.last_turn = None, turn
            if self.on_turn:
                self.on_turn(self, turn)
        self._go_on()

    def lost(self, seat: Seat, reason: str) -> None:
        if self.on_loss is None:
            raise Spoiled(f"A socket was lost: {reason}.")
        self.on_loss(seat)

    def _go_on(self) -> None:
        if self._due is None or self._timer:
            return
        wait = self._due - monotonic()
        if wait <= 0:
            self._move()
        elif self._rhythm.pings and wait > QUIET_SECONDS:
            self._timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._ping)
        else:
            self._timer = asyncio.get_running_loop().call_later(wait, self._move)

    def _ping(self) -> None:
        self._timer = None
        for seat in self.seats:
            seat.send('{"type":"ping"}')
        self._go_on()

    def _move(self) -> None:
        self._timer = None
        seq, due = self.seats[0].seq, self._due
        if due is None or seq == NO_VIEW or any(seat.seq != seq for seat in self.seats):
            return
        if choice := self._choose():
            seat, move = choice
            now, interval = monotonic(), self._rhythm.interval
            self.turn = Turn(seat, move, seq, due if interval else now, now)
            if interval:  # A late table skips its missed beats, and so keeps its phase.
                self._due = due + interval * (1 + max(0, now - due) // interval)
            seat.send_move(move, seq)
        elif self.seats[0].sees_the_end():
            self.is_over.set()
        elif self._idle_at != seq:
            self._idle_at = seq
            self.bot_turns += 1

    def _choose(self) -> tuple[Seat, Move] | None:
        # Mostly the next seat is due, and then only its moves are read.
        after = self.seats.index(self.last_turn.seat) + 1 if self.last_turn else 0
        for seat in (*self.seats[after:], *self.seats[:after]):
            moves = seat.moves()
            if in_turn := [move for move in moves if move != RAISE]:
                raises = len(in_turn) < len(moves) and random.random() < RAISE_CHANCE
                return seat, RAISE if raises else random.choice(in_turn)
        return None
