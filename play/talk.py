"""What is said at a table. None of it is stored, and there is no free text."""

from collections import defaultdict
from dataclasses import dataclass

from play import clock
from play.course import Course
from play.frames import Refused
from rules_engine.contract import Json
from rules_engine.watten.signals import REPEATS


@dataclass(slots=True)
class Allowance:
    """So many at once, and then one every so many seconds."""

    burst: int
    seconds: float
    _whole_again: float = 0

    def spend(self) -> None:
        now = clock.now()
        whole_again = max(self._whole_again, now)
        if whole_again - now > (self.burst - 1) * self.seconds:
            raise Refused("too_fast", f"Wait {self.seconds:g} seconds, then send that again.")
        self._whole_again = whole_again + self.seconds


class Talk:
    def __init__(self) -> None:
        # By seat.
        self.requests: defaultdict[int, Allowance] = defaultdict(lambda: Allowance(12, 1))
        self.phrases: defaultdict[int, Allowance] = defaultdict(lambda: Allowance(1, 2))
        self._hand: object = None
        self._signals: list[Json] = []

    def signal(self, course: Course, seat: int, signal: str) -> None:
        """Only as many of one kind are kept as can mean something, and those are the latest."""
        entry, given = {"seat": seat, "signal": signal}, self._of_this_hand(course)
        if given.count(entry) == REPEATS.get(signal, 1):
            given.remove(entry)
        given.append(entry)

    def signals_seen_by(self, course: Course, seat: int | None) -> list[Json]:
        given = self._of_this_hand(course)
        if seat is None or not given:
            return []
        return [each for each in given if course.side_of(each["seat"]) == course.side_of(seat)]

    def signals_from(self, course: Course, seats: set[int]) -> list[str]:
        return [each["signal"] for each in self._of_this_hand(course) if each["seat"] in seats]

    def _of_this_hand(self, course: Course) -> list[Json]:
        hand = (course.games, course.score)  # Every hand changes the score.
        if hand != self._hand:
            self._hand, self._signals = hand, []
        return self._signals
