"""Dealing the unseen cards in every lane, mostly as the partner's signals say."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rules_engine.watten import signals as deuten
from rules_engine.watten.cards import DECK, Card
from rules_engine.watten.seats import Seat
from rules_engine.watten.strong.lanes import Lanes, first_lanes, union, without
from rules_engine.watten.strong.situation import Situation

# Shares of the lanes. People leave signs out, and may lie; in the rest the signals tell all.
_PART_TOLD = 0.12
_FALSE = 0.04

_SHUFFLE_ROUNDS = 12

Holding = dict[Card, Lanes]  # For each card of the pack, the lanes in which a seat has it.


@dataclass(frozen=True, slots=True)
class Deals:
    everywhere: Lanes
    hands: tuple[Holding, ...]  # By seat: all five cards, whether played by now or not.

    def with_any(self, seat: Seat, cards: Iterable[Card]) -> Lanes:
        return union(map(self.hands[seat].__getitem__, cards))


def deal(situation: Situation, signals: Sequence[str], samples: int, rng: Random) -> Deals:
    everywhere = first_lanes(samples)
    hands = tuple(dict.fromkeys(DECK, 0) for _ in range(situation.players))
    for seat, card in situation.plays:
        hands[seat][card] = everywhere
    for card in situation.cards:
        hands[situation.seat][card] = everywhere

    unseen = situation.unseen
    rng.shuffle(unseen)
    hidden = situation.hidden
    kinds = {card: deuten.kind_of(card, situation.ranking) for card in unseen}
    pinned = dict.fromkeys(unseen, 0)
    for lanes, claim in _readings(situation, signals, Counter(kinds.values()), samples):
        free = list(unseen)
        for kind in claim.elements():
            card = next(card for card in free if kinds[card] == kind)
            free.remove(card)
            hands[situation.partner][card] |= lanes
            pinned[card] |= lanes
        for seat in hidden:
            for _ in range(situation.held[seat] - claim.total() * (seat == situation.partner)):
                hands[seat][free.pop()] |= lanes

    # A card that a signal put in the partner's hand gives way only to another of its kind.
    holdings = [hands[seat] for seat in hidden]
    for kind in dict.fromkeys(kinds[card] for card in unseen if pinned[card]):
        alike = [card for card in unseen if kinds[card] == kind]
        _shuffle(alike, [*holdings, pinned], {}, samples, rng)
    _shuffle(unseen, holdings, pinned, samples, rng)
    return Deals(everywhere, hands)


def _readings(
    situation: Situation, signals: Sequence[str], unseen: Counter[str], samples: int
) -> Iterator[tuple[Lanes, Counter[str]]]:
    """Shares out the lanes, each lot with the kinds of cards that the partner holds there."""
    partner, left = situation.partner, first_lanes(samples)
    if signals and partner != situation.seat:
        claimed = deuten.read(signals)
        played = Counter(
            deuten.kind_of(card, situation.ranking)
            for seat, card in situation.plays
            if seat == partner
        )
        part = claimed - played
        whole = part + Counter(plain=situation.held[partner] - part.total())
        is_possible = part <= unseen and part.total() <= situation.held[partner]
        may_be_whole = whole <= unseen and set(played - claimed) <= {"plain"}
        if is_possible and may_be_whole:
            doubted = first_lanes(int(samples * (_PART_TOLD + _FALSE)))
            yield left ^ doubted, whole
            left = doubted
        if is_possible:
            false = first_lanes(int(left.bit_count() * _FALSE / (_PART_TOLD + _FALSE)))
            yield left ^ false, part
            left = false
    yield left, Counter()


def _shuffle(
    cards: list[Card], holdings: list[Holding], pinned: Holding, samples: int, rng: Random
) -> None:
    """Pairs the cards off again and again, and lets each pair change owners in half the lanes."""
    for _ in range(_SHUFFLE_ROUNDS):
        rng.shuffle(cards)
        for one, another in zip(cards[::2], cards[1::2], strict=False):
            stay = pinned.get(one, 0) | pinned.get(another, 0)
            swap = without(rng.getrandbits(samples), stay)
            for holding in holdings:
                changed = (holding[one] ^ holding[another]) & swap
                holding[one] ^= changed
                holding[another] ^= changed
