"""A table in memory. It judges a move, has it stored, and only then shows it to anyone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from math import inf
from random import Random

from django.db import Error as DatabaseError

from play.bus import Told
from play.frames import Ask, Close, Move, Refused, Request, Status
from play.state.draft import Draft
from play.storage.journal import Journal
from play.table import requests
from play.table.company import Company, Sitter
from play.table.hints import Hints
from play.table.talk import PHRASES, REQUESTS, Talk
from play.table.timing import Timing
from play.table.view_frames import ViewFrames
from rules_engine.contract import Json
from tournament.workers.pool import Pool


class LiveTable:
    def __init__(self, journal: Journal, company: Company, pool: Pool) -> None:
        self.id, self.journal, self.company = journal.id, journal, company
        self.timing, self.talk = Timing(journal, company), Talk()
        # Set whenever the clock or a bot may have something new to do.
        self.changed = asyncio.Event()
        # When the keeper will look by itself.
        self.next_look = inf
        self._hints = Hints(journal, self.talk, pool)
        self._lock = asyncio.Lock()
        self._shown: object = None
        self._shown_presence = company.presence

    @property
    def is_due_to_begin(self) -> bool:
        journal = self.journal
        if not journal.is_loaded or journal.status is not Status.WAITING:
            return False
        present = self.company.present
        return bool(present) and present.union(journal.bots).issuperset(journal.course.seats)

    async def join(self, sitter: Sitter, *, displace: bool = False) -> bool:
        """Seat the socket, or hang up on it. True if it is a second device on its seat."""
        journal, company = self.journal, self.company
        async with self._lock:
            # Once a table has ended, its match's result comes and changes with no event here.
            if not self._may_stay(sitter) or journal.is_stopped or journal.course.finished:
                await journal.read()
                await self._show_change()
            if not self._may_stay(sitter) or (company.has_rival(sitter) and not displace):
                may_stay = self._may_stay(sitter)
                await sitter.client.hang_up(Close.TAKEN_OVER if may_stay else Close.NOT_ADMITTED)
                return False
            if not company.has_room_for(sitter):
                await sitter.client.hang_up(Close.TOO_MANY)
                return False
            is_second = company.is_second_device(sitter)
            was_away = sitter.seat not in company.present
            company.add(sitter)
            await self._displace(sitter.seat, sitter.device)
            await self._show_presence(but=sitter)
            if was_away:
                with suppress(Refused):  # Then the player has to ask for the seat.
                    await journal.commit(partial(self._welcome_back, sitter.seat))
            await self._begin_if_due()
            if not await self._show_change():
                await self.show(sitter)
            if is_second:
                frame = {"type": "device", "seat": sitter.seat}
                company.pass_on(journal.seq, frame, sitter.device)
                await company.tell(frame, but=sitter)
            return is_second

    async def leave(self, sitter: Sitter) -> None:
        self.company.remove(sitter)
        async with self._lock:
            await self._show_change()

    async def catch_up(self, seq: int | None) -> None:
        """Take in who has come or gone elsewhere, and what others have stored, up to `seq`."""
        async with self._changing():
            if seq is None or self.journal.seq < seq:
                await self.journal.follow()
            await self._begin_if_due()

    async def overhear(self, told: Told) -> None:
        """Take in what was told in another process."""
        await self.catch_up(told.seq)
        if told.frame["type"] == "device":
            await self._displace(told.frame["seat"], told.device)
        if self.journal.is_loaded:
            await self._tell(told.frame)

    async def play(self, seat: int, move: Move, sender: Sitter | None = None) -> None:
        """Make the move, and answer its sender. With no sender, a refusal is raised."""
        async with self._changing():
            try:
                plan = partial(self._judge, seat, move, sender)
                await self.journal.commit(plan, move.id, move.seen)
            except Refused as refusal:
                if sender is None:
                    raise
                await sender.client.deliver(refusal.frame(move.id))
            else:
                if not await self._show_change(sender, move.id) and sender:
                    await self.show(sender, ack=move.id)

    async def ask(self, seat: int, request: Request, sender: Sitter) -> None:
        """Do what a seat asks, or raise `Refused`."""
        self.talk.spend(REQUESTS, seat)
        requests.require(self.journal, seat, request.ask)
        match request.ask:
            case Ask.SAY:
                self.talk.spend(PHRASES, seat)
                await self._tell_everywhere({"type": "said", "seat": seat, "phrase": request.word})
            case Ask.SIGNAL:
                await self.signal(seat, request.word)
            case Ask.HINT:
                self._hints.send(seat, sender.client)
            case _:
                async with self._changing():
                    await self.journal.commit(
                        partial(requests.draft, self.journal, seat, request.ask)
                    )

    async def signal(self, seat: int, signal: str) -> None:
        await self._tell_everywhere({"type": "signal", "seat": seat, "signal": signal})

    async def run_out(self, rng: Random) -> None:
        """End the turn or the pause, if its time is up and a move could have been stored."""
        async with self._changing():
            if not await self.journal.answers_promptly():
                self.timing.start_afresh()
                return
            await self.journal.commit(partial(self.timing.run_out, rng))

    async def hurry(self) -> None:
        """Wait neither for sockets nor for a countdown."""
        async with self._changing():
            if not self.journal.is_loaded:
                await self.journal.read()
            await self.journal.commit(self._without_waiting)

    async def restart_clock(self) -> None:
        async with self._changing():
            self.timing.start_afresh()

    async def show(self, sitter: Sitter, ack: str | None = None) -> None:
        await self._deliver(self._frames(), sitter, ack)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            finally:
                await self._show_change()

    async def _tell_everywhere(self, frame: Json) -> None:
        self.company.pass_on(self.journal.seq, frame)
        await self._tell(frame)

    async def _tell(self, frame: Json) -> None:
        course, seat, seats = self.journal.course, frame["seat"], None
        if frame["type"] == "signal":
            self.talk.signal(course, seat, frame["signal"])
            seats = course.partners(seat) | {seat}
        await self.company.tell(frame, seats)

    async def _displace(self, seat: int | None, device: str | None) -> None:
        for rival in self.company.rivals(seat, device):
            await self._send_away(rival, Close.TAKEN_OVER)

    def _judge(self, seat: int, move: Move, sender: Sitter | None) -> Draft | None:
        """What the move would add: nothing, if it is stored already."""
        journal, course, status = self.journal, self.journal.course, self.journal.status
        if sender and (sender not in self.company or self._has_lost_seat(sender)):
            raise Refused("not_seated", "This link no longer holds the seat.")
        if move.id and journal.has_move(seat, move.id):
            return None
        event = course.game.read_move(move.content, seat)
        if status is Status.STOPPED:
            raise Refused("stopped", "The organizer has stopped this table.")
        if move.seen > course.seq:
            raise Refused("unknown_seq", f"The table is only at seq {course.seq}; send a sync.")
        # A bot's move may have waited behind the very event that gave its seat back.
        if course.is_stale(event["type"], move.seen) or (move.by and move.seen < course.seq):
            raise Refused("stale", "Play has moved on since that view; look at the latest one.")
        if status is Status.OVER:
            raise Refused("game_over", "The match is over.")
        if status is Status.WAITING:
            raise Refused("not_begun", "The match begins when all its seats are connected.")
        if course.conduct.pause:
            raise Refused("paused", "The table is paused; move when it goes on.")
        if move.by:
            return journal.draft().move(event | {"by": move.by})
        if seat in journal.bots:
            raise Refused("bot_has_seat", "A bot holds this seat; send 'back' to have it again.")
        return journal.draft().move(event)

    def _welcome_back(self, seat: int | None) -> Draft | None:
        """A player who connects takes their seat back from a bot."""
        if seat is None or not requests.may(self.journal, seat, Ask.BACK):
            return None
        return requests.draft(self.journal, seat, Ask.BACK)

    def _without_waiting(self) -> Draft | None:
        if self.journal.status not in (Status.WAITING, Status.PLAYING):
            return None
        draft = self.journal.draft().chance(counted_down=True)
        return draft if draft.entries else None

    async def _begin_if_due(self) -> None:
        with suppress(Refused):  # The heartbeat tries again.
            await self.journal.commit(
                lambda: self.journal.draft().begin() if self.is_due_to_begin else None
            )

    async def _show_change(self, sender: Sitter | None = None, ack: str | None = None) -> bool:
        """Send everyone their view, if there is anything that they have not been shown."""
        journal = self.journal
        if not journal.is_loaded:
            return False
        if journal.course.finished and self._shown != self._moment:
            with suppress(DatabaseError):  # The last move is stored, and must be answered.
                await journal.read()
        for sitter in self.company:
            if self._has_lost_seat(sitter):
                await self._send_away(sitter, Close.NOT_ADMITTED)
        await self._show_presence()
        self.timing.review()
        # Most moves only put the deadline off, which the keeper finds out when it is due.
        if journal.bots or ((deadline := self.timing.deadline) and deadline.at < self.next_look):
            self.changed.set()
        if self._shown == self._moment:
            return False
        self._shown, frames = self._moment, self._frames()
        for sitter in self.company:
            await self._deliver(frames, sitter, ack if sitter is sender else None)
        return True

    def _frames(self) -> ViewFrames:
        return ViewFrames(self.journal, self.company, self.timing, self.talk)

    @property
    def _moment(self) -> object:
        """While this stays equal, there is nothing new to show."""
        return self.journal.seq, self.journal.status, self.timing.running_since

    async def _show_presence(self, but: Sitter | None = None) -> None:
        presence = self.company.presence
        if presence != self._shown_presence and self.journal.status is not Status.STOPPED:
            self._shown_presence = presence
            await self.company.tell({"type": "presence", **presence}, but=but)

    async def _deliver(self, frames: ViewFrames, sitter: Sitter, ack: str | None) -> None:
        if sitter in self.company:
            frame = frames[sitter.seat]
            await sitter.client.deliver(frame if ack is None else {**frame, "ack": ack})
            if self.journal.status is Status.STOPPED:
                await self._send_away(sitter, Close.STOPPED)

    def _may_stay(self, sitter: Sitter) -> bool:
        if sitter.seat is None:
            return self.journal.is_loaded
        return self.journal.holder(sitter.seat) == sitter.holder

    def _has_lost_seat(self, sitter: Sitter) -> bool:
        return self.journal.status is not Status.STOPPED and not self._may_stay(sitter)

    async def _send_away(self, sitter: Sitter, code: Close) -> None:
        await sitter.client.hang_up(code)
        self.company.remove(sitter)
