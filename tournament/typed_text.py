"""What people type, made fit to be stored."""

import unicodedata

# Such a text is left for its field to refuse: normalizing accents takes quadratic time.
TOO_LONG_FOR_ANY_FIELD = 4000
# One of these would also turn round whatever follows it on a page, such as a score.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def tidy(text: str) -> str:
    """One line, without the characters that a database or a terminal would choke on."""
    line = " ".join(text.split())
    if len(line) > TOO_LONG_FOR_ANY_FIELD:
        return line
    line = unicodedata.normalize("NFC", line.translate(_DIRECTION_CONTROLS))
    return "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs")).strip()
