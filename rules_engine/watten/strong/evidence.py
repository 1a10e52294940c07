"""How well each sampled deal fits what the others have done.

A deal gathers doubt, and each point of it halves the deal's weight. Only the rules exclude a deal:
people name oddly, hold cards back and bluff.
"""

from collections.abc import Iterator, Mapping, Sequence

from rules_engine.watten.cards import CRITICALS, DECK, Card
from rules_engine.watten.hand import TRICKS_TO_WIN
from rules_engine.watten.ranking import Play
from rules_engine.watten.seats import Seat, side_of
from rules_engine.watten.strong.deals import Deals
from rules_engine.watten.strong.lanes import Count, Lanes, union, without
from rules_engine.watten.strong.naming import appeal_of_ranks, appeal_of_suits
from rules_engine.watten.strong.situation import Situation
from rules_engine.watten.strong.trick import TOP_ROLES

_MOST_DOUBT = 24
_IMPOSSIBLE = _MOST_DOUBT + 1

Doubts = Iterator[tuple[Seat, Lanes, int]]  # About whose cards, where, and how much.


class Weights:
    def __init__(self, situation: Situation, deals: Deals) -> None:
        hidden, possible = situation.hidden, deals.everywhere
        doubt = Count(deals.everywhere, _MOST_DOUBT)
        for source in (_the_deal, _the_naming, _the_tricks, _the_raise):
            for seat, lanes, amount in source(situation, deals):
                if amount == _IMPOSSIBLE:
                    possible = without(possible, lanes)
                elif seat in hidden:
                    doubt.add(lanes, amount)
        possible = possible or deals.everywhere  # With few samples, none may fit.
        lots = (lanes & possible for lanes in doubt.exactly())
        self._lots = [(lot, 0.5**points) for points, lot in enumerate(lots) if lot]
        self._total = self._weigh(deals.everywhere)

    def chance(self, lanes: Lanes) -> float:
        """That the real deal is like one of these."""
        return self._weigh(lanes) / self._total

    def _weigh(self, lanes: Lanes) -> float:
        return sum((lanes & lot).bit_count() * weight for lot, weight in self._lots)


def _the_deal(situation: Situation, deals: Deals) -> Doubts:
    """The cutter has what the cut gave, and a Maschine would have ended the hand."""
    for seat, hand in enumerate(deals.hands):
        criticals = Count(deals.everywhere, 3, (hand[card] for card in CRITICALS))
        if situation.trump is not None:
            yield seat, criticals.at_least[3], _IMPOSSIBLE
        if seat == situation.cutter and situation.kept:
            yield seat, criticals.below(situation.kept), _IMPOSSIBLE
            # With one Kritischer more, there are more ways to have cut so many.
            yield seat, criticals.exactly()[situation.kept], 1


def _the_naming(situation: Situation, deals: Deals) -> Doubts:
    """The further another rank or suit would have outdone the one named, the more doubt."""
    if situation.schlag is None:
        return
    ranks = appeal_of_ranks(deals, situation.forehand)
    for by, amount in ((0, 2), (1, 3)):
        yield situation.forehand, _outdone(ranks, situation.schlag, by), amount
    if situation.trump is not None:
        suits = appeal_of_suits(deals, situation.dealer, situation.schlag)
        for by, amount in ((0, 1), (1, 1), (2, 2), (3, 1)):
            yield situation.dealer, _outdone(suits, situation.trump, by), amount


def _outdone(appeal: Mapping[str, Count], named: str, by: int) -> Lanes:
    return union(count.exceeds(appeal[named], by) for c, count in appeal.items() if c != named)


def _the_tricks(situation: Situation, deals: Deals) -> Doubts:
    order, unplayed = situation.ranking, list(DECK)
    for number, trick in enumerate((*situation.tricks, situation.trick)):
        for place, (seat, card) in enumerate(trick):
            unplayed.remove(card)
            if place == 0:
                continue
            best, allowed = order.best(trick[:place]), unplayed
            if situation.has_duty(number) and best == trick[0] and order.is_hauptschlag(best.card):
                owed = list(filter(order.is_trump_or_critical, unplayed))
                if order.is_trump_or_critical(card):
                    allowed = owed
                else:
                    yield seat, deals.with_any(seat, owed), _IMPOSSIBLE
            for cards, amount in _passed_over(situation, number, trick[: place + 1], allowed):
                yield seat, deals.with_any(seat, cards), amount


def _passed_over(
    situation: Situation, number: int, plays: Sequence[Play], allowed: list[Card]
) -> Iterator[tuple[list[Card], int]]:
    """The cards that the last of these players would rather have played, and by how much.

    Players take a trick if they can, spend no more than it needs, and throw off their worst.
    """
    order, (seat, card) = situation.ranking, plays[-1]
    best, is_last = order.best(plays[:-1]), len(plays) == situation.players
    takers = [c for c in allowed if order.beats(c, best.card)]
    if order.beats(card, best.card):
        yield [c for c in takers if order.power[c] < order.power[card]], 4 if is_last else 1
        return
    worse = [c for c in allowed if order.power[c] < order.power[card]]
    yield worse, 2 if order.roles[card] == "plain" else 4
    if side_of(best.seat) != side_of(seat):
        lost = sum(side_of(taker) != side_of(seat) for taker in situation.takers[:number])
        partner_is_to_come = len(plays) + 2 <= situation.players
        yield takers, (not partner_is_to_come) + 2 * is_last + 2 * (lost == TRICKS_TO_WIN - 1)
        yield [c for c in takers if order.roles[c] not in TOP_ROLES], 1


def _the_raise(situation: Situation, deals: Deals) -> Doubts:
    """Most raises rest on Kritische and Schläge."""
    if (seat := situation.raiser) is not None:
        roles, hand = situation.ranking.roles, deals.hands[seat]
        tops = Count(deals.everywhere, 3, (hand[c] for c in DECK if roles[c] in TOP_ROLES))
        for number in (1, 2, 3):
            yield seat, tops.below(number), 1
