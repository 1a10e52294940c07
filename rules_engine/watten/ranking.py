"""How the cards rank once Schlag and trump are named, and so which card takes a trick."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from rules_engine.watten.cards import (
    BELLE,
    BISI,
    CRITICALS,
    DECK,
    MAX,
    SUITS,
    Card,
    Rank,
    Suit,
    height,
    rank_of,
    suit_of,
)
from rules_engine.watten.seats import Seat

Role = Literal["max", "belle", "bisi", "hauptschlag", "schlag", "trump", "plain"]

_ROLES: tuple[Role, ...] = ("max", "belle", "bisi", "hauptschlag", "schlag", "trump", "plain")
_CRITICAL_ROLES: Mapping[Card, Role] = {MAX: "max", BELLE: "belle", BISI: "bisi"}


class Play(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True, eq=False)
class Ranking:
    """Schlag and trump are None until named; the cards then rank by what is known so far."""

    schlag: Rank | None
    trump: Suit | None
    roles: Mapping[Card, Role]
    order: tuple[Role, ...]  # The roles that some card has in this hand, from high to low.
    power: Mapping[Card, int]
    places: Mapping[Card, int]  # Where a player would sort the card, counted from the left.

    def is_hauptschlag(self, card: Card) -> bool:
        return rank_of(card) == self.schlag and suit_of(card) == self.trump

    def is_trump_or_critical(self, card: Card) -> bool:
        return suit_of(card) == self.trump or card in CRITICALS

    def beats(self, card: Card, best: Card) -> bool:
        """Whether the card takes the trick from the best so far. Of equals, the first wins."""
        if self.roles[card] == "plain" and suit_of(card) != suit_of(best):
            return False
        return self.power[card] > self.power[best]

    def best(self, plays: Sequence[Play]) -> Play:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best

    def sort(self, cards: Iterable[Card]) -> list[Card]:
        """The strongest first, then the plain cards suit by suit."""
        return sorted(cards, key=self.places.__getitem__)


@cache
def ranking(schlag: Rank | None, trump: Suit | None, other_schlaege: bool) -> Ranking:
    """There are few rankings and each is asked often, so each is worked out once."""

    def role(card: Card) -> Role:
        is_schlag, is_trump = rank_of(card) == schlag, suit_of(card) == trump
        if card in CRITICALS:
            return _CRITICAL_ROLES[card]
        if is_schlag and is_trump:
            return "hauptschlag"
        if is_schlag and other_schlaege:
            return "schlag"
        return "trump" if is_trump else "plain"

    roles = {card: role(card) for card in DECK}
    # All Schläge have one rank, so they come out equal.
    power = {card: height(rank_of(card)) - 10 * _ROLES.index(roles[card]) for card in DECK}
    fanned = sorted(
        DECK, key=lambda c: (_ROLES.index(roles[c]), SUITS.index(suit_of(c)), -power[c])
    )
    order = tuple(role for role in _ROLES if role in roles.values())
    return Ranking(schlag, trump, roles, order, power, {c: i for i, c in enumerate(fanned)})
