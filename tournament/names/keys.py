"""Forms of a name in which its spellings are equal."""

import re
import unicodedata

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", ",": " "})
_LETTERS = re.compile(r"[^\W\d_]+")


def name_key(name: str) -> str:
    """The same for "Sepp Müller" and "MUELLER, Sepp"."""
    spelled = unicodedata.normalize("NFC", name).casefold().translate(_SPELLED_OUT)
    return " ".join(sorted(spelled.split()))


def word_keys(text: str) -> set[str]:
    """Of each run of letters: "Würzl/Zwack" and "WürzlZwack" have two."""
    parted = re.sub(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])", " ", text)
    return set(_LETTERS.findall(name_key(f"{text} {parted}")))
