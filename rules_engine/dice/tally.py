"""The trophy, the rounds won and the winner. It needs no dice, so a scribe can keep it too."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, Self

from rules_engine.contract import Json
from rules_engine.dice.rules import Rules
from rules_engine.fields import malformed, read_choice, read_number
from rules_engine.phases import check_not_over

Seat = int
RoundOutcome = Literal["good", "mistake", "passed"]
TrophySide = Literal["silver", "gold"]

PLAYERS = range(2, 5)
OUTCOMES: tuple[RoundOutcome, ...] = ("good", "mistake", "passed")
TROPHY_SIDES: tuple[TrophySide, ...] = ("silver", "gold")


@dataclass(frozen=True, slots=True)
class Trophy:
    seat: Seat
    side: TrophySide

    def to_json(self) -> Json:
        return {"seat": self.seat, "side": self.side}


@dataclass(frozen=True, slots=True)
class Tally:
    rules: Rules
    rounds_won: tuple[int, ...]  # By seat.
    trophy: Trophy | None = None  # None in the middle, and in a game without one.
    winner: Seat | None = None

    @classmethod
    def start(cls, rules: Rules, players: object) -> Self:
        return cls(rules, (0,) * read_number(players, "players", PLAYERS))

    @property
    def players(self) -> int:
        return len(self.rounds_won)

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def leader(self) -> Seat | None:
        """Who takes the table when time is called: the most rounds won, then the trophy."""
        return self.leader_without(())

    def leader_without(self, absent: Collection[Seat]) -> Seat | None:
        """Whoever has left does not lead, but keeps a game that was already won."""
        if self.winner is not None:
            return self.winner
        won = {seat: self.rounds_won[seat] for seat in self.seats if seat not in absent}
        ahead = [seat for seat in won if won[seat] == max(won.values())]
        if len(ahead) == 1:
            return ahead[0]
        return self.trophy.seat if self.trophy and self.trophy.seat in ahead else None

    def book(self, seat: Seat | None, outcome: RoundOutcome) -> Self:
        """The tally after a round that the seat's throw ended. A passed round has no seat."""
        check_not_over(self.winner)
        if read_choice(outcome, "outcome", OUTCOMES) == "passed":
            if seat is not None:
                raise malformed("A round that everyone passed has no 'seat'.")
            return self
        thrower = read_number(seat, "seat", self.seats)
        if outcome == "good":
            return self._after_good_figure(thrower)
        holds_trophy = self.trophy is not None and self.trophy.seat == thrower
        return replace(self, trophy=None) if holds_trophy else self

    def _after_good_figure(self, thrower: Seat) -> Self:
        won = tuple(count + (seat == thrower) for seat, count in enumerate(self.rounds_won))
        tally = replace(self, rounds_won=won)
        if self.rules.win != "trophy":
            return replace(tally, winner=thrower) if won[thrower] == self.rules.win else tally
        if self.trophy == Trophy(thrower, "gold"):
            return replace(tally, winner=thrower)
        if self.trophy == Trophy(thrower, "silver"):
            return replace(tally, trophy=Trophy(thrower, "gold"))
        return replace(tally, trophy=Trophy(thrower, "silver"))
