"""One round of any format: from all that it depends on, to its draw."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain

from tournament.formats import Format
from tournament.formats.catching_up import catch_up, keeps_to_berger
from tournament.formats.draws import (
    Draw,
    Entrant,
    Note,
    NoteCode,
    TooFewTeams,
    assign_tables,
    review,
)
from tournament.formats.lots import draw_by_lot
from tournament.formats.rotation import draw_rotation
from tournament.formats.round_robin import INEVITABLE, Groups, draw_round_robin
from tournament.formats.swiss import draw_swiss
from tournament.formats.tables import draw_swiss_tables, draw_tables_by_lot


@dataclass(frozen=True)
class Task:
    format: Format
    # The round's index in its bracket's schedule, and how many are left with this one.
    stage: int
    rounds_left: int
    # Those who play: in rank order if the format goes by rank, else by seed.
    entrants: Sequence[Entrant]
    history: Sequence[Draw]
    groups: Groups = ()
    # In a knockout, the teams of each match that is due, by the key of its node.
    due: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # The team that plays whoever would have the bye.
    stand_in: int | None = None
    # The most teams at one table.
    table_size: int = 2


def draw(task: Task, seed: int) -> Draw:
    drawn = _draw(task, seed)
    if task.stand_in is None or not drawn.byes:
        return drawn
    # Seated anew, as the team that would have rested may have a fixed table.
    matches = [*drawn.tables.values(), (drawn.byes[0], task.stand_in)]
    usual = {team: table for table, teams in drawn.tables.items() for team in teams}
    wishes = [e for e in task.entrants if usual.get(e.number) in (e.fixed_table, None)]
    return replace(drawn, tables=assign_tables(matches, wishes, usual), byes=drawn.byes[1:])


def gives_up(
    format_: Format, drawn: Draw, entrants: Sequence[Entrant], history: Sequence[Draw]
) -> tuple[Note, ...]:
    """What a draw gives up, leaving out what its format lays down anyway."""
    laid_down: Sequence[NoteCode] = ()
    if format_.is_knockout:
        laid_down = (*INEVITABLE, NoteCode.REMATCH)
    elif format_ is Format.ROUND_ROBIN:
        laid_down = INEVITABLE
    return tuple(note for note in review(drawn, entrants, history) if note.code not in laid_down)


def _draw(task: Task, seed: int) -> Draw:
    entrants, history = task.entrants, task.history
    match task.format:
        case Format.RANDOM if task.table_size > 2:
            return draw_tables_by_lot(
                entrants, history, most=task.table_size, rounds_left=task.rounds_left, seed=seed
            )
        case Format.SWISS if task.table_size > 2:
            return draw_swiss_tables(entrants, history, most=task.table_size, seed=seed)
        case Format.RANDOM:
            return draw_by_lot(entrants, history, rounds_left=task.rounds_left, seed=seed)
        case Format.SWISS:
            return draw_swiss(entrants, history, rounds_left=task.rounds_left, seed=seed)
        case Format.ROTATION:
            return draw_rotation(entrants, history, seed=seed)
        case Format.ROUND_ROBIN:
            return _round_robin(task, seed)
        case Format.KNOCKOUT | Format.DOUBLE_KNOCKOUT:
            return _seated(task, list(task.due.values()))


def _round_robin(task: Task, seed: int) -> Draw:
    met = frozenset().union(*(earlier.pairs for earlier in task.history))
    if keeps_to_berger(task.groups, met, task.stage):
        with suppress(TooFewTeams):
            return draw_round_robin(
                task.entrants, task.history, groups=task.groups, index=task.stage
            )
    matches: list[tuple[int, ...]] = []
    for group in task.groups:
        members = [replace(e, club="") for e in task.entrants if e.number in group]
        matches += catch_up(members, task.history, seed=seed)
    return _seated(task, matches)


def _seated(task: Task, matches: Sequence[tuple[int, ...]]) -> Draw:
    if not matches:
        raise TooFewTeams
    playing = set(chain(*matches))
    byes = tuple(entrant.number for entrant in task.entrants if entrant.number not in playing)
    drawn = Draw(assign_tables(matches, task.entrants), byes)
    return replace(drawn, notes=gives_up(task.format, drawn, task.entrants, task.history))
