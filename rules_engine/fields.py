"""Reads values out of JSON that nobody has checked yet.

A refusal names the field and what it must be, and never repeats the value, which may be huge.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from rules_engine.contract import RuleError

Choice = TypeVar("Choice", bound=str)


def malformed(message: str) -> RuleError:
    return RuleError("malformed", message)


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


def read_number(value: object, name: str, allowed: range) -> int:
    # Not isinstance: to Python, true is the number 1.
    if type(value) is not int or value not in allowed:
        raise malformed(f"'{name}' must be an integer from {allowed[0]} to {allowed[-1]}.")
    return value


def read_choice(value: object, name: str, allowed: Sequence[Choice]) -> Choice:
    if value not in allowed:
        raise malformed(f"'{name}' must be one of: {', '.join(allowed)}.")
    return allowed[allowed.index(value)]
