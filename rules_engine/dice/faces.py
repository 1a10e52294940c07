"""The eight dice of each language, as `benchmarks/dice_tuner.py` tuned them."""

from collections.abc import Mapping

from rules_engine.dice.rules import Language

FEWEST_LETTERS = 22  # Different ones, on all eight dice together.

DICE_FACES: Mapping[Language, tuple[str, ...]] = {
    "de": ("AAEEIU", "AEEIOU", "AEEIO*", "HLNRST", "LMNRST", "BDGTV*", "EGHNST", "CFKPWZ"),
    "en": ("AAEEIO", "AEEIOU", "AEIOY*", "DLNRST", "HLNRST", "CMPST*", "DENRST", "BFGKVW"),
}
