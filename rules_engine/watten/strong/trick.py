"""A trick as it grows, card by card, in every lane."""

from collections.abc import Iterable

from rules_engine.watten.cards import SUITS, Card, suit_of
from rules_engine.watten.signals import SIGNAL_FOR
from rules_engine.watten.strong.lanes import Lanes, union, without
from rules_engine.watten.strong.situation import Situation

Cards = dict[Card, Lanes]  # Where each card is, from the weakest to the strongest.

TOP_ROLES = frozenset(SIGNAL_FOR)  # Kritische and Schläge.


class Trick:
    """The trick on the table. Its players are known by their place, from 0 for the leader."""

    def __init__(
        self, situation: Situation, number: int, cards: Iterable[Card], everywhere: Lanes
    ) -> None:
        self.order = situation.ranking
        self.number = number
        self.everywhere = everywhere
        self.open_to: Cards = dict.fromkeys(cards, everywhere)  # Where each card would take it.
        self.taking: list[Lanes] = []  # By place.
        self.trumped: Lanes = 0  # Where a plain card can no longer take it.
        self._has_duty = situation.has_duty(number)
        self._demanded: Lanes = 0

    def add(self, played: Cards) -> None:
        order, power = self.order, self.order.power
        took, out_of_reach = 0, {}
        for card, lanes in reversed(self.open_to.items()):
            if card in played:
                took |= played[card] & lanes
                if order.roles[card] != "plain":
                    self.trumped |= took
            out_of_reach[power[card]] = took  # By power, since a Schlag cannot beat its equal.
        self.open_to = {
            card: still
            for card, lanes in self.open_to.items()
            if (still := lanes ^ (lanes & out_of_reach[power[card]]))
        }
        if self.taking:
            self._demanded = without(self._demanded, took)
        else:
            self._lead(played)
        self.taking = [*(without(lanes, took) for lanes in self.taking), took]

    def _lead(self, played: Cards) -> None:
        led = dict.fromkeys(SUITS, 0)
        for card, lanes in played.items():
            led[suit_of(card)] |= lanes
            if self._has_duty and self.order.is_hauptschlag(card):
                self._demanded = lanes
        for card in self.open_to:
            if self.order.roles[card] == "plain":
                self.open_to[card] &= led[suit_of(card)]

    def allowed(self, hand: Cards) -> Cards:
        """The hand, less what Trumpf oder Kritisch bars."""
        if not self._demanded:
            return hand
        owed = self.order.is_trump_or_critical
        bound = self._demanded & union(hand[card] for card in hand if owed(card))
        return {c: lanes if owed(c) else without(lanes, bound) for c, lanes in hand.items()}
