"""How the parts of a site tell each other that something has changed, and who is at a table.

A notice carries a number and no content, so a lost one costs only the time to the next heartbeat.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class TableAt:
    table_id: int
    seq: int


@dataclass(frozen=True, slots=True)
class TournamentAt:
    tournament_id: int
    version: int


Notice = TableAt | TournamentAt
Subscriber = Callable[[Notice], None]


class Bus(Protocol):
    """Any thread may call these, and a subscriber may be called in any thread."""

    def publish(self, notice: Notice) -> None: ...

    def subscribe(self, subscriber: Subscriber) -> None: ...

    def unsubscribe(self, subscriber: Subscriber) -> None: ...

    def mark_present(self, table_id: int, seats: frozenset[int]) -> None:
        """Say which seats of the table have a socket in this process."""

    def present(self, table_id: int) -> frozenset[int]:
        """The seats of the table that have a socket in any process."""


class MemoryBus(Bus):
    """For a site of one process."""

    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []
        self._present: dict[int, frozenset[int]] = {}

    def publish(self, notice: Notice) -> None:
        for subscriber in tuple(self._subscribers):
            subscriber(notice)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def mark_present(self, table_id: int, seats: frozenset[int]) -> None:
        if seats:
            self._present[table_id] = seats
        else:
            self._present.pop(table_id, None)

    def present(self, table_id: int) -> frozenset[int]:
        return self._present.get(table_id, frozenset())


site_bus: Bus = MemoryBus()


def announce_version(*, tournament_id: int, version: int, **_signal: object) -> None:
    site_bus.publish(TournamentAt(tournament_id, version))
