"""How players are expected to name: what speaks for a rank or a suit, in every lane."""

from rules_engine.watten.cards import CRITICALS, RANKS, SUITS, Rank, Suit
from rules_engine.watten.seats import Seat
from rules_engine.watten.strong.deals import Deals
from rules_engine.watten.strong.lanes import Count, Lanes, union, without

_HIGH_RANKS = ("A", "K", "O")
_MOST_APPEAL = 7


def appeal_of_ranks(deals: Deals, seat: Seat) -> dict[Rank, Count]:
    """How many Schläge each rank would give. A Kritischer gains nothing by being named."""
    hand = deals.hands[seat]
    return {
        rank: Count(
            deals.everywhere, 3, (hand[s + rank] for s in SUITS if s + rank not in CRITICALS)
        )
        for rank in RANKS
    }


def appeal_of_suits(deals: Deals, seat: Seat, schlag: Rank) -> dict[Suit, Count]:
    """Two for each card of the suit, and three for a high one or the Hauptschlag."""
    appeal = {suit: Count(deals.everywhere, _MOST_APPEAL) for suit in SUITS}
    for suit in SUITS:
        for rank in RANKS:
            if (card := suit + rank) not in CRITICALS:
                amount = 3 if rank in (*_HIGH_RANKS, schlag) else 2
                appeal[suit].add(deals.hands[seat][card], amount)
    return appeal


def likely_trumps(deals: Deals, dealer: Seat, schlag: Rank) -> dict[Suit, Lanes]:
    """For each suit, the lanes in which the dealer would name it."""
    appeal = appeal_of_suits(deals, dealer, schlag)
    named, undecided = {}, deals.everywhere
    for suit in SUITS:
        outdone = union(rival.exceeds(appeal[suit]) for rival in appeal.values())
        named[suit] = without(undecided, outdone)
        undecided ^= named[suit]
    return named
