"""Laying a timetable down, shifting it, and moving it to another date."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.models import Action, Actor, Slot, Tournament
from tournament.operations.steps import check_fields, lock, log
from tournament.reading.timetable import Timetable
from tournament.refusals import BadValue, WrongMoment
from tournament.time_zones import instant, require_year, wall_clock
from tournament.typed_text import tidy

LONGEST_SHIFT = 12 * 60
# A timetable goes out with the invitation, and a larger field may need this many more rounds.
SPARE_ROUNDS = 30


@transaction.atomic
def propose_timetable(
    tournament: Tournament,
    first_start: datetime,
    *,
    minutes: int | None = None,
    rounds_a_day: int | None = None,
    days_apart: int = 1,
    by: Actor,
) -> None:
    """Replace the timetable: the rounds follow each other, and each day begins at the same hour."""
    tournament = lock(tournament)
    first = Slot(number=1, start=first_start, minutes=minutes)
    rounds = len(Timetable(tournament, slots=[first]).workloads)
    if (minutes or rounds_a_day) and not tournament.rounds.exists():
        rounds += SPARE_ROUNDS
    slots = [first, *(Slot(number=number, minutes=minutes) for number in range(2, rounds + 1))]
    local = wall_clock(first_start, tournament.zone)
    for day, slot in enumerate(slots[::rounds_a_day] if rounds_a_day else []):
        slot.start = instant(local + timedelta(days=day * days_apart), tournament.zone)
    set_timetable(tournament, slots, by=by)


@transaction.atomic
def set_timetable(tournament: Tournament, slots: Sequence[Slot], *, by: Actor) -> None:
    """Replace the timetable with these unsaved slots. The tournament's date follows its start."""
    tournament = lock(tournament)
    for slot in slots:
        slot.tournament, slot.break_name = tournament, tidy(slot.break_name)
        check_fields(slot)
    timetable = Timetable(tournament, slots=slots)
    if not timetable:
        raise BadValue("no_first_start", _("The first round needs a fixed start."))
    if overlap := next(iter(timetable.overlaps.values()), None):
        raise _overlapping(overlap)
    tournament.slots.all().delete()
    Slot.objects.bulk_create(slots)
    _date_by(timetable)
    log(tournament, Action.TIMETABLE_SET, by)


@transaction.atomic
def edit_timetable(tournament: Tournament, slots: Sequence[Slot], *, by: Actor) -> None:
    """Replace the slots of the rounds that it shows. The spare ones follow the last day's date.

    They follow its hour too, if every day's hour has moved alike.
    """
    tournament = lock(tournament)
    before, zone = Timetable(tournament), tournament.zone
    spare, days, hours = before.spare_slots, timedelta(), set()
    for slot in slots:
        if slot.start and (start_before := before.slot_of(slot.number).start):
            now, was = wall_clock(slot.start, zone), wall_clock(start_before, zone)
            days = now.date() - was.date()
            hours.add(now - was - days)
    moved = days + hours.pop() if len(hours) == 1 else days
    for slot in spare:
        if slot.start:
            slot.start = instant(wall_clock(slot.start, zone) + moved, zone)
    set_timetable(tournament, [*slots, *spare], by=by)


@transaction.atomic
def remove_timetable(tournament: Tournament, *, by: Actor) -> None:
    tournament = lock(tournament)
    tournament.slots.all().delete()
    log(tournament, Action.TIMETABLE_REMOVED, by)


@transaction.atomic
def shift_timetable(
    tournament: Tournament, from_round: int, minutes: int, *, later_days: bool = False, by: Actor
) -> None:
    """Move a round and the rest of its day: later, or with minutes below zero earlier."""
    tournament = lock(tournament)
    if not 0 < abs(minutes) <= LONGEST_SHIFT:
        message = _("Shift by 1 to %(limit)s minutes. For more, change the starts themselves.")
        raise BadValue("bad_shift", message % {"limit": LONGEST_SHIFT})
    move_rounds(Timetable(tournament), from_round, minutes, later_days=later_days, by=by)


def move_rounds(
    before: Timetable, from_round: int, minutes: int, *, later_days: bool, by: Actor
) -> None:
    """A step of other operations: a shift of any length."""
    tournament = before.tournament
    first = before.line_of(from_round)
    if first is None:
        message = _("The timetable has no round %(round)s.") % {"round": from_round}
        raise WrongMoment("not_in_timetable", message)
    lines = before.lines if later_days else next(day for day in before.days if first in day)
    for line in lines[lines.index(first) :]:
        slot = before.slot_of(line.round_number)
        if line == first or (line.sitting == 1 and slot.start):
            slot.start = line.start + timedelta(minutes=minutes)
            slot.save()
    for slot in before.spare_slots if later_days else ():
        if slot.start:
            slot.start += timedelta(minutes=minutes)
            slot.save()
    after = Timetable(tournament)
    if overlap := after.overlaps.get(from_round):
        raise _overlapping(overlap)
    _date_by(after)
    log(tournament, Action.TIMETABLE_SHIFTED, by, round=from_round, minutes=f"{minutes:+}")


def move_slots(slots: Sequence[Slot], zone: ZoneInfo, to: Tournament) -> None:
    """A step of other operations: saves the slots at the same local times, from another date on.

    They were laid down in `zone`, and go to the date and the zone of `to`.
    """
    starts = {slot.number: wall_clock(slot.start, zone) for slot in slots if slot.start}
    if to.date and starts:
        require_year(to.date)
    days = to.date - starts[1].date() if to.date and starts else timedelta()
    for slot in slots:
        if slot.start:
            slot.start = instant(starts[slot.number] + days, to.zone)
        slot.tournament = to
        slot.save()


def _date_by(timetable: Timetable) -> None:
    tournament = timetable.tournament
    tournament.date = wall_clock(timetable.lines[0].start, tournament.zone).date()
    tournament.save(update_fields=["date"])


def _overlapping(overlap: str) -> BadValue:
    way_out = _("Choose a later start, or shorten what comes before it.")
    return BadValue("overlap", f"{overlap} {way_out}")
