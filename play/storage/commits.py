"""What one commit writes: events, the history's lines, the score, and at the end the result."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from django.db import connection, transaction
from django.utils import translation

from play.models import Friendly, Table
from play.state.course import Course
from play.state.draft import Draft
from play.storage import history
from tournament.disciplines import discipline_of
from tournament.models import Match, Tournament
from tournament.operations import pad
from tournament.operations.results import enter_result

# Through the ORM, building this statement is most of a commit's work for the processor. With one
# statement for each row, the thread would wait for the GIL after every one of them.
INSERT_EVENTS = "INSERT INTO play_event (table_id, seq, content, control, at, seat, move_id) VALUES"
ROW = "(%s, %s, %s, %s, %s, %s, %s)"
# The oldest SQLite that Django runs on takes 999 values.
ROWS_AT_ONCE = 128
Row = tuple[int, int, str, str, float, int | None, str]


@dataclass(frozen=True, slots=True)
class Step:
    """What is stored as a whole or not at all: a move, and all that it causes."""

    table_id: int
    tournament_id: int | None
    friendly_id: int | None
    draft: Draft
    # Of the draft's first entry.
    move_id: str = ""


@transaction.atomic
def commit(steps: Sequence[Step]) -> None:
    _lock(Tournament, {step.tournament_id for step in steps if step.tournament_id})
    _lock(Friendly, {step.friendly_id for step in steps if step.friendly_id})
    by_table = sorted(steps, key=lambda step: step.table_id)
    insert_events([row for step in by_table for row in _rows(step)])
    for step in steps:
        if step.tournament_id:
            history.log_controls(step.table_id, step.draft.entries)
        if step.draft.course.has_progressed_from(step.draft.before):
            keep_score(step.table_id, step.draft.course)


def insert_events(rows: Sequence[Row]) -> None:
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            statement = f"{INSERT_EVENTS} {', '.join([ROW] * len(some))}"
            cursor.execute(statement, [value for row in some for value in row])


def keep_score(table_id: int, course: Course) -> None:
    """Write down how far the table has got. If that is its end, the match gets its result."""
    table = Table.objects.filter(pk=table_id)
    table.update(is_open=not course.finished, **asdict(course.progress))
    if course.finished and (match := Match.objects.filter(live_tables=table_id).first()):
        pad.carry_over(match, course.progress)
        ended = replace(course.progress, games=course.games)
        games = discipline_of(match.tournament).games_so_far(match, ended)
        with translation.override("en"):  # A refusal would go to the socket.
            winner = course.named_winner(course.winner)
            enter_result(match, games, winner=winner, by=None, insist=True, time_called=True)


def _rows(step: Step) -> Iterator[Row]:
    for index, (content, control, at) in enumerate(step.draft.entries):
        seq, move_id = step.draft.before.seq + index + 1, "" if index else step.move_id
        seat = None if control else content.get("seat")
        yield step.table_id, seq, json.dumps(content), control, at, seat, move_id


def _lock(model: type[Tournament | Friendly], ids: set[int]) -> None:
    """As operations do, and before anything else: then neither can wait for the other's rows."""
    if ids and connection.features.has_select_for_update:
        rows = model.objects.filter(pk__in=ids).order_by("pk")
        list(rows.select_for_update(no_key=True).values_list("pk"))
