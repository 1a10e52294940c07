"""From the shuffled pack to five cards each: the cut and the deal."""

from dataclasses import dataclass
from itertools import islice, takewhile

from rules_engine.watten.cards import CRITICALS, Card
from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import Tally

CUT_DEPTHS = range(3, 30)
PACKETS = (3, 2)


@dataclass(frozen=True, slots=True)
class Cut:
    shown: tuple[Card, ...]  # To the cutter alone; the kept cards come first.
    kept: tuple[Card, ...]
    pack: tuple[Card, ...]  # What is left to deal from, top first.


def cut_pack(pack: tuple[Card, ...], at: int, rules: Rules) -> Cut:
    lifted, rest = pack[:at], pack[at:]
    from_below = lifted[::-1][: len(CRITICALS)]
    kept = tuple(takewhile(CRITICALS.__contains__, from_below)) if rules.keep_criticals else ()
    return Cut(shown=from_below[: len(kept) + 1], kept=kept, pack=rest + lifted[: at - len(kept)])


def deal(cut: Cut, tally: Tally) -> tuple[tuple[Card, ...], ...]:
    """Each seat's cards. What the cutter kept counts towards the first packet."""
    cards = [cut.kept if seat == tally.cutter else () for seat in range(tally.players)]
    pack = iter(cut.pack)
    full = 0
    for packet in PACKETS:
        full += packet
        for step in range(tally.players):
            seat = (tally.forehand + step) % tally.players
            cards[seat] += tuple(islice(pack, full - len(cards[seat])))
    return tuple(cards)
