"""When each round, sitting and break begins and ends.

Every time here is in UTC, where adding an hour adds 60 minutes even as the clocks change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from django.utils.translation import gettext as _

from tournament.formats.plan import MINUTES_BETWEEN_ROUNDS
from tournament.models import Slot, Tournament
from tournament.reading.evening import Evening
from tournament.reading.forecast import Workload, workloads
from tournament.time_zones import written

CHANGEOVER = timedelta(minutes=MINUTES_BETWEEN_ROUNDS)
# A gap this long parts two days of play. Midnight does not: an evening may run past it.
NIGHT = timedelta(hours=6)


@dataclass(frozen=True)
class Line:
    """One sitting of a round or, with no `sitting`, the break after that round."""

    round_number: int
    sitting: int | None
    start: datetime
    end: datetime
    label: str
    # Such as "Semi-final".
    stage: str = ""

    @property
    def is_break(self) -> bool:
        return self.sitting is None

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def minutes(self) -> int:
        return self.length // timedelta(minutes=1)

    @property
    def outlasts_a_day(self) -> bool:
        return self.length >= timedelta(days=1) - NIGHT


class Timetable:
    """Follows the format and the draws: no round begins before the one ahead of it has ended.

    It is empty, and false, until the organizer has set a first start. Pass the `evening` where
    it is at hand, and unsaved `slots` to see what they would come to.
    """

    def __init__(
        self,
        tournament: Tournament,
        evening: Evening | None = None,
        slots: Sequence[Slot] | None = None,
    ) -> None:
        self.tournament = tournament
        given = tournament.slots.all() if slots is None else slots
        self.slots = {slot.number: slot for slot in given}
        self.workloads = workloads(evening or Evening.of(tournament)) if self.slots else []
        self.lines = list(self._lay_out())
        self._by_sitting = {(line.round_number, line.sitting): line for line in self.lines}

    def __bool__(self) -> bool:
        return bool(self.lines)

    def line_of(self, round_number: int, sitting: int = 1) -> Line | None:
        return self._by_sitting.get((round_number, sitting))

    def start_of(self, round_number: int, sitting: int = 1) -> datetime | None:
        line = self.line_of(round_number, sitting)
        return line.start if line else None

    def sittings_of(self, round_number: int) -> list[Line]:
        lines = (line for line in self.lines if line.round_number == round_number)
        return [line for line in lines if not line.is_break]

    @property
    def round_numbers(self) -> list[int]:
        return [line.round_number for line in self.lines if line.sitting == 1]

    @property
    def days(self) -> list[list[Line]]:
        days: list[list[Line]] = []
        for line in self.lines:
            if days and line.start - days[-1][-1].end < NIGHT and not line.outlasts_a_day:
                days[-1].append(line)
            else:
                days.append([line])
        return days

    @property
    def overlaps(self) -> dict[int, str]:
        """Why a round does not begin at its fixed start, by the round's number."""
        reasons = {}
        for before, line in pairwise(self.lines):
            fixed = self.slot_of(line.round_number).start
            if line.sitting == 1 and fixed and fixed < line.start:
                message = _("Round %(round)s cannot start %(start)s: “%(what)s” ends %(end)s.")
                reasons[line.round_number] = message % {
                    "round": line.round_number,
                    "start": written(fixed, self.tournament.zone),
                    "what": before.label,
                    "end": written(before.end, self.tournament.zone),
                }
        return reasons

    @property
    def meets_clock_change(self) -> bool:
        """During play. One between two evenings surprises nobody."""
        zone = self.tournament.zone
        return any(
            day[0].start.astimezone(zone).utcoffset() != day[-1].end.astimezone(zone).utcoffset()
            for day in self.days
        )

    @property
    def spare_slots(self) -> list[Slot]:
        """Laid down for rounds that only a larger field would need."""
        return [slot for number, slot in self.slots.items() if number > len(self.workloads)]

    def slot_of(self, round_number: int) -> Slot:
        """A blank one where nothing is laid down."""
        blank = Slot(tournament=self.tournament, number=round_number)
        return self.slots.get(round_number, blank)

    def _lay_out(self) -> Iterator[Line]:
        last: Line | None = None
        for number, workload in enumerate(self.workloads, start=1):
            slot = self.slot_of(number)
            if (start := _start(slot, last)) is None:
                return
            *lines, last = _lines(slot, workload, start)
            yield from (*lines, last)


def _start(slot: Slot, before: Line | None) -> datetime | None:
    fixed = slot.start.astimezone(UTC) if slot.start else None
    if before is None:
        return fixed
    if fixed:
        return max(fixed, before.end)
    return before.end if before.is_break else before.end + CHANGEOVER


def _lines(slot: Slot, workload: Workload, start: datetime) -> Iterator[Line]:
    limit = timedelta(minutes=slot.minutes or workload.minutes)
    for sitting in range(1, workload.sittings + 1):
        end = start + limit
        where = {"round": slot.number, "sitting": sitting}
        label = _("Round %(round)s, sitting %(sitting)s") % where
        label = label if workload.sittings > 1 else str(slot)
        yield Line(slot.number, sitting, start, end, label, workload.name)
        start = end + CHANGEOVER
    if slot.break_minutes:
        over = end + timedelta(minutes=slot.break_minutes)
        yield Line(slot.number, None, end, over, slot.break_name or _("Break"))
