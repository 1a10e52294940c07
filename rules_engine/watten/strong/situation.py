"""A view, in the terms that the strong bot reckons with."""

from dataclasses import dataclass, replace
from typing import Self

from rules_engine.contract import Json
from rules_engine.watten.cards import DECK, Card, Rank, Suit
from rules_engine.watten.ranking import Play, Ranking, ranking
from rules_engine.watten.rules import Duty
from rules_engine.watten.seats import Seat, Side, side_of


@dataclass(frozen=True, slots=True)
class Situation:
    seat: Seat
    players: int
    duty: Duty
    other_schlaege: bool
    dealer: Seat
    forehand: Seat
    cutter: Seat
    kept: int
    schlag: Rank | None
    trump: Suit | None
    raiser: Seat | None
    held: tuple[int, ...]
    cards: tuple[Card, ...]
    cut_showed: tuple[Card, ...]
    tricks: tuple[tuple[Play, ...], ...]
    takers: tuple[Seat, ...]
    trick: tuple[Play, ...]
    trump_demanded: bool

    @classmethod
    def from_view(cls, view: Json) -> Self:
        return cls(
            seat=view["seat"],
            players=view["players"],
            duty=view["duty"],
            other_schlaege=view["other_schlaege"],
            dealer=view["dealer"],
            forehand=view["forehand"],
            cutter=view["cutter"],
            kept=view["kept"],
            schlag=view["schlag"],
            trump=view["trump"],
            raiser=view["raiser"],
            held=tuple(view["held"]),
            cards=tuple(view["cards"]),
            cut_showed=tuple(view["cut_showed"]),
            tricks=tuple(_plays(trick["plays"]) for trick in view["tricks"]),
            takers=tuple(trick["taker"] for trick in view["tricks"]),
            trick=_plays(view["trick"]),
            trump_demanded=view["trump_demanded"],
        )

    @property
    def ranking(self) -> Ranking:
        return ranking(self.schlag, self.trump, self.other_schlaege)

    @property
    def partner(self) -> Seat:
        """With two players, the seat itself."""
        return (self.seat + 2) % self.players

    @property
    def leader(self) -> Seat:
        return self.takers[-1] if self.takers else self.forehand

    @property
    def plays(self) -> list[Play]:
        return [play for trick in (*self.tricks, self.trick) for play in trick]

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.cards, *self.cut_showed, *(play.card for play in self.plays)}
        return [card for card in DECK if card not in seen]

    @property
    def hidden(self) -> list[Seat]:
        """The seats that hold unseen cards."""
        shown = self.seat if self.cards else None
        return [seat for seat, count in enumerate(self.held) if count and seat != shown]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The seat's choice of cards if the next card is its own, even while a question is open."""
        if self.seat != (self.leader + len(self.trick)) % self.players:
            return ()
        owed = tuple(filter(self.ranking.is_trump_or_critical, self.cards))
        return owed if owed and self.trump_demanded else self.cards

    def from_outside(self) -> Self:
        """What is left for someone who cannot see this seat's cards."""
        return replace(self, cards=(), cut_showed=())

    def tricks_of(self, side: Side) -> int:
        return sum(side_of(taker) == side for taker in self.takers)

    def has_duty(self, trick_number: int) -> bool:
        """Whether a Hauptschlag that leads this trick, counted from 0, demands trumps."""
        return self.duty == "any_trick" or (self.duty == "first_trick" and trick_number == 0)


def _plays(plays: list[Json]) -> tuple[Play, ...]:
    return tuple(Play(play["seat"], play["card"]) for play in plays)
