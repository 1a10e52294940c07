"""Keeps the secrets of links out of the log."""

import logging
import re

SECRET_IN_PATH = re.compile(r"((/|%2F)(?:go|ws|setup|join)\2)[^/\s'\"]+", re.IGNORECASE)


class MaskingFormatter(logging.Formatter):
    """Masks the finished text, since a path may also stand in an exception's message."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_IN_PATH.sub(r"\1***", super().format(record))
