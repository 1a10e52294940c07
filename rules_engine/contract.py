"""What a host may ask of any game.

A state is a fold over events. The engine has no clock, no randomness and no I/O: events and
views cross this boundary as plain JSON values, and chance comes from the host.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

Json = dict[str, Any]
State = TypeVar("State")

VERSION = 1  # Of the record format.
# Stored games and exports keep the version that they were played in.
READABLE_VERSIONS = (VERSION,)


class RuleError(Exception):
    """An event, or a record's setup, that the rules refuse."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


@dataclass(frozen=True, slots=True)
class Outcome:
    """Where a game stands: the raw score of each side, and the winner once there is one."""

    score: tuple[int, ...]
    winner: int | None
    # Who would take the game if it were closed as it stands. Nobody would while it is level.
    leader: int | None
    # Whether a hand or a round is under way, which must be finished before that.
    in_play: bool


class Waiting(NamedTuple):
    """The step that a game stands at, and the seats that hold it up: none, if it is chance."""

    phase: str
    seats: tuple[int, ...]


class Game(Protocol[State]):
    # Whether a result must name its winner, because the highest score need not be the winner's.
    names_winner: bool

    def start(self, setup: Mapping[str, Any]) -> State:
        """The state before the first event. A setup is a record without its events."""

    def apply(self, state: State, event: Mapping[str, Any]) -> State:
        """The state after the event, or a `RuleError`."""

    def read_move(self, move: object, seat: int) -> Json:
        """The event to apply and store for what a client sent: known keys only, never chance."""

    def chance(self, state: State, rng: Random) -> Json | None:
        """The chance event that the state is waiting for, if any, drawn from the host's source."""

    def moves(self, state: State, seat: int) -> list[Json]:
        """The seat's legal moves: events without their `seat`."""

    def view(self, state: State, seat: int | None) -> Json:
        """What the seat, or with no seat a spectator, may see."""
        return self.shared_view(state) | self.own_view(state, seat)

    def shared_view(self, state: State) -> Json:
        """The part that is the same for everyone, so that a host can build it once."""

    def own_view(self, state: State, seat: int | None) -> Json: ...

    def outdated_moves(self, before: State, after: State) -> frozenset[str]:
        """The types of move that are stale if their sender has not seen this one step."""

    def outcome(self, state: State) -> Outcome: ...

    def waiting(self, state: State) -> Waiting: ...

    def next_setup(self, state: State) -> Json:
        """The setup of the game that follows this finished one at the same table."""

    def verdict(self, state: State) -> Json:
        """What `replay` says of a good record that ends in this state, without `ok`."""

    def bot(self, view: Json, moves: list[Json], rng: Random) -> Json | None:
        """The rule-following bot's move for the seat with this view, or none for now."""
