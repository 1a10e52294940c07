"""How deep the JSON that a client sends may go. Each parser has a limit of its own, or none."""

import re
from itertools import accumulate

# A dice throw, the deepest that the site's own pages send, has four.
MOST_LEVELS = 32
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_too_deep(json: str | bytes) -> bool:
    """Bytes are UTF-8. What is no JSON is left for the parser to refuse."""
    text = json if isinstance(json, str) else json.decode("latin-1")
    if text.count("[") + text.count("{") <= MOST_LEVELS:
        return False
    return MOST_LEVELS + 1 in accumulate(map(_STEPS.__getitem__, _ALL_BUT_BRACKETS.sub("", text)))
