"""The eight dice of each language, as `benchmarks/dice_tuner.py` tuned them."""

from collections.abc import Mapping

from rules_engine.dice.rules import Language

FEWEST_LETTERS = 22  # Different ones, on all eight dice together.

DICE_FACES: Mapping[Language, tuple[str, ...]] = {
    "de": ("AEELRU", "AEEIOU", "AEEIO*", "HLNRST", "LMNRST", "BDHTV*", "EEGHST", "CFKPWZ"),
    "en": ("AEEIOU", "AEEILO", "AEEOY*", "ADLNPT", "DHLNRS", "CLMRS*", "DEEGLT", "BFKSVW"),
}
