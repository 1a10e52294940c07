from random import Random
from typing import Self

from play import clock
from play.games.hosting import Hosting
from play.models import Control
from play.state.conduct import Entry
from play.state.course import Course
from rules_engine.contract import Json


class Draft:
    """Events that are to be stored as a whole or not at all, and the course that they lead to."""

    def __init__(self, course: Course, hosting: Hosting, rng: Random) -> None:
        self.before = self.course = course
        self.entries: list[Entry] = []
        self._hosting, self._rng, self._at = hosting, rng, clock.now()

    def control(self, control: Control, **details: object) -> Self:
        return self._add(details, control)

    def move(self, event: Json) -> Self:
        """A move and the chance events that it makes due, or a `RuleError`."""
        return self._add(event).chance()

    def chance(self, *, counted_down: bool = False) -> Self:
        """Draw until a player is due again, or a countdown."""
        while not self.course.finished:
            if self.course.waiting.phase in self._hosting.countdowns and not counted_down:
                break
            event, counted_down = self._hosting.chance(self.course.state, self._rng), False
            if event is None:
                break
            self._add(event)
        return self

    def begin(self) -> Self:
        return self if self.chance().course.begun else self.control(Control.BEGUN)

    def _add(self, content: Json, control: str = "") -> Self:
        entry = Entry(content, control, self._at)
        self.course = self.course.after(entry)
        self.entries.append(entry)
        return self
