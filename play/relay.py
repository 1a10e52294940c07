"""Joins this process's bus to those of the others, through the Redis channel layer."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from typing import Any

from channels.layers import channel_layers

from play.bus import Bus, Notice, Occupant, Party, PartyChanged, TableAt, Told, TournamentAt
from rules_engine.contract import Json

logger = logging.getLogger(__name__)

GROUP = "site"
# Each process repeats who sits with it this often, which also mends any notice that was lost.
BEAT_SECONDS = 2
# After this long without a beat another process is dead or, if it is our own beat, Redis is.
SILENCE_SECONDS = 6
RETRY_SECONDS = 0.5
MOST_WAITING = 10_000
KINDS: dict[str, type[Notice]] = {
    kind.__name__: kind for kind in (TableAt, TournamentAt, PartyChanged, Told)
}


class Relay:
    """Without Redis, tables go on at the pace of the host's heartbeat, and talk stays local."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._waiting: deque[Notice] = deque(maxlen=MOST_WAITING)
        self._has_news = asyncio.Event()
        self._heard_at: dict[str, float] = {}
        self._beat_at = 0.0
        self._is_connected = self._was_lost = False

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._bus.outlet = self._post
        self._task = asyncio.create_task(self._run())

    def _post(self, notice: Notice) -> None:
        self._waiting.append(notice)
        if not self._has_news.is_set():
            self._loop.call_soon_threadsafe(self._has_news.set)

    async def _run(self) -> None:
        layer = channel_layers.make_backend("default")
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._speak(layer))
                    tasks.create_task(self._listen(layer, channel))
            except Exception as error:
                if self._is_connected:
                    cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
                    logger.warning("Redis does not answer, so play is slower: %r", cause)
                    self._was_lost = True
            finally:
                self._is_connected, self._beat_at = False, 0
                try:  # Afresh each time: a layer cannot say whether it is still subscribed.
                    await layer.flush()
                except Exception:  # Only then a new one, since the event loop keeps each for ever.
                    layer = channel_layers.make_backend("default")
            self._waiting.clear()  # By now a phrase or a signal would only confuse.
            await asyncio.sleep(RETRY_SECONDS)

    async def _speak(self, layer: Any) -> None:
        """Whatever gathers during one send goes into the next."""
        while True:
            self._has_news.clear()
            notices = [self._waiting.popleft() for _each in range(len(self._waiting))]
            message: Json = {"process": self._bus.process, "notices": list(map(_packed, notices))}
            if time.monotonic() >= self._beat_at:
                self._beat_at = time.monotonic() + BEAT_SECONDS
                message["parties"] = list(self._bus.parties_of(self._bus.process).items())
            await layer.group_send(GROUP, message)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._beat_at - time.monotonic()):
                    await self._has_news.wait()

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await layer.receive(channel)
            process, now = message["process"], time.monotonic()
            if not self._is_connected:  # The others have had no way of being heard.
                self._is_connected = True
                if self._was_lost:
                    logger.info("Redis answers again.")
                self._heard_at = dict.fromkeys(self._heard_at, now)
            if process == self._bus.process:
                self._forget_the_silent(now)
                continue
            if process not in self._heard_at:  # A newcomer need not wait to learn who is where.
                self._beat_at = 0
                self._has_news.set()
            self._heard_at[process] = now
            self._take_in(process, message)

    def _take_in(self, process: str, message: Json) -> None:
        for kind, *fields in message["notices"]:
            match KINDS[kind](*fields) if kind in KINDS else None:
                case PartyChanged(table_id, party):
                    self._bus.set_party(table_id, process, party and _party(party))
                case TableAt() | TournamentAt() | Told() as notice:
                    self._bus.hear(notice)
        if "parties" in message:
            self._replace(process, {table: _party(party) for table, party in message["parties"]})

    def _forget_the_silent(self, now: float) -> None:
        for process, heard_at in tuple(self._heard_at.items()):
            if now > heard_at + SILENCE_SECONDS:
                del self._heard_at[process]
                self._replace(process, {})

    def _replace(self, process: str, parties: dict[int, Party]) -> None:
        for table_id in parties.keys() | self._bus.parties_of(process):
            self._bus.set_party(table_id, process, parties.get(table_id))


def _packed(notice: Notice) -> tuple[object, ...]:
    return type(notice).__name__, *(getattr(notice, name) for name in notice.__match_args__)


def _party(packed: Any) -> Party:
    since, occupants, clock_runs_since = packed
    return Party(since, tuple(map(Occupant._make, occupants)), clock_runs_since)
