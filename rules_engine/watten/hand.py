"""One hand as it stands, and what follows from that: who is due, and which cards may be played."""

from dataclasses import dataclass
from typing import Literal

from rules_engine.watten.betting import Stake
from rules_engine.watten.cards import Card, Rank, Suit
from rules_engine.watten.dealing import Cut
from rules_engine.watten.ranking import Play, Ranking, ranking
from rules_engine.watten.seats import Seat, Side, seats_of, side_of
from rules_engine.watten.tally import Tally

Phase = Literal["shuffle", "cut", "schlag", "trump", "answer", "play", "over"]

TRICKS_TO_WIN = 3
_NOT_RAISED = Stake()


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    best: Play


@dataclass(frozen=True, slots=True)
class Hand:
    tally: Tally  # Before this hand.
    phase: Phase
    cards: tuple[tuple[Card, ...], ...]  # What each seat holds.
    pack: tuple[Card, ...] = ()  # As shuffled.
    seal: str | None = None  # The pack's hash. Its salt is no part of the state.
    cut: Cut | None = None
    schlag: Rank | None = None
    trump: Suit | None = None
    stake: Stake = _NOT_RAISED
    trick: tuple[Play, ...] = ()  # On the table.
    tricks: tuple[Trick, ...] = ()  # Taken.

    @classmethod
    def following(cls, tally: Tally) -> "Hand":
        return cls(tally, "shuffle" if tally.winner is None else "over", ((),) * tally.players)

    @property
    def ranking(self) -> Ranking:
        return ranking(self.schlag, self.trump, self.tally.rules.other_schlaege)

    @property
    def due(self) -> tuple[Seat, ...]:
        """The seats that the hand waits for. Either partner may answer a question."""
        if self.stake.asked is not None:
            return seats_of(self.stake.asked, self.tally.players)
        match self.phase:
            case "play":
                leader = self.tricks[-1].best.seat if self.tricks else self.tally.forehand
                return ((leader + len(self.trick)) % self.tally.players,)
            case "cut":
                return (self.tally.cutter,)
            case "schlag":
                return (self.tally.forehand,)
            case "trump":
                return (self.tally.dealer,)
        return ()

    @property
    def trump_is_demanded(self) -> bool:
        """Trumpf oder Kritisch: the Hauptschlag was led, and has not been beaten."""
        duty = self.tally.rules.duty
        if not self.trick or duty == "never" or (duty == "first_trick" and self.tricks):
            return False
        lead = self.trick[0]
        return self.ranking.is_hauptschlag(lead.card) and self.ranking.best(self.trick) == lead

    def playable(self, seat: Seat) -> tuple[Card, ...]:
        """Any card, unless Trumpf oder Kritisch binds this seat."""
        held = self.cards[seat]
        if not self.trump_is_demanded:
            return held
        return tuple(filter(self.ranking.is_trump_or_critical, held)) or held

    def is_blind(self, seat: Seat) -> bool:
        """Until trump is named, only the two who name see their cards."""
        naming = self.phase in ("schlag", "trump")
        return naming and seat not in (self.tally.forehand, self.tally.dealer)

    def tricks_of(self, side: Side) -> int:
        return sum(side_of(trick.best.seat) == side for trick in self.tricks)


@dataclass(frozen=True, slots=True)
class Ending:
    """How a hand ended."""

    hand: Hand
    side: Side
    points: int
    reason: Literal["tricks", "fold", "maschine"]
    seat: Seat | None = None  # Who folded, or held the Maschine.


@dataclass(frozen=True, slots=True)
class State:
    """One game: the hand at hand, and those that are finished."""

    hand: Hand
    endings: tuple[Ending, ...] = ()
