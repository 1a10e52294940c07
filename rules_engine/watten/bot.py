"""The rule-following bot."""

from random import Random

from rules_engine.contract import Json


def choose(view: Json, moves: list[Json], rng: Random) -> Json | None:
    quiet = [move for move in moves if move["type"] not in ("raise", "fold")]
    return rng.choice(quiet) if quiet else None
