"""What is said at a table. None of it is stored, and there is no free text."""

from play import clock
from play.frames import Refused
from play.state.course import Course
from rules_engine.contract import Json
from rules_engine.watten.signals import REPEATS
from tournament.rationing.rates import Rate

# Of each seat.
REQUESTS = Rate(at_once=12, seconds=1)
PHRASES = Rate(at_once=1, seconds=2)


class Talk:
    def __init__(self) -> None:
        self._whole_at: dict[tuple[Rate, int], float] = {}
        self._hand: object = None
        self._signals: list[Json] = []

    def spend(self, rate: Rate, seat: int) -> None:
        whole_at, now = self._whole_at.get((rate, seat), 0), clock.now()
        if rate.wait(whole_at, now):
            raise Refused("too_fast", f"Wait {rate.seconds:g} seconds, then send that again.")
        self._whole_at[rate, seat] = rate.spend(whole_at, now)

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
