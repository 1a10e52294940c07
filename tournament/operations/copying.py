"""Last year's tournament, once more."""

from datetime import date

from django.db import transaction
from django.db.models import Model

from tournament.models import Actor, Bracket, Slot, Tournament
from tournament.operations.steps import lock
from tournament.operations.teams import copy_teams
from tournament.operations.timetables import move_slots
from tournament.operations.tournaments import BRACKET_SETTINGS, SETTINGS, create_tournament
from tournament.reading.timetable import Timetable

OF_ONE_YEAR = {"name", "slug", "date", "sign_up_open", "sign_up_deadline", "announcement"}
COPIED = sorted({*SETTINGS, "game", "invitation", "capacity"} - OF_ONE_YEAR)
SLOT_SETTINGS = ["number", "start", "minutes", "break_minutes", "break_name"]


@transaction.atomic
def copy_tournament(
    original: Tournament, name: str, day: date, *, with_teams: bool = False, by: Actor
) -> Tournament:
    """Its settings, helpers, format, invitation and timetable. No results, and no links.

    The copy is not public, and its sign-up is shut and has no deadline.
    """
    original = lock(original, even_if_closed=True)
    copy = Tournament(name=name, date=day, **_values(original, COPIED))
    brackets = [Bracket(**_values(each, BRACKET_SETTINGS)) for each in original.brackets.all()]
    create_tournament(copy, brackets, by=by)
    copy.organizers.add(*original.organizers.all())
    copy.scribes.add(*original.scribes.all())
    move_slots(_slots(Timetable(original)), original.zone, to=copy)
    if with_teams:
        copy_teams(original, copy, by=by)
    return copy


def _slots(timetable: Timetable) -> list[Slot]:
    """A start that follows from several sittings is fixed, as the copy may have no teams yet."""
    slots = []
    for number in range(1, len(timetable.workloads) + 1):
        slot = Slot(**_values(timetable.slot_of(number), SLOT_SETTINGS))
        if slot.start or timetable.line_of(number - 1, sitting=2):
            slot.start = timetable.start_of(number)
        slots.append(slot)
    return slots + [Slot(**_values(slot, SLOT_SETTINGS)) for slot in timetable.spare_slots]


def _values(instance: Model, names: list[str]) -> dict[str, object]:
    return {name: getattr(instance, name) for name in names}
