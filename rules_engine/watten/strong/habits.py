"""The rules of thumb by which every seat plays in the samples.

No rule looks at another seat's cards. Players who saw through each other's hands would find moves
that nobody at a table can, and the chances would be wrong.
"""

from collections.abc import Iterable

from rules_engine.watten.cards import Card
from rules_engine.watten.strong.lanes import Count, Lanes, without
from rules_engine.watten.strong.trick import TOP_ROLES, Cards, Trick

_EARLY_TRICKS = 2


def usual_card(hand: Cards, trick: Trick, artful: Lanes, must_take: Lanes) -> Cards:
    """The card played in each lane.

    A simple player leads low and takes whatever can be taken. An artful one also tries to keep the
    two partners' best cards from falling in the same trick.
    """
    choice, place, roles = _Choice(trick.everywhere), len(trick.taking), trick.order.roles
    if place == 0:
        if trick.number < _EARLY_TRICKS and artful:
            tops = [(card, lanes) for card, lanes in hand.items() if roles[card] in TOP_ROLES]
            has_two = Count(trick.everywhere, 2, (lanes for _, lanes in tops)).at_least[2]
            choice.first_of(tops, artful & has_two)
            trumps = ((c, lanes) for c, lanes in reversed(hand.items()) if roles[c] == "trump")
            choice.first_of(trumps, artful)
    else:
        open_to = trick.open_to
        takers = [(card, lanes & open_to[card]) for card, lanes in hand.items() if card in open_to]
        for_partner = without(artful, must_take) if place == 1 else trick.taking[place - 2]
        if place == 2:
            top_takers = (taker for taker in takers if roles[taker[0]] in TOP_ROLES)
            choice.first_of(top_takers, without(artful, trick.trumped))
        choice.first_of(takers, trick.everywhere ^ for_partner)
    choice.first_of(hand.items(), trick.everywhere)
    return choice.cards


class _Choice:
    """A lane goes by the first rule that finds a card there."""

    def __init__(self, everywhere: Lanes) -> None:
        self.cards: Cards = {}
        self._undecided = everywhere

    def first_of(self, cards: Iterable[tuple[Card, Lanes]], where: Lanes) -> None:
        wanting = asked = where & self._undecided
        for card, lanes in cards:
            if not wanting:
                break
            if found := lanes & wanting:
                self.cards[card] = self.cards.get(card, 0) | found
                wanting ^= found
        self._undecided ^= asked ^ wanting
