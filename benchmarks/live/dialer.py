"""The rhythm in which a browser gets its socket back. It mirrors `play/table/dialer.js`."""

import asyncio
from time import monotonic

from benchmarks.live import LOOPBACK
from benchmarks.live.seats import NO_VIEW, Seat
from benchmarks.live.websocket import reach

PROBE_EVERY, PROBE_PATIENCE = 0.4, 2.0
HANDSHAKE_SECONDS, HANDSHAKE_PROBES = 0.4, 4
RETRY, BLIND = (0.25, 3.0), (2.5, 20.0)
FIRST_FRAME_SECONDS, QUEUE_SECONDS = 5.0, 8.0
PROBE = f"HEAD /probe HTTP/1.1\r\nHost: {LOOPBACK}\r\nConnection: close\r\n\r\n".encode()


class Dialer:
    def __init__(self, seat: Seat) -> None:
        self.dials = self.probes = 0
        self._seat = seat
        self._dialed_at = 0.0
        self._blind_tries = self._probed_tries = self._under_way = 0
        self._was_refused = False

    async def run(self) -> None:
        """Until the seat has a view."""
        self._dial()
        async with asyncio.TaskGroup() as probes:
            while True:
                await asyncio.sleep(PROBE_EVERY)
                if self._seat.seq != NO_VIEW:
                    return
                age = monotonic() - self._dialed_at
                if self._is_open and age < FIRST_FRAME_SECONDS:
                    continue
                if age >= _back_off(BLIND, self._blind_tries) * (2 if self._seat.socket else 1):
                    self._blind_tries += 1
                    self._dial()
                elif not self._was_refused or not (
                    self._under_way or (self._seat.socket and age < QUEUE_SECONDS)
                ):
                    probes.create_task(self._probe())

    @property
    def _is_open(self) -> bool:
        return self._seat.socket is not None and self._seat.socket.is_open

    def _dial(self) -> None:
        self.dials += 1
        self._dialed_at = monotonic()
        self._seat.dial()

    async def _probe(self) -> None:
        self.probes += 1
        sent_at = monotonic()
        self._under_way += 1
        patience = QUEUE_SECONDS if self._was_refused else PROBE_PATIENCE
        outcome = await _sound(self._seat.address.port, patience)
        self._under_way -= 1
        self._was_refused |= outcome == "refused"
        if outcome != "answered" or self._is_open:
            return
        now = monotonic()
        handshake = max(HANDSHAKE_SECONDS, HANDSHAKE_PROBES * (now - sent_at))
        wait = (handshake if self._seat.socket else 0) + _back_off(RETRY, self._probed_tries)
        if now - self._dialed_at >= wait:
            self._probed_tries += 1
            self._dial()


def _back_off(bounds: tuple[float, float], tries: int) -> float:
    first, longest = bounds
    return min(first * 2.0**tries, longest)


async def _sound(port: int, patience: float) -> str:
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(patience):
            with await reach(port) as line:
                await loop.sock_sendall(line, PROBE)
                answer = await loop.sock_recv(line, 4096)
    except OSError as error:
        return "lost" if isinstance(error, TimeoutError) else "refused"
    return "answered" if answer.startswith(b"HTTP/1.1 2") else "refused"
