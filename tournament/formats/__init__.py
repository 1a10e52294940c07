"""Draws and standings as pure functions. Teams are known by their numbers."""

from enum import StrEnum


class Format(StrEnum):
    RANDOM = "random"
    SWISS = "swiss"
    ROTATION = "rotation"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"
    DOUBLE_KNOCKOUT = "double_knockout"

    @property
    def is_knockout(self) -> bool:
        return self in (Format.KNOCKOUT, Format.DOUBLE_KNOCKOUT)

    @property
    def depends_on_results(self) -> bool:
        """Whether a round must wait for the results of the one before."""
        return self is Format.SWISS or self.is_knockout


# The formats that can seat more than two teams at a table.
FOR_LARGER_TABLES = (Format.RANDOM, Format.SWISS, Format.KNOCKOUT)
