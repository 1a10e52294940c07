"""Playing the hand out in every lane."""

from collections.abc import Sequence

from rules_engine.watten.cards import DECK, Card
from rules_engine.watten.hand import TRICKS_TO_WIN
from rules_engine.watten.seats import other, side_of
from rules_engine.watten.strong.deals import Deals
from rules_engine.watten.strong.habits import usual_card
from rules_engine.watten.strong.lanes import Count, Lanes, union, without
from rules_engine.watten.strong.situation import Situation
from rules_engine.watten.strong.trick import Cards, Trick

_LAST_TRICK = 2 * TRICKS_TO_WIN - 2


def lanes_won(situation: Situation, deals: Deals, card: Card | None = None) -> Lanes:
    """Where the seat's side wins the hand, if this card is the next to be played."""
    players, everywhere = situation.players, deals.everywhere
    gone = {play.card for trick in situation.tricks for play in trick}
    cards = sorted((c for c in DECK if c not in gone), key=situation.ranking.power.__getitem__)
    seats = [(situation.leader + place) % players for place in range(players)]
    hands = [{c: lanes for c in cards if (lanes := deals.hands[seat][c])} for seat in seats]
    settled = [play.card for play in situation.trick] + ([card] if card else [])

    side = side_of(situation.seat)
    we_lead = everywhere if side_of(situation.leader) == side else 0
    ours, theirs = (
        Count(everywhere, TRICKS_TO_WIN, [everywhere] * situation.tricks_of(s))
        for s in (side, other(side))
    )
    every_other_lane = everywhere // 3  # Nobody knows what kind of players the opponents are.
    for number in range(len(situation.tricks), _LAST_TRICK + 1):
        trick = Trick(situation, number, cards, everywhere)
        we_must, they_must = (count.at_least[TRICKS_TO_WIN - 1] for count in (theirs, ours))
        for place, hand in enumerate(hands):
            if settled:
                played = {settled.pop(0): everywhere}
            elif number == _LAST_TRICK:
                played = dict(hand)
            else:
                us = we_lead ^ everywhere if place % 2 else we_lead
                artful = us | every_other_lane if situation.partner != situation.seat else 0
                must_take = (we_must & us) | without(they_must, us)
                played = usual_card(trick.allowed(hand), trick, artful, must_take)
            for laid, lanes in played.items():
                hand[laid] ^= lanes
            trick.add(played)
        we_lead ^= union(trick.taking[1::2])
        ours.add(we_lead)
        theirs.add(we_lead ^ everywhere)
        if ours.at_least[TRICKS_TO_WIN] | theirs.at_least[TRICKS_TO_WIN] == everywhere:
            break
        hands = _seen_from(trick.taking, hands, cards)
    return ours.at_least[TRICKS_TO_WIN]


def _seen_from(taking: Sequence[Lanes], hands: list[Cards], cards: list[Card]) -> list[Cards]:
    """The hands by their place in the next trick, whose leader differs from lane to lane."""
    turned = []
    for place in range(len(hands)):
        hand = dict.fromkeys(cards, 0)
        for taker, where in enumerate(taking):
            if where:
                for card, lanes in hands[(taker + place) % len(hands)].items():
                    hand[card] |= lanes & where
        turned.append({card: lanes for card, lanes in hand.items() if lanes})
    return turned
