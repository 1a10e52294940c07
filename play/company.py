"""Who is at a table: the sockets on its seats, and those who watch."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from play.bus import Bus
from play.frames import Line
from rules_engine.contract import Json


@dataclass(frozen=True, eq=False, slots=True)
class Sitter:
    """One socket. A watcher's has no seat."""

    seat: int | None
    line: Line
    # What holds the seat: a link or, at a friendly table, a guest.
    holder: int | None = None
    # The id that a browser gives itself. A program has none.
    device: str | None = None


class Company:
    def __init__(self, table_id: int, bus: Bus) -> None:
        self._table_id, self._bus = table_id, bus
        self._sitters: list[Sitter] = []
        self._last_devices: dict[int | None, tuple[int | None, str | None]] = {}

    def __iter__(self) -> Iterator[Sitter]:
        return iter(tuple(self._sitters))

    def __contains__(self, sitter: object) -> bool:
        return sitter in self._sitters

    @property
    def present(self) -> frozenset[int]:
        return self._bus.present(self._table_id)

    @property
    def presence(self) -> Json:
        devices: defaultdict[int, set[object]] = defaultdict(set)
        for sitter in self._sitters:
            if sitter.seat is not None:
                devices[sitter.seat].add(sitter.device or sitter)
        doubled = [seat for seat, found in devices.items() if len(found) > 1]
        return {"present": sorted(self.present), "doubled": sorted(doubled)}

    def rivals(self, newcomer: Sitter) -> list[Sitter]:
        """The other browsers on a browser's seat. Two tabs of one browser are no rivals."""
        on_seat = [each for each in self._sitters if each.seat == newcomer.seat and each.device]
        return [each for each in on_seat if newcomer.device not in (None, each.device)]

    def is_second_device(self, newcomer: Sitter) -> bool:
        """Whether something else sits, or last sat, on this seat by the same link."""
        holder, device = self._last_devices.get(newcomer.seat, (None, None))
        if newcomer.seat is None or holder != newcomer.holder:
            return False
        is_taken = newcomer.device is None and newcomer.seat in self.present
        return is_taken or device != newcomer.device

    def add(self, sitter: Sitter) -> None:
        self._sitters.append(sitter)
        self._last_devices[sitter.seat] = sitter.holder, sitter.device
        self._mark_present()

    def remove(self, sitter: Sitter) -> None:
        if sitter in self._sitters:
            self._sitters.remove(sitter)
            self._mark_present()

    async def tell(
        self, frame: Json, seats: Collection[int] | None = None, but: Sitter | None = None
    ) -> None:
        """With no seats given, watchers hear it too."""
        for sitter in self:
            if sitter is not but and (seats is None or sitter.seat in seats):
                await sitter.line.deliver(frame)

    def _mark_present(self) -> None:
        seats = frozenset(each.seat for each in self._sitters if each.seat is not None)
        self._bus.mark_present(self._table_id, seats)
