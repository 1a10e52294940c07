"""The eight dice of each language, as `benchmarks/dice_tuner.py` tuned them."""

from collections.abc import Mapping

from rules_engine.dice.rules import Language

DICE_FACES: Mapping[Language, tuple[str, ...]] = {
    "de": ("AAEEIU", "AEEIOU", "AEEIO*", "HLNRST", "LMNRST", "BDGRT*", "EGHNST", "CFKPWZ"),
    "en": ("AAEEIO", "AEEIOU", "AEIOY*", "DLNRST", "HLNRST", "CMPST*", "DENRST", "BFGKVW"),
}
