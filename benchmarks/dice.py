"""Measures how many rolls of our dice can be solved with everyday words, and how fast.

python -m benchmarks.dice [--rolls N] [--seed S]
"""

import argparse
import statistics
import time
from collections.abc import Sequence
from random import Random

from benchmarks.bots import wilson_interval
from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.rules import LANGUAGES, Language
from rules_engine.dice.solver import Solver, shapes
from tournament.words import find_figure
from tournament.words.everyday import everyday_solver
from tournament.words.own_lists import everyday_words


def roll(dice: Sequence[str], rng: Random) -> str:
    return "".join(rng.choice(die) for die in dice)


def solver_without_two_letter_words(language: Language) -> Solver:
    return Solver(word for word in everyday_words(language) if len(word) > 2)


def describe(solved: int, rolls: int) -> str:
    low, high = wilson_interval(solved / rolls, rolls)
    return f"{solved / rolls:.1%} (95% interval {low:.1%} to {high:.1%})"


def measure(language: Language, count: int, seed: int) -> None:
    pips, whim = Random(f"rolls {seed}"), Random(f"whim {seed}")
    rolls = [roll(DICE_FACES[language], pips) for _ in range(count)]
    # What is done once for each process stays out of the times.
    everyday_solver(language)
    shapes()

    solved, milliseconds = 0, []
    for faces in rolls:
        started = time.process_time()
        solved += find_figure(faces, language, whim) is not None
        milliseconds.append(1000 * (time.process_time() - started))
    strict = solver_without_two_letter_words(language)
    solved_strictly = sum(strict.solve(faces) is not None for faces in rolls)

    p99 = statistics.quantiles(milliseconds, n=100, method="inclusive")[-1]
    print(
        f"{language}: {count:,} rolls, {len(everyday_words(language)):,} everyday words\n"
        f"  solvable: {describe(solved, count)}\n"
        f"  without two-letter words: {describe(solved_strictly, count)}\n"
        f"  CPU time for a roll: median {statistics.median(milliseconds):.1f} ms, "
        f"p99 {p99:.1f} ms, slowest {max(milliseconds):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures our dice and the solver.")
    parser.add_argument("--rolls", type=int, default=10_000, help="for each language")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.rolls < 2:
        parser.error("--rolls must be at least 2")
    for language in LANGUAGES:
        measure(language, options.rolls, options.seed)


if __name__ == "__main__":
    main()
