"""Looks for dice whose rolls can more often be solved without two-letter words.

    python -m benchmarks.dice_tuner de|en [--sweeps N] [--rolls N] [--seed S]

It starts from our dice, and gives one die after the other the letters that do most for rolls of
the other seven. The jokers stay where they are.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random
from string import ascii_uppercase

from benchmarks.dice import roll, solver_without_two_letter_words
from rules_engine.dice.faces import DICE_FACES, FEWEST_LETTERS
from rules_engine.dice.letters import JOKER
from rules_engine.dice.rules import LANGUAGES
from rules_engine.dice.solver import Solver

# No other letter may be on a die twice. That would solve more rolls, but make them much alike.
TWICE = "E"


def letters_by_worth(others: Sequence[str], solver: Solver, rolls: int, rng: Random) -> list[str]:
    """From the letter that rescues the most rolls of the other dice to the one that does least."""
    rescued: Counter[str] = Counter()
    for _ in range(rolls):
        faces = roll(others, rng)
        if not solver.solve(faces):
            rescued.update(letter for letter in ascii_uppercase if solver.solve(faces + letter))
    return sorted(ascii_uppercase, key=lambda letter: -rescued[letter])


def best_die(die: str, others: Sequence[str], ranked: Sequence[str]) -> str:
    elsewhere = set("".join(others)) - {JOKER}
    new = [letter for letter in ranked if letter not in elsewhere]
    needed = new[: max(0, FEWEST_LETTERS - len(elsewhere))]
    spare = [c for c in ranked for _ in range(1 + (c == TWICE) - (c in needed))]
    jokers = JOKER * die.count(JOKER)
    return "".join(sorted([*needed, *spare][: len(die) - len(jokers)])) + jokers


def main() -> None:
    parser = argparse.ArgumentParser(description="Looks for better faces for our dice.")
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--sweeps", type=int, default=1, help="over all eight dice")
    parser.add_argument("--rolls", type=int, default=800, help="for each die in each sweep")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    solver, rng = solver_without_two_letter_words(options.language), Random(f"tune {options.seed}")
    dice = list(DICE_FACES[options.language])
    for _ in range(options.sweeps):
        for number, die in enumerate(dice):
            others = dice[:number] + dice[number + 1 :]
            ranked = letters_by_worth(others, solver, options.rolls, rng)
            dice[number] = best_die(die, others, ranked)
            print(*dice, flush=True)


if __name__ == "__main__":
    main()
