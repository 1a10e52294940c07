"""Keeps the log short enough to read, and secrets out of it."""

import logging
import re
import time
from copy import copy

SECRET_IN_PATH = re.compile(r"((/|%2F)(?:go|ws|setup|join|welcome|hello)\2)[^/\s'\"]+", re.I)
PASSWORD_IN_URL = re.compile(r"(://[^/\s:@]*:)[^/\s]+(?=@)")
TOKEN = re.compile(r"(Bearer )[\w.~+/-]{16,}")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
REPEAT_AFTER_SECONDS = 60
MOST_REMEMBERED = 1000


class MaskingFormatter(logging.Formatter):
    """Masks the finished text, since a path may also stand in an exception's message."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            record = _as_bad_request(record)
        text = super().format(record)
        for secret in (SECRET_IN_PATH, PASSWORD_IN_URL, TOKEN):
            text = secret.sub(r"\1***", text)
        # Nothing that a visitor has typed can pass for an entry, or steer the terminal.
        text = CONTROL_CHARACTER.sub(lambda found: ascii(found[0])[1:-1], text)
        return text.replace("\n", "\n  ")


def _as_bad_request(record: logging.LogRecord) -> logging.LogRecord:
    """Django tells of it with a traceback, and advises on settings that no operator has."""
    record = copy(record)
    record.exc_info = record.exc_text = None
    if record.name.endswith(".DisallowedHost"):
        fact = record.getMessage().partition(" You may need")[0]
        record.msg, record.args = "%s The site answers at HAUPTSCHLAG_PUBLIC_URL.", (fact,)
    return record


class NoRepeats(logging.Filter):
    """An outage would repeat its warning every second."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        message, now = record.getMessage(), time.monotonic()
        if now < self._quiet_until.get(message, 0):
            return False
        if len(self._quiet_until) >= MOST_REMEMBERED:
            self._quiet_until.clear()
        self._quiet_until[message] = now + REPEAT_AFTER_SECONDS
        return True
