"""Refuses an event that comes at the wrong moment, in the same way for every game."""

from collections.abc import Container

from rules_engine.contract import RuleError


def check_not_over(winner: int | None) -> None:
    if winner is not None:
        raise RuleError("game_over", "The game has ended.")


def check_phase(kind: str, phase: str, allowed: Container[str], awaited: str) -> None:
    if phase not in allowed:
        raise RuleError("wrong_phase", f"No '{kind}' now: {awaited}.")
