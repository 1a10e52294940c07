"""A table in memory. It judges a move, has it stored, and only then shows it to anyone."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from django.db import Error as DatabaseError
from django.db import IntegrityError

from play.bus import Bus, TableAt
from play.course import Course
from play.database_thread import DatabaseThread
from play.frames import Close, Line, Move, Refused, Status
from play.models import Control
from play.reading import read_table
from play.writer import Step, Writer
from rules_engine.contract import Json, RuleError
from tournament.refusals import Refusal

logger = logging.getLogger(__name__)

# The second gets past a connection that had gone dead.
WRITES_PER_MOVE = 2


@dataclass(frozen=True, eq=False, slots=True)
class Sitter:
    """One socket on one seat."""

    seat: int
    link_id: int
    line: Line


class LiveTable:
    """`course` is there after the first `catch_up`, and never holds what is not committed."""

    course: Course

    def __init__(
        self, table_id: int, reader: DatabaseThread, writer: Writer, bus: Bus, rng: Random
    ) -> None:
        self.id = table_id
        self._reader, self._writer, self._bus, self._rng = reader, writer, bus, rng
        self._lock = asyncio.Lock()
        self._loaded = self._stopped = False
        self._tournament_id: int | None = None
        self._holders: Mapping[int, int] = {}
        self._names: Json = {}
        self._result: Json | None = None
        self._move_ids: defaultdict[int | None, set[str]] = defaultdict(set)
        self._sitters: list[Sitter] = []
        self._shown: tuple[int, Status] | None = None

    @property
    def seq(self) -> int:
        return self.course.seq if self._loaded else -1

    @property
    def status(self) -> Status:
        if self._stopped:
            return Status.OVER if self._result else Status.STOPPED
        if self.course.finished:
            return Status.OVER
        return Status.PLAYING if self.course.begun else Status.WAITING

    @property
    def is_due_to_begin(self) -> bool:
        waiting = self._loaded and self.status is Status.WAITING
        return waiting and self._bus.present(self.id).issuperset(self.course.seats)

    def moves(self, seat: int) -> list[Json]:
        playing = self.status is Status.PLAYING
        return self.course.game.moves(self.course.state, seat) if playing else []

    async def join(self, sitter: Sitter) -> None:
        async with self._lock:
            # Once a table has ended, its match's result comes and changes with no event here.
            if not self._holds_seat(sitter) or self._stopped or self.course.finished:
                await self._read()
                await self._show_change()
            if not self._holds_seat(sitter):
                await sitter.line.hang_up(Close.NOT_ADMITTED)
                return
            self._sitters.append(sitter)
            await self._announce_presence(except_to=sitter)
            await self._begin_if_due()
            if not await self._show_change():
                await self.show(sitter)

    async def leave(self, sitter: Sitter) -> None:
        if sitter in self._sitters:
            self._sitters.remove(sitter)
            await self._announce_presence()

    async def catch_up(self) -> None:
        """Take in what others have stored."""
        async with self._lock:
            await self._read()
            await self._begin_if_due()
            await self._show_change()

    async def begin(self) -> None:
        """Start without waiting for sockets."""
        async with self._lock:
            await self._read()
            if self.status is Status.WAITING:
                await self._store(*self.course.with_chance(self._rng))
            await self._show_change()

    async def play(self, seat: int, move: Move, sender: Sitter | None = None) -> None:
        """Make the move, and answer its sender. With no sender, a refusal is raised."""
        async with self._lock:
            try:
                await self._make(seat, move, sender)
            except Refused as refusal:
                if sender:
                    await sender.line.deliver(refusal.frame(move.id))
                await self._show_change()
                if sender is None:
                    raise
            else:
                if self.course.finished:
                    with suppress(DatabaseError):  # The move is stored, and must be answered.
                        await self._read()
                if not await self._show_change(sender, move.id) and sender:
                    await self.show(sender, ack=move.id)

    async def show(self, sitter: Sitter, ack: str | None = None) -> None:
        """The only way by which a game's state reaches a socket."""
        if sitter not in self._sitters:
            return
        course, status = self.course, self.status
        frame = {
            "type": "view",
            "seq": course.seq,
            "view": course.view(sitter.seat),
            "moves": self.moves(sitter.seat),
            "over": status is Status.OVER,
            "table": {
                "status": status,
                "present": sorted(self._bus.present(self.id)),
                **self._names,
                "time_called": course.time_called,
                "result": self._result,
                "games": course.games,
                "last_game": course.last_game,
                "last_move": course.last_move,
            },
        }
        await sitter.line.deliver(frame if ack is None else {**frame, "ack": ack})
        if status is Status.STOPPED:
            await self._send_away(sitter, Close.STOPPED)

    async def _make(self, seat: int, move: Move, sender: Sitter | None) -> None:
        """After a lost race or a commit of unknown outcome, the database says how things stand."""
        failures = 0
        while True:
            known = self.seq
            try:
                if failures or move.seen > known:
                    await self._read()
                if sender and sender not in self._sitters:
                    raise Refused("not_seated", "This link no longer holds the seat.")
                if move.id in self._move_ids[seat]:
                    return
                if self.seq > known:  # Another came first, which is no fault of the database.
                    failures = 0
                if failures == WRITES_PER_MOVE:
                    break
                await self._store(*self._judge(seat, move), move.id)
                self._move_ids[seat].add(move.id)
                return
            except (RuleError, Refusal) as error:
                raise Refused(error.code, error.message) from error
            except DatabaseError as error:
                if not isinstance(error, IntegrityError):
                    logger.warning("Table %s could not store a move: %s", self.id, error)
                if failures == WRITES_PER_MOVE:
                    break
                failures += 1
        raise Refused("unavailable", "The database has failed; send the move again, with its id.")

    def _judge(self, seat: int, move: Move) -> tuple[Course, list[Json]]:
        course, status = self.course, self.status
        event = course.game.read_move(move.content, seat)
        if status is Status.STOPPED:
            raise Refused("stopped", "The organizer has stopped this table.")
        if move.seen > course.seq:
            raise Refused("unknown_seq", f"The table is only at seq {course.seq}; send a sync.")
        if course.is_stale(event["type"], move.seen):
            raise Refused("stale", "Play has moved on since that view; look at the latest one.")
        if status is Status.OVER:
            raise Refused("game_over", "The match is over.")
        if status is Status.WAITING:
            raise Refused("not_begun", "The match begins when all its seats are connected.")
        if move.by:
            event["by"] = move.by
        after, chance = course.after(event).with_chance(self._rng)
        return after, [event, *chance]

    async def _begin_if_due(self) -> None:
        if self.is_due_to_begin:
            try:
                await self._store(*self.course.with_chance(self._rng))
            except DatabaseError as error:  # The heartbeat tries again.
                logger.warning("Table %s could not begin: %s", self.id, error)

    async def _store(self, after: Course, events: list[Json], move_id: str = "") -> None:
        step = Step(self.id, self._tournament_id, self.course, after, events, move_id)
        await self._writer.store(step)
        self.course = after
        self._bus.publish(TableAt(self.id, after.seq))

    async def _read(self) -> None:
        stored = await self._reader.run(read_table, self.id, max(self.seq, 0))
        if stored is None:  # Its round was taken back.
            self._stopped = True
            return
        if not self._loaded:
            self.course = Course.start(stored.setup, stored.earlier_games, stored.length)
            self._tournament_id, self._loaded = stored.tournament_id, True
        for seat, move_id in stored.earlier_moves:
            self._move_ids[seat].add(move_id)
        for content, control, seat, move_id in stored.events:
            self.course = self.course.after_stored(content, control)
            self._stopped |= control == Control.STOPPED
            self._move_ids[seat].add(move_id)
        self._holders, self._result = stored.holders, stored.result
        self._names = {"players": stored.players, "teams": stored.teams}
        if self.status is not Status.STOPPED:
            for sitter in tuple(self._sitters):
                if not self._holds_seat(sitter):
                    await self._send_away(sitter, Close.NOT_ADMITTED)

    async def _show_change(self, sender: Sitter | None = None, ack: str | None = None) -> bool:
        """Send everyone their view, if there is anything that they have not been shown."""
        if not self._loaded or self._shown == (self.seq, self.status):
            return False
        self._shown = (self.seq, self.status)
        for sitter in tuple(self._sitters):
            await self.show(sitter, ack if sitter is sender else None)
        return True

    def _holds_seat(self, sitter: Sitter) -> bool:
        return self._holders.get(sitter.seat) == sitter.link_id

    async def _send_away(self, sitter: Sitter, code: Close) -> None:
        await sitter.line.hang_up(code)
        await self.leave(sitter)

    async def _announce_presence(self, except_to: Sitter | None = None) -> None:
        before = self._bus.present(self.id)
        self._bus.mark_present(self.id, frozenset(sitter.seat for sitter in self._sitters))
        present = self._bus.present(self.id)
        if present != before and self.status is not Status.STOPPED:
            for sitter in tuple(self._sitters):
                if sitter is not except_to:
                    await sitter.line.deliver({"type": "presence", "present": sorted(present)})
