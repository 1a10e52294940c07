"""Keeps a table going: it has the bots signal and move, and ends a turn when its time is up."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from play import clock
from play.frames import Move, Refused
from play.table.live_table import LiveTable
from rules_engine.contract import Json
from tournament.bots import Bot
from tournament.workers.pool import Pool

logger = logging.getLogger(__name__)

# Woken this much too late, the machine has been asleep, and the players could not move either.
OVERSLEPT_SECONDS = 5
RETRY_SECONDS = 2
# The table's clock waits while a bot thinks, which it must not do for a worker that is stuck.
LONGEST_THOUGHT_SECONDS = 20
# Of several processes at a table one acts, and the others only if it has not. `seq` settles a tie.
STAND_BY_SECONDS = 3
# Once no player is left in a race, the bots need only this share of their time.
HASTE = 0.04
# Not the source of the shuffles, of which a bot must learn nothing.
WHIM = Random()


class Duty(NamedTuple):
    at: float
    do: Callable[[], Awaitable[None]]


class Keeper:
    def __init__(self, table: LiveTable, pool: Pool) -> None:
        self._table, self._journal, self._timing = table, table.journal, table.timing
        self._pool = pool
        self._thinking_seed = WHIM.getrandbits(64)

    async def run(self) -> None:
        while True:
            try:
                await self._look()
            except Exception:
                logger.exception("Table %s could not go on by itself.", self._table.id)
                await self._recover()

    async def _look(self) -> None:
        self._table.changed.clear()
        duty = min(self._duties(), key=lambda each: each.at, default=None)
        self._table.next_look = duty.at if duty else inf
        if duty is None:
            await self._table.changed.wait()
        elif duty.at > clock.now():
            await self._sleep_until(duty.at)
        else:
            await self._do(duty)

    async def _sleep_until(self, at: float) -> None:
        try:
            async with asyncio.timeout(at - clock.now()):
                await self._table.changed.wait()
        except TimeoutError:
            if clock.now() > at + OVERSLEPT_SECONDS:
                await self._table.restart_clock()

    async def _do(self, duty: Duty) -> None:
        seq = self._journal.seq
        try:
            await duty.do()
        except Refused:
            if self._journal.seq == seq:  # Or else a player came first, and all is well.
                await self._recover()

    async def _recover(self) -> None:
        """Players cannot move while the database is down, so that time is given back."""
        await asyncio.sleep(RETRY_SECONDS)
        await self._table.restart_clock()

    def _duties(self) -> Iterator[Duty]:
        if self._timing.running_since is None:
            return
        course, is_leading = self._journal.course, self._table.company.is_leading
        lag = 0 if is_leading else STAND_BY_SECONDS
        for seat, bot in self._journal.bots.items():
            if is_leading and (signal := self._next_signal(seat, bot)):
                yield Duty(0, partial(self._table.signal, seat, signal))
            if seat in course.waiting.seats and self._moves(seat):
                yield Duty(self._time_to_move(seat, bot) + lag, partial(self._move, seat, bot))
        if deadline := self._timing.deadline:
            yield Duty(deadline.at + lag, partial(self._table.run_out, WHIM))

    def _next_signal(self, seat: int, bot: Bot) -> str | None:
        course = self._journal.course
        given = self._table.talk.signals_from(course, {seat})
        signals = self._journal.hosting.signals(bot, course.view(seat))
        return next(iter(Counter(signals) - Counter(given)), None)

    def _moves(self, seat: int) -> list[Json]:
        has_partner = self._journal.course.partners(seat) & self._timing.players
        barred = self._journal.hosting.partners_moves if has_partner else frozenset()
        return [move for move in self._journal.moves(seat) if move["type"] not in barred]

    def _time_to_move(self, seat: int, bot: Bot) -> float:
        course = self._journal.course
        same_all_turn = Random(f"{self._thinking_seed} {course.conduct.turn} {seat}")
        seconds = self._journal.hosting.thinking_seconds(bot, course.waiting.phase, same_all_turn)
        at = self._timing.turn_began + seconds
        if self._journal.bots.keys() >= set(course.waiting.seats):
            return min(at, course.conduct.last_moved + seconds * HASTE)
        return at

    async def _move(self, seat: int, bot: Bot) -> None:
        course, choose = self._journal.course, self._journal.hosting.choose
        signals = self._table.talk.signals_from(course, course.partners(seat))
        known = course.view(seat), self._moves(seat), signals, Random(WHIM.getrandbits(64))
        choice = None
        if bot is not Bot.PLAIN:
            try:
                async with asyncio.timeout(LONGEST_THOUGHT_SECONDS):
                    choice = await self._pool.run(choose, bot, *known)
            except Exception:
                logger.exception("A bot failed at table %s; the plain one moves.", self._table.id)
        choice = choice or choose(Bot.PLAIN, *known)
        if choice is None:
            raise RuntimeError(f"Seat {seat} is due, but its bot has no move.")
        if self._moves(seat) == known[1]:  # While it thought, its partner may have come back.
            await self._table.play(seat, Move("", course.seq, choice, by="bot"))
