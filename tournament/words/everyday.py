"""The figures that bots throw and hints show."""

from functools import cache
from random import Random

from rules_engine.contract import Json
from rules_engine.dice.rules import Language
from rules_engine.dice.solver import Solver
from tournament.words.own_lists import everyday_words


def find_figure(faces: str, language: Language, rng: Random | None = None) -> list[Json] | None:
    """The tiles of a throw whose words are all everyday ones, if the roll has any."""
    return everyday_solver(language).solve(faces, rng)


@cache
def everyday_solver(language: Language) -> Solver:
    return Solver(everyday_words(language))
