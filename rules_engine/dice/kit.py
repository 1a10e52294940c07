"""The dice and the dictionary of one language, which the host supplies, and their chance events."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from random import Random

from rules_engine.contract import Json
from rules_engine.dice.letters import DICE, FACES, JOKER
from rules_engine.dice.round import Round


@dataclass(frozen=True, slots=True)
class Kit:
    dice: Sequence[str]  # The faces of each die.
    dictionary: Container[str]  # It is asked for words as `spell` writes them.

    def __post_init__(self) -> None:
        if len(self.dice) != DICE or not all(die and FACES.issuperset(die) for die in self.dice):
            raise ValueError(f"A kit needs {DICE} dice, whose faces are A to Z, or {JOKER}.")

    def roll(self, now: Round, rng: Random) -> Json:
        if now.tally.rules.same_roll:
            return {"type": "roll", "faces": [self._faces(rng)] * now.tally.players}
        return {"type": "roll", "faces": [self._faces(rng) for _ in now.tally.seats]}

    def look_up(self, now: Round) -> Json:
        return {"type": "lookup", "unknown": [w for w in now.words if w not in self.dictionary]}

    def _faces(self, rng: Random) -> str:
        return "".join(rng.choice(die) for die in self.dice)
