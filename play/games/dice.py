from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from play.games.hosting import Hosting
from rules_engine.contract import Json
from rules_engine.dice.game import Dice
from rules_engine.dice.rules import Rules
from rules_engine.dice.tally import Tally
from tournament import words
from tournament.bots import Bot

# From the roll to a bot's throw: at least, and at most.
SECONDS_TO_THROW = {Bot.SLOW: (60, 100), Bot.STEADY: (35, 60), Bot.QUICK: (15, 30)}


class DiceHosting(Hosting):
    countdowns = frozenset({"roll"})
    is_race = True

    @staticmethod
    def opening(dealer: int, trophy: Json | None) -> Json:
        return {"trophy": trophy} if trophy else {}

    @staticmethod
    def leader(state: Any, absent: Collection[int]) -> int | None:
        tally: Tally = state.round.tally
        return tally.leader_without(absent)

    @staticmethod
    def uncovered(state: Any) -> Json:
        """Between two rounds, the last one is still on the felt."""
        shown = state.round if state.round.faces or not state.endings else state.endings[-1].round
        return {"open_faces": list(shown.faces)}

    def prepare(self, setup: Json) -> None:
        words.dictionary(Rules.from_json(setup.get("rules", {})).language)

    def chance(self, state: Any, rng: Random) -> Json | None:
        language = state.round.tally.rules.language
        return Dice({language: words.kit(language, self.terms.extra_words)}).chance(state, rng)

    def seconds(self, phase: str) -> int | None:
        terms = self.terms
        by_phase = {"roll": terms.countdown_seconds, "vote": terms.vote_seconds}
        return by_phase.get(phase, terms.round_seconds)

    def may_pause(self, phase: str) -> bool:
        """With the dice on the table, a pause would be time to think."""
        return phase in self.countdowns

    def thinking_seconds(self, bot: Bot, phase: str, rng: Random) -> float:
        if phase == "vote" and self.terms.is_friendly:
            return self.terms.vote_seconds  # The people vote first.
        if phase != "build" or bot not in SECONDS_TO_THROW:
            return 0
        # Under a short clock all bots are faster, so that the slowest still beats it.
        slowest = SECONDS_TO_THROW[Bot.SLOW][1]
        haste = min(1, self.terms.round_seconds * 0.9 / slowest)
        return rng.uniform(*SECONDS_TO_THROW[bot]) * haste

    def choose(
        self, bot: Bot, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None:
        if view["phase"] == "vote":
            # One yes carries a word, so a bot's would overrule the people.
            rejected = {word["word"] for word in view["figure"]["words"] if word["rejected_by"]}
            accepts = self.terms.is_friendly and moves[0]["word"] not in rejected
            return next(move for move in moves if move["accept"] == accepts)
        throw = _throw(view["faces"], view, rng) if bot in SECONDS_TO_THROW else None
        return throw or {"type": "pass"}

    def may_hint(self, view: Json) -> bool:
        """Only of a roll that is over, and that nobody solved."""
        last = view["last_round"]
        return last is not None and last["outcome"] != "good"

    def hint(
        self, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None:
        return _throw(view["last_faces"], view, rng)


def _throw(faces: str, view: Json, rng: Random) -> Json | None:
    tiles = words.find_figure(faces, view["language"], rng)
    return {"type": "throw", "tiles": tiles} if tiles else None
