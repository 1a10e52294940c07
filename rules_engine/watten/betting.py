"""The stake of one hand: raising, and the question to a side that is gespannt."""

from dataclasses import dataclass

from rules_engine.watten.seats import Seat, Side, other, side_of
from rules_engine.watten.tally import GESPANNT_LOSS, PLAIN_STAKE, Tally


@dataclass(frozen=True, slots=True)
class Stake:
    points: int = PLAIN_STAKE  # What both sides have agreed to, and so what a fold costs.
    raiser: Seat | None = None  # Who raised last.
    asked: Side | None = None  # Who must answer before the next card.

    @property
    def offered(self) -> int:
        """The stake once the open raise, if there is one, is accepted."""
        raise_is_open = self.asked is not None and self.raiser is not None
        return self.points + 1 if raise_is_open else self.points

    def accepted(self) -> "Stake":
        return Stake(self.offered, self.raiser)

    def raised(self, seat: Seat) -> "Stake":
        """A raise in answer to a raise accepts that one first."""
        return Stake(self.offered, raiser=seat, asked=other(side_of(seat)))

    def bar_to_raising(self, side: Side, tally: Tally) -> str | None:
        """Why the side may not raise, if it may not."""
        if any(tally.gespannt):
            return "Nobody raises while a side is gespannt."
        if self.raiser is not None and side_of(self.raiser) == side:
            return "A side cannot raise twice running."
        if not tally.rules.allows_stake(self.offered + 1):
            return f"The stake stops at {tally.rules.max_stake}."
        return None

    def worth_to(self, side: Side, tally: Tally) -> int:
        """What three tricks bring the side."""
        return GESPANNT_LOSS if tally.gespannt_alone == other(side) else self.points
