"""How the parts of a site tell each other that something has changed, and who is at a table.

No notice carries a game's state, so a lost one costs at most the time to the next heartbeat.
"""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules_engine.contract import Json


class Occupant(NamedTuple):
    """One socket on a seat."""

    seat: int
    # What holds the seat: a link or, at a friendly table, a guest.
    holder: int | None
    # The id that a browser gives itself. A program has none.
    device: str | None


class Party(NamedTuple):
    """Those who sit at a table through one process."""

    since: float
    occupants: tuple[Occupant, ...]
    # As that process has it.
    clock_runs_since: float | None


@dataclass(frozen=True, slots=True)
class TableAt:
    table_id: int
    seq: int


@dataclass(frozen=True, slots=True)
class TournamentAt:
    tournament_id: int
    version: int


@dataclass(frozen=True, slots=True)
class PartyChanged:
    table_id: int
    party: Party | None


@dataclass(frozen=True, slots=True)
class Told:
    """A frame that is not stored, as it went to the table's sockets in another process."""

    table_id: int
    seq: int
    frame: Json
    # Of a browser that has come onto a seat.
    device: str | None = None


Notice = TableAt | TournamentAt | PartyChanged | Told
Subscriber = Callable[[Notice], None]


class Bus:
    """One process's end. Any thread may publish and read, so a subscriber runs in any thread."""

    def __init__(self) -> None:
        self.process = secrets.token_hex(6)
        # The way to the other processes, if there can be any.
        self.outlet: Subscriber | None = None
        self._subscribers: list[Subscriber] = []
        # By table and process. The inner ones are replaced, never changed.
        self._parties: dict[int, Mapping[str, Party]] = {}

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def publish(self, notice: TableAt | TournamentAt) -> None:
        self.hear(notice)
        self.tell_others(notice)

    def hear(self, notice: Notice) -> None:
        for subscriber in tuple(self._subscribers):
            subscriber(notice)

    def tell_others(self, notice: Notice) -> None:
        if self.outlet:
            self.outlet(notice)

    def set_party(self, table_id: int, process: str, party: Party | None) -> None:
        parties = dict(self.parties(table_id))
        if parties.pop(process, None) == party:
            return
        if party:
            parties[process] = party
        if parties:
            self._parties[table_id] = parties
        else:
            del self._parties[table_id]
        tell = self.tell_others if process == self.process else self.hear
        tell(PartyChanged(table_id, party))

    def parties(self, table_id: int) -> Mapping[str, Party]:
        return self._parties.get(table_id, {})

    def parties_of(self, process: str) -> dict[int, Party]:
        parties = self._parties.copy()  # The event loop may be adding one.
        return {table: each[process] for table, each in parties.items() if process in each}

    def present(self, table_id: int) -> frozenset[int]:
        """The seats of the table that have a socket in any process."""
        parties = self.parties(table_id).values()
        return frozenset(each.seat for party in parties for each in party.occupants)


site_bus = Bus()


def announce_version(*, tournament_id: int, version: int, **_signal: object) -> None:
    site_bus.publish(TournamentAt(tournament_id, version))
