"""The chance of winning the hand after each choice, over one set of sampled deals."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from rules_engine.watten.cards import Card, Rank, Suit
from rules_engine.watten.strong.deals import deal
from rules_engine.watten.strong.evidence import Weights
from rules_engine.watten.strong.lanes import union
from rules_engine.watten.strong.naming import likely_trumps
from rules_engine.watten.strong.playout import lanes_won
from rules_engine.watten.strong.situation import Situation


class Reckoning:
    """Every choice meets the same deals, so luck all but drops out of a comparison."""

    def __init__(
        self, situation: Situation, signals: Sequence[str], samples: int, rng: Random
    ) -> None:
        self._situation = situation
        self._samples = samples
        self._rng = rng
        self._deals = deal(situation, signals, samples, rng)
        self._weights = Weights(situation, self._deals)

    def chance(self, card: Card | None = None) -> float:
        """As things stand, or if this card is played next."""
        return self._weights.chance(lanes_won(self._situation, self._deals, card))

    def seeming_chance(self) -> float:
        """As things stand, for someone who knows only what is on the table."""
        return Reckoning(self._situation.from_outside(), (), self._samples, self._rng).chance()

    def chance_with_trump(self, suit: Suit) -> float:
        return self._weights.chance(lanes_won(replace(self._situation, trump=suit), self._deals))

    def chance_with_schlag(self, rank: Rank) -> float:
        situation, deals = self._situation, self._deals
        won = union(
            named & lanes_won(replace(situation, schlag=rank, trump=suit), deals)
            for suit, named in likely_trumps(deals, situation.dealer, rank).items()
        )
        return self._weights.chance(won)
