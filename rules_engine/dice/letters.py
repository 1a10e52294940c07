"""What a die can show, what a joker can stand for, and how words are written."""

from string import ascii_uppercase
from unicodedata import normalize

DICE = 8  # For each player.
JOKER = "*"
FACES = frozenset(ascii_uppercase + JOKER)
JOKER_LETTERS = (*ascii_uppercase, "Ä", "Ö", "Ü", "ß")

_SPELLED_OUT = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "ẞ": "SS"})


def spell(word: str) -> str:
    """The word as it is compared: in capitals, with AE, OE, UE and SS spelled out."""
    return normalize("NFC", word).upper().translate(_SPELLED_OUT)
