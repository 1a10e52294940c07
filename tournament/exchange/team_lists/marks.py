"""The small cells beside the names: team numbers and "paid" marks."""

import re

from .limits import MAX_TEAM_NUMBER
from .names import has_letters, vocabulary, words

_NUMBER = re.compile(r"(?:#|nr\.?|no\.?|team)? ?(\d{1,9})(?:[.,]0+|[.):]+)?", re.IGNORECASE)
_YES = vocabulary("ja j x yes y ok true wahr bezahlt gezahlt bez paid bar überwiesen paypal")
_NO = vocabulary("nein n no not nicht false falsch offen unbezahlt unpaid ausstehend")
# These may stand beside a yes. Any other word may qualify it: "bar am Abend", "ja, nur Sepp".
_FILLERS = vocabulary("am per via in by on schon bereits already ist hat haben beide both eur euro")
_TICKS = frozenset("✓✔✅☑√👍")
_CROSSES = frozenset("-–—❌☐")
_AMOUNT_OR_DATE = re.compile(r"(?:€ ?)?\d[\d.,:/ -]*(?:€|eur|euro)?", re.IGNORECASE)


def read_number(text: str) -> int | None:
    found = _NUMBER.fullmatch(text)
    return int(found[1]) if found and 0 < int(found[1]) <= MAX_TEAM_NUMBER else None


def is_serial_number(text: str) -> bool:
    """Whether it counts teams. "1860" and "Team 2" are names, unless a heading says otherwise."""
    return not has_letters(text) and 0 < (read_number(text) or 0) < 1000


def read_paid(text: str) -> bool | None:
    """None where the mark could mean either."""
    if _AMOUNT_OR_DATE.fullmatch(text):
        return any(digit in text for digit in "123456789")
    return read_yes_or_no(text)


def read_yes_or_no(text: str) -> bool | None:
    found = words(text)
    if not _NO.isdisjoint(found) or _CROSSES.issuperset(text):
        return False
    telling = {word for word in found if not word.isdigit()} - _FILLERS
    is_yes = (bool(telling) or text[0] in _TICKS) and telling <= _YES
    return True if is_yes and "?" not in text else None
