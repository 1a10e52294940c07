"""Which spellings seven dice can show."""

import re
from unicodedata import normalize

from rules_engine.dice.figure import TILES
from rules_engine.dice.letters import spell

_ACCENT = re.compile("[\u0300-\u036f]")
_LETTERS = re.compile("[A-Z]+")
_ONE_JOKER = re.compile("AE|OE|UE|SS")


def spell_plainly(word: str) -> str:
    """As `spell`, and without accents: no die has one, so Café is laid as CAFE."""
    return _ACCENT.sub("", normalize("NFD", spell(word)))


def has_only_letters(spelled: str) -> bool:
    return _LETTERS.fullmatch(spelled) is not None


def fits_a_figure(spelled: str) -> bool:
    """A joker for Ä, Ö, Ü or ß spells two letters, so HAUSTUER takes only seven dice."""
    return len(spelled) >= 2 and len(spelled) - len(_ONE_JOKER.findall(spelled)) <= TILES
