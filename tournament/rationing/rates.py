"""The arithmetic of every limit on how often, be it kept in the database or in memory."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rate:
    """So many tries at once, and then one every so many seconds.

    Whoever is held to it needs a single number: `whole_at`, the time when all their tries are back.
    """

    at_once: int
    seconds: float

    def wait(self, whole_at: float, now: float) -> float:
        """The seconds until there is a try to spend."""
        return max(0, whole_at - now - (self.at_once - 1) * self.seconds)

    def spend(self, whole_at: float, now: float) -> float:
        """`whole_at` after one more try."""
        return max(whole_at, now) + self.seconds
