"""The state of a game: the round in play, the tally, and how the earlier rounds ended."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from rules_engine.dice.figure import Figure
from rules_engine.dice.tally import RoundOutcome, Seat, Tally

Phase = Literal["roll", "build", "lookup", "vote", "over"]
Status = Literal["unchecked", "known", "waiting", "accepted", "rejected"]


class Throw(NamedTuple):
    seat: Seat
    figure: Figure


class Vote(NamedTuple):
    seat: Seat
    word: str
    accept: bool


@dataclass(frozen=True, slots=True)
class Round:
    tally: Tally  # As the round began.
    phase: Phase
    faces: tuple[str, ...] = ()  # By seat.
    passed: frozenset[Seat] = frozenset()
    throw: Throw | None = None
    unknown: tuple[str, ...] | None = None  # None until the words have been looked up.
    votes: tuple[Vote, ...] = ()

    @classmethod
    def following(cls, tally: Tally) -> Self:
        return cls(tally, "roll" if tally.winner is None else "over")

    @property
    def thrower(self) -> Seat | None:
        return self.throw.seat if self.throw else None

    @property
    def words(self) -> tuple[str, ...]:
        return self.throw.figure.words if self.throw else ()

    @property
    def waiting(self) -> tuple[str, ...]:
        """The unknown words on which the table has not decided."""
        return tuple(word for word in self.unknown or () if self.status(word) == "waiting")

    @property
    def due(self) -> tuple[Seat, ...]:
        """The seats for which a clock would have to pass or vote."""
        if self.phase == "build":
            return tuple(seat for seat in self.tally.seats if seat not in self.passed)
        return tuple(seat for seat in self.tally.seats if self.open_to(seat))

    def open_to(self, seat: Seat) -> tuple[str, ...]:
        """The words on which the seat has yet to vote."""
        if seat == self.thrower:
            return ()
        return tuple(word for word in self.waiting if seat not in self.voters(word, accept=False))

    def voters(self, word: str, *, accept: bool) -> list[Seat]:
        return [vote.seat for vote in self.votes if (vote.word, vote.accept) == (word, accept)]

    def status(self, word: str) -> Status:
        """One other player can accept an unknown word, but it takes them all to reject it."""
        if self.unknown is None:
            return "unchecked"
        if word not in self.unknown:
            return "known"
        if self.voters(word, accept=True):
            return "accepted"
        others = self.tally.players - 1
        return "rejected" if len(self.voters(word, accept=False)) == others else "waiting"


@dataclass(frozen=True, slots=True)
class Ending:
    round: Round
    outcome: RoundOutcome


@dataclass(frozen=True, slots=True)
class State:
    round: Round
    endings: tuple[Ending, ...] = ()
