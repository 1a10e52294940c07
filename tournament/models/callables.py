"""The defaults and choices that migrations import by name. Never move or rename one."""

import secrets
from collections.abc import Mapping
from functools import cache
from zoneinfo import available_timezones

from django.utils.crypto import get_random_string

from tournament.formats.standings import DEFAULT_CRITERIA

# No 0, O, 1, I or L: a code is read off paper in poor light.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_ALPHABET)


def new_lot_seed() -> int:
    return secrets.randbits(31)


def default_criteria() -> list[str]:
    return [criterion.value for criterion in DEFAULT_CRITERIA]


@cache
def zone_choices() -> Mapping[str, str]:
    """Those named after a place, and UTC."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {name: name.replace("_", " ") for name in [*sorted(names), "UTC"]}
