"""A salted hash of the pack, shown before the cut, which binds the host to that very pack."""

import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from random import Random
from typing import Any

from rules_engine.contract import Json, RuleError
from rules_engine.fields import malformed
from rules_engine.watten.cards import Card

SALT_DIGITS = 32
HASH_DIGITS = 64


def hash_of(salt: str, deck: Iterable[Card]) -> str:
    return sha256(" ".join((salt, *deck)).encode("ascii")).hexdigest()


def sealed(shuffle: Json, rng: Random) -> Json:
    """Without the salt, whoever had seen most of a pack could try out the rest against its hash."""
    salt = rng.randbytes(SALT_DIGITS // 2).hex()
    return {**shuffle, "salt": salt, "hash": hash_of(salt, shuffle["deck"])}


def read_seal(shuffle: Mapping[str, Any]) -> Json:
    """Both of its keys, or neither."""
    if "salt" not in shuffle and "hash" not in shuffle:
        return {}
    return {
        "salt": _read_digits(shuffle.get("salt"), "salt", SALT_DIGITS),
        "hash": _read_digits(shuffle.get("hash"), "hash", HASH_DIGITS),
    }


def checked_hash(shuffle: Json) -> str | None:
    claimed: str | None = shuffle.get("hash")
    if claimed is not None and claimed != hash_of(shuffle["salt"], shuffle["deck"]):
        raise RuleError("wrong_hash", "'hash' is not the SHA-256 of this 'salt' and this 'deck'.")
    return claimed


def _read_digits(value: object, name: str, length: int) -> str:
    if not isinstance(value, str) or not re.fullmatch(f"[0-9a-f]{{{length}}}", value):
        raise malformed(f"In a sealed shuffle, '{name}' must be {length} digits out of 0-9, a-f.")
    return value
