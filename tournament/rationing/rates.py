from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Allowance:
    """So many at once, and then one every so many seconds.

    Whoever has one keeps a single number: the time at which it is whole again.
    """

    burst: int
    seconds: float

    def wait(self, whole_again: float, now: float) -> float:
        """The seconds until there is one to spend."""
        return max(0, whole_again - now - (self.burst - 1) * self.seconds)

    def spend(self, whole_again: float, now: float) -> float:
        """When it is whole again after one more."""
        return max(whole_again, now) + self.seconds
