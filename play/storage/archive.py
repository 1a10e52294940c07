"""Ended tables on their way to another site, and back."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from play.models import Event, Table
from play.state.conduct import Entry
from play.state.course import Course
from play.storage.commits import insert_events
from rules_engine.contract import RuleError
from rules_engine.fields import malformed, read_number, read_text
from tournament.live_tables import Played, Progress
from tournament.models import Bracket, Match, Result, Tournament

# What the site adds to an event, and the rules pay no heed to.
REMARKS = ("by", "salt", "hash")


def played(tournament: Tournament) -> Mapping[int, Sequence[Played]]:
    """As with a replay: they show every card, so only once the match has its result."""
    ended = Match.objects.filter(round__tournament=tournament, results__state__in=Result.STANDING)
    tables = Table.objects.filter(match__in=ended.exclude(live_tables__is_open=True))
    events = defaultdict(list)
    rows = Event.objects.filter(table__in=tables).order_by("table", "seq")
    for table_id, content, control, at in rows.values_list("table", *Entry._fields):
        events[table_id].append((content, control, at))
    found = defaultdict(list)
    for pk, match_id, setup, earlier in tables.values_list("pk", "match", "setup", "earlier_games"):
        found[match_id].append(Played(setup, earlier, events[pk]))
    return found


def replay(table: Played, bracket: Bracket) -> Progress:
    course = Course.start(table.setup, table.earlier_games, bracket)
    for index, entry in enumerate(map(Entry._make, table.events)):
        try:
            _check_beyond_the_rules(course, entry)
            course = course.after(entry)
        except RuleError as error:
            raise RuleError(error.code, f"events[{index}]: {error.message}") from None
    return course.progress


def _check_beyond_the_rules(course: Course, entry: Entry) -> None:
    event = entry.content
    if entry.control:
        if set(course.seats) <= set(event.get("absent", ())):
            raise malformed("A table cannot play on with everyone absent.")
        return
    for key in REMARKS:
        read_text(event.get(key, ""), key)
    if "seat" in event:
        course.game.read_move(event, read_number(event["seat"], "seat", course.seats))


def restore(tables: Sequence[tuple[Match, Played, Progress]]) -> None:
    stored = Table.objects.bulk_create(
        Table(
            match=match,
            is_open=False,
            setup=table.setup,
            earlier_games=table.earlier_games,
            **asdict(progress),
        )
        for match, table, progress in tables
    )
    insert_events(
        [
            (
                row.pk,
                seq,
                json.dumps(event),
                control,
                at,
                None if control else event.get("seat"),
                "",
            )
            for row, (_match, table, _progress) in zip(stored, tables, strict=True)
            for seq, (event, control, at) in enumerate(table.events, start=1)
        ]
    )
