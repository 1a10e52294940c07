"""Draws and standings as pure functions. Teams are known by their numbers."""

from enum import StrEnum


class Format(StrEnum):
    """How a bracket's rounds are made."""

    RANDOM = "random"
    SWISS = "swiss"
    ROTATION = "rotation"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"
    DOUBLE_KNOCKOUT = "double_knockout"

    # Without any of these traits, a format is drawn by seed for as many rounds as are set.

    @property
    def is_knockout(self) -> bool:
        return self in (Format.KNOCKOUT, Format.DOUBLE_KNOCKOUT)

    @property
    def has_schedule(self) -> bool:
        """Whether who meets whom is laid down at its start, which sets its length and its field."""
        return self.is_knockout or self is Format.ROUND_ROBIN

    @property
    def goes_by_rank(self) -> bool:
        """Whether its draws, after the first, get the teams in the order of the standings."""
        return self in (Format.SWISS,)

    @property
    def depends_on_results(self) -> bool:
        """Whether a round must wait for the results of the one before."""
        return self.goes_by_rank or self.is_knockout


# The formats that can seat more than two teams at a table.
FOR_LARGER_TABLES = (Format.RANDOM, Format.SWISS, Format.KNOCKOUT)
