"""The defaults that migrations import by name. Never move or rename one."""

from django.utils.crypto import get_random_string

from tournament.models.callables import CODE_ALPHABET

# Shorter than a player's code, so that one field can take both.
CODE_LENGTH = 6


def new_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_ALPHABET)
