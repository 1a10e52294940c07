"""Whether to raise, accept or fold. Each is valued by the chance of the game that it leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Self

from rules_engine.contract import Json
from rules_engine.watten.seats import other, side_of
from rules_engine.watten.strong.prospects import chance_of_game
from rules_engine.watten.tally import PLAIN_STAKE

# How often opponents are taken to answer a raise so.
_LOSERS_FOLD = 0.35
_WINNERS_FOLD = 0.03
_WINNERS_RAISE_BACK = 0.3

# A raiser knows more than the cards that the samples credit: the partner's signals, for one.
_ODDS_AFTER_A_RAISE = 0.75
# A raise can wait for more to be known, and once made it is the others' to raise.
_CAUTION_PER_TRICK = 0.04

_BLUFFS_BELOW = 0.35
_BLUFF_RATE = 0.4  # Of the chances for a good one. Whoever always bluffs is always called.
_SCARES_NOBODY = 0.4  # The more a side's seeming chance exceeds this, the more winners fold.


@dataclass(frozen=True, slots=True)
class Bet:
    chance: float  # Of winning the hand.
    we_lack: int
    they_lack: int
    stake: int  # This and the loss count an open question as accepted.
    loss: int
    fold_costs: int | None  # None unless this side is asked.
    max_stake: int | None
    tricks_to_come: int

    @classmethod
    def from_view(cls, view: Json, chance: float) -> Self:
        question, side = view["question"], view["side"]
        stake = question["to"] if question else view["stake"]
        if view["raiser"] is not None and side_of(view["raiser"]) != side:
            wins = chance * _ODDS_AFTER_A_RAISE ** min(stake - PLAIN_STAKE, 3)
            chance = wins / (wins + 1 - chance)
        return cls(
            chance=chance,
            we_lack=view["target"] - view["score"][side],
            they_lack=view["target"] - view["score"][other(side)],
            stake=stake,
            loss=question["loss_costs"] if question else view["worth"][other(side)],
            fold_costs=question["fold_costs"] if question else None,
            max_stake=view["max_stake"],
            tricks_to_come=max(view["held"]) - 1,
        )

    def should_fold(self) -> bool:
        return self._folding() > self._playing_on(self.chance)

    def should_raise(self, seeming_chance: Callable[[], float], rng: Random) -> bool:
        """`seeming_chance` is how the hand looks to the table. It is asked only for a bluff."""
        if self.stake >= self.we_lack:
            return False
        cautious = max(0, self.chance - _CAUTION_PER_TRICK * self.tricks_to_come)
        if self._raising_pays(cautious, _WINNERS_FOLD):
            return True
        if self.chance >= _BLUFFS_BELOW or rng.random() >= _BLUFF_RATE:
            return False
        return self._raising_pays(self.chance, max(0, seeming_chance() - _SCARES_NOBODY))

    def _raising_pays(self, chance: float, winners_fold: float) -> bool:
        higher = self.stake + 1
        they_fold = self._after_winning(self.stake)
        won = _blend(_LOSERS_FOLD, they_fold, self._after_winning(higher))
        lost = self._after_losing(higher)
        if self.max_stake is None or higher < self.max_stake:
            lost = _blend(_WINNERS_RAISE_BACK, self._after_losing(higher + 1), lost)
        raising = _blend(chance, won, _blend(winners_fold, they_fold, lost))
        return raising > max(self._playing_on(chance), self._folding())

    def _playing_on(self, chance: float) -> float:
        return _blend(chance, self._after_winning(self.stake), self._after_losing(self.loss))

    def _folding(self) -> float:
        return 0 if self.fold_costs is None else self._after_losing(self.fold_costs)

    def _after_winning(self, points: int) -> float:
        return chance_of_game(self.we_lack - points, self.they_lack)

    def _after_losing(self, points: int) -> float:
        return chance_of_game(self.we_lack, self.they_lack - points)


def _blend(chance: float, if_so: float, if_not: float) -> float:
    return if_not + chance * (if_so - if_not)
