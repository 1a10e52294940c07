"""The strong bot. Until its sampling is in place, it makes the rule-following bot's moves."""

from collections.abc import Sequence
from random import Random

from rules_engine.contract import Json
from rules_engine.watten import bot

SAMPLES = 2048


def choose(
    view: Json, moves: list[Json], rng: Random, signals: Sequence[str] = (), samples: int = SAMPLES
) -> Json | None:
    return bot.choose(view, moves, rng)
