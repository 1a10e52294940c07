"""A player's rough reckoning of a hand, from one seat's view alone.

It counts the higher cards that are still out, and takes each trick as a chance of its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from rules_engine.contract import Json
from rules_engine.watten.cards import DECK, Card
from rules_engine.watten.hand import TRICKS_TO_WIN
from rules_engine.watten.ranking import Play, Ranking, ranking
from rules_engine.watten.seats import Seat, side_of

_PACK = frozenset(DECK)
_OWN_SUIT_IS_LED = 0.5  # A plain card takes nothing otherwise.
_CARDS_SPARED = 0.5  # How much of a player's other cards to fear: few spend their best at once.


@dataclass(frozen=True, slots=True)
class Outlook:
    seat: Seat
    players: int
    ranking: Ranking
    cards: tuple[Card, ...]
    unseen: frozenset[Card]
    trick: tuple[Play, ...]
    tricks_needed: int

    @classmethod
    def from_view(cls, view: Json) -> Self:
        trick = tuple(Play(play["seat"], play["card"]) for play in view["trick"])
        seen = {play["card"] for taken in view["tricks"] for play in taken["plays"]}
        seen.update(view["cards"], view["cut_showed"], (play.card for play in trick))
        ours = sum(side_of(taken["taker"]) == view["side"] for taken in view["tricks"])
        return cls(
            seat=view["seat"],
            players=view["players"],
            ranking=ranking(view["schlag"], view["trump"], view["other_schlaege"]),
            cards=tuple(view["cards"]),
            unseen=_PACK - seen,
            trick=trick,
            tricks_needed=TRICKS_TO_WIN - ours,
        )

    def chance(self) -> float:
        """Of winning the hand, if this seat plays its best card to the trick."""
        if any(play.seat == self.seat for play in self.trick):
            return self._chance_with(self.trick, self.cards)
        return max(map(self.chance_after, self.cards))

    def chance_after(self, card: Card) -> float:
        """Of winning the hand, if this seat plays the card to the trick."""
        left = (held for held in self.cards if held != card)
        return self._chance_with((*self.trick, Play(self.seat, card)), left)

    def worth(self, card: Card) -> float:
        """The chance that the card takes a later trick."""
        stands = (1 - self._share_above(card)) ** (self.players - 1)
        return stands * _OWN_SUIT_IS_LED if self.ranking.roles[card] == "plain" else stands

    def _chance_with(self, trick: tuple[Play, ...], left: Iterable[Card]) -> float:
        partners_share = (self.players // 2 - 1) / (self.players - 1)
        later = (worth + (1 - worth) * partners_share for worth in map(self.worth, left))
        return _at_least(self.tricks_needed, (self._chance_of_trick(trick), *later))

    def _chance_of_trick(self, trick: tuple[Play, ...]) -> float:
        best = self.ranking.best(trick)
        to_come = set(range(self.players)) - {play.seat for play in trick}
        opponents = sum(side_of(seat) != side_of(self.seat) for seat in to_come)
        partners = len(to_come) - opponents

        tries = 1 + _CARDS_SPARED * (len(self.cards) - 1)
        one_fails = (1 - self._share_above(best.card)) ** tries
        is_beaten = 1 - one_fails ** len(to_come)
        by_partner = is_beaten * partners / len(to_come) if to_come else 0
        return by_partner + (1 - is_beaten if side_of(best.seat) == side_of(self.seat) else 0)

    def _share_above(self, card: Card) -> float:
        return len(_cards_above(card, self.ranking) & self.unseen) / len(self.unseen)


@cache
def _cards_above(card: Card, ranking: Ranking) -> frozenset[Card]:
    return frozenset(higher for higher in DECK if ranking.beats(higher, card))


def _at_least(needed: int, chances: Iterable[float]) -> float:
    """The chance that so many of these independent chances come true."""
    reached = [1.0] + [0.0] * needed
    for chance in chances:
        for count in range(needed, 0, -1):
            reached[count] += (reached[count - 1] - reached[count]) * chance
    return reached[needed]
