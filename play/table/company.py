"""Who is at a table: the sockets on its seats, here and in other processes, and the watchers."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from play import clock
from play.bus import Bus, Occupant, Party, Told
from play.frames import Client
from rules_engine.contract import Json

# A phone on a bad network leaves dead sockets behind, each for up to half a minute.
MOST_ON_A_SEAT = 12
# In each process, which sends every view to all of them before the table goes on.
MOST_WATCHERS = 200


@dataclass(frozen=True, eq=False, slots=True)
class Sitter:
    """One socket of this process. A watcher's has no seat. The rest is as for an `Occupant`."""

    seat: int | None
    client: Client
    holder: int | None = None
    device: str | None = None


class Company:
    # These four follow from the bus, as of the last `look_round`.
    present: frozenset[int]
    presence: Json
    # Whether this process has been at the table longest, and so has heard all that was signalled.
    is_leading: bool
    # The latest time from which another process has the table's clock running.
    clock_elsewhere: float | None

    def __init__(self, table_id: int, bus: Bus) -> None:
        self._table_id, self._bus = table_id, bus
        self._sitters: tuple[Sitter, ...] = ()
        self._occupants: list[Occupant] = []
        self._last_on_seat: dict[int | None, Occupant] = {}
        self._since = clock.now()
        self._clock_runs_since: float | None = None
        self.look_round()

    def __iter__(self) -> Iterator[Sitter]:
        return iter(self._sitters)

    def __contains__(self, sitter: object) -> bool:
        return sitter in self._sitters

    def look_round(self) -> None:
        parties, here = self._bus.parties(self._table_id), self._bus.process
        occupants = [each for party in parties.values() for each in party.occupants]
        self._last_on_seat |= {each.seat: each for each in occupants if each not in self._occupants}
        self._occupants = occupants
        # Two tabs of one browser are one device, and each program is one.
        devices = {(each.seat, each.device or place) for place, each in enumerate(occupants)}
        counts = Counter(seat for seat, _device in devices)
        self.present = frozenset(counts)
        doubled = [seat for seat, count in counts.items() if count > 1]
        self.presence = {"present": sorted(counts), "doubled": sorted(doubled)}
        self.is_leading = here == min(parties, key=lambda p: (parties[p].since, p), default=here)
        clocks = (party.clock_runs_since for process, party in parties.items() if process != here)
        self.clock_elsewhere = max(filter(None, clocks), default=None)

    def has_room_for(self, newcomer: Sitter) -> bool:
        if newcomer.seat is None:
            return sum(each.seat is None for each in self) < MOST_WATCHERS
        seat, device = newcomer.seat, newcomer.device
        staying = (each for each in self._occupants if not _are_rivals(each, seat, device))
        return sum(each.seat == seat for each in staying) < MOST_ON_A_SEAT

    def has_rival(self, newcomer: Sitter) -> bool:
        return any(_are_rivals(each, newcomer.seat, newcomer.device) for each in self._occupants)

    def rivals(self, seat: int | None, device: str | None) -> list[Sitter]:
        """The sockets of this process that such a browser would displace."""
        return [each for each in self if _are_rivals(each, seat, device)]

    def is_second_device(self, newcomer: Sitter) -> bool:
        """Whether something else sits, or last sat, on this seat by the same link."""
        last = self._last_on_seat.get(newcomer.seat)
        if last is None or last.holder != newcomer.holder:
            return False
        is_taken = newcomer.device is None and newcomer.seat in self.present
        return is_taken or last.device != newcomer.device

    def add(self, sitter: Sitter) -> None:
        self._sitters += (sitter,)
        self._announce()

    def remove(self, sitter: Sitter) -> None:
        self._sitters = tuple(each for each in self if each is not sitter)
        self._announce()

    def share_clock(self, running_since: float | None) -> None:
        self._clock_runs_since = running_since
        self._announce()

    async def tell(
        self, frame: Json, seats: Collection[int] | None = None, but: Sitter | None = None
    ) -> None:
        """In this process. With no seats given, watchers hear it too."""
        for sitter in self:
            if sitter is not but and (seats is None or sitter.seat in seats):
                await sitter.client.deliver(frame)

    def pass_on(self, seq: int, frame: Json, device: str | None = None) -> None:
        self._bus.tell_others(Told(self._table_id, seq, frame, device))

    def _announce(self) -> None:
        seated = (Occupant(s.seat, s.holder, s.device) for s in self if s.seat is not None)
        party = Party(self._since, tuple(seated), self._clock_runs_since)
        self._bus.set_party(self._table_id, self._bus.process, party if party.occupants else None)
        self.look_round()


def _are_rivals(seated: Sitter | Occupant, seat: int | None, device: str | None) -> bool:
    """Two browsers on one seat. Two tabs of one browser are no rivals, and no program is one."""
    return seated.seat == seat and None not in (seated.device, device) and seated.device != device
