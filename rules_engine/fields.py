"""Reads values out of JSON that nobody has checked yet.

A refusal names the field and what it must be, and never repeats the value, which may be huge.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeGuard, TypeVar

from rules_engine.contract import Json, RuleError

Choice = TypeVar("Choice", bound=str)


def malformed(message: str) -> RuleError:
    return RuleError("malformed", message)


def is_integer(value: object) -> TypeGuard[int]:
    # Not isinstance: to Python, true is the number 1.
    return type(value) is int


def read_object(value: object, name: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise malformed(f"{name} must be a JSON object.")
    return value


def read_list(value: object, name: str) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise malformed(f"'{name}' must be a list.")
    return value


def read_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise malformed(f"'{name}' must be true or false.")
    return value


def read_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise malformed(f"'{name}' must be a string.")
    return value


def read_integer(value: object, name: str) -> int:
    if not is_integer(value):
        raise malformed(f"'{name}' must be an integer.")
    return value


def read_number(value: object, name: str, allowed: range) -> int:
    if not is_integer(value) or value not in allowed:
        raise malformed(f"'{name}' must be an integer from {allowed[0]} to {allowed[-1]}.")
    return value


def read_choice(value: object, name: str, allowed: Sequence[Choice]) -> Choice:
    if value not in allowed:
        raise malformed(f"'{name}' must be one of: {', '.join(allowed)}.")
    return allowed[allowed.index(value)]


def read_house_rules(value: object, defaults: Json, game: str) -> Json:
    """A value, still to be checked, for each of the game's rules. Any other key is refused."""
    given = read_object(value, "'rules'")
    for key in given:
        if key not in defaults:
            raise malformed(
                f"'{key!s:.40}' is no house rule of {game}. There are: {', '.join(defaults)}."
            )
    return {**defaults, **given}
