"""The cut before a match: the highest card deals first, and the lowest writes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rules_engine.fields import malformed, read_list, read_object
from rules_engine.watten.cards import DECK, RANKS, height, rank_of
from rules_engine.watten.seats import Seat, read_players


@dataclass(frozen=True, slots=True)
class OpeningCut:
    """What was cut so far, and who is still in the running for each role.

    The two groups are the same while all have tied, and apart from then on, so the dealer is
    never the scribe.
    """

    rounds: tuple[Mapping[Seat, str], ...]
    highest: tuple[Seat, ...]
    lowest: tuple[Seat, ...]

    @property
    def dealer(self) -> Seat | None:
        return self.highest[0] if len(self.highest) == 1 else None

    @property
    def scribe(self) -> Seat | None:
        return self.lowest[0] if len(self.lowest) == 1 else None

    @property
    def again(self) -> tuple[Seat, ...]:
        """The seats that must cut next: none once both roles are settled."""
        ties = (group for group in (self.highest, self.lowest) if len(group) > 1)
        return tuple(sorted({seat for tie in ties for seat in tie}))


def cut_for_roles(players: int, rng: Random) -> OpeningCut:
    """Cuts for everyone until both roles are settled."""
    cut = _before_cutting(players)
    while seats := cut.again:
        cut = _after(cut, dict(zip(seats, rng.sample(DECK, len(seats)), strict=True)))
    return cut


def read_cut(players: int, rounds: Sequence[Mapping[Any, str]]) -> OpeningCut:
    """Judges what was cut at a real table. Each round gives a rank or a card for a seat."""
    cut = _before_cutting(players)
    for cards in read_list(rounds, "rounds"):
        cut = _after(cut, _read_round(cards, cut.again))
    return cut


def _before_cutting(players: int) -> OpeningCut:
    everyone = tuple(range(read_players(players)))
    return OpeningCut(rounds=(), highest=everyone, lowest=everyone)


def _after(cut: OpeningCut, cards: Mapping[Seat, str]) -> OpeningCut:
    heights = {seat: height(rank_of(c) if c in DECK else c) for seat, c in cards.items()}

    def narrow(group: tuple[Seat, ...], best: Callable[[Iterable[int]], int]) -> tuple[Seat, ...]:
        if len(group) == 1:
            return group
        mark = best(heights[seat] for seat in group)
        return tuple(seat for seat in group if heights[seat] == mark)

    return OpeningCut((*cut.rounds, cards), narrow(cut.highest, max), narrow(cut.lowest, min))


def _read_round(value: object, due: tuple[Seat, ...]) -> dict[Seat, str]:
    if not due:
        raise malformed("Dealer and scribe are settled, so nobody cuts again.")
    given = read_object(value, "A round of the cut")
    # A round that was stored as JSON comes back with its seats as text.
    cards = {str(seat): card for seat, card in given.items()}
    if len(given) != len(due) or set(cards) != set(map(str, due)):
        raise malformed(f"In this round exactly these seats cut: {', '.join(map(str, due))}.")
    for seat, card in cards.items():
        if card not in RANKS and card not in DECK:
            raise malformed(f"Seat {seat} must cut a card, or one of: {', '.join(RANKS)}.")
    return {seat: cards[str(seat)] for seat in due}
