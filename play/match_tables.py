"""The tournament's side of live play. It works on the database, so any process may call it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from functools import partial
from secrets import SystemRandom

from django.db import transaction
from django.db.models import Exists, Max, OuterRef
from django.urls import reverse

from play.bus import TableAt, site_bus
from play.course import Course, records
from play.models import Control, Event, Table
from play.writer import keep_score
from rules_engine.contract import VERSION, Json
from tournament.live_tables import LiveTables, Progress
from tournament.models import Link, Match
from tournament.operations import pad


class MatchTables(LiveTables):
    def open(self, match: Match, progress: Progress) -> None:
        setup = {
            "game": match.tournament.game,
            "version": VERSION,
            "players": len(match.seats.all()),
            "rules": match.tournament.rules,
            "dealer": progress.dealer,
        }
        if any(progress.score):
            setup["score"] = progress.score
        Table.objects.create(
            match=match, setup=setup, earlier_games=progress.games, **asdict(progress)
        )
        if match.round.time_called:
            self.call_time(match)

    def stop(self, match: Match) -> Progress | None:
        table = _control(match, Control.STOPPED)
        if table is None:
            return None
        table.is_open = False
        table.save(update_fields=["is_open"])
        pad.carry_over(match, table.progress)
        return table.progress

    def reseat(self, match: Match) -> None:
        _control(match, Control.RESEATED)

    def call_time(self, match: Match) -> None:
        """Between two hands the call itself closes the game, whether or not anyone is connected."""
        called = match.round.time_called
        table = _control(match, Control.TIME_CALLED if called else Control.TIME_UNCALLED)
        if table is None or not called:
            return
        course = _start(table, match)
        for content, control in _events(table):
            course = course.after_stored(content, control)
        if course.begun:
            first = course.seq + 1
            course, chance = course.with_chance(SystemRandom())
            for seq, event in enumerate(chance, start=first):
                table.events.create(seq=seq, content=event)
        keep_score(table.pk, course)

    def has_begun(self, matches: Collection[int]) -> bool:
        return Event.objects.filter(table__match__in=matches, seat__isnull=False).exists()

    def progress(self, matches: Collection[int]) -> Mapping[int, Progress]:
        begun = Exists(Event.objects.filter(table=OuterRef("pk"), control=""))
        tables = Table.objects.open().filter(begun, match__in=matches)
        return {table.match_id: table.progress for table in tables if table.match_id}

    def present(self, matches: Collection[int]) -> Mapping[int, frozenset[int]]:
        tables = Table.objects.open().filter(match__in=matches).values_list("match", "pk")
        nobody = dict.fromkeys(matches, frozenset[int]())
        return nobody | {match_id: site_bus.present(table_id) for match_id, table_id in tables}

    def records(self, match: Match) -> list[Json]:
        found: list[Json] = []
        for table in Table.objects.filter(match=match, is_open=False):
            found += records(_start(table, match), _events(table))
        return found

    def page_path(self, link: Link, match: Match) -> str:
        return reverse("play:table", args=[link.pk, match.pk])

    def socket_path(self, link: Link, match: Match) -> str:
        return f"/ws/{link.secret}/{match.pk}"


def _start(table: Table, match: Match) -> Course:
    return Course.start(table.setup, table.earlier_games, match.round.bracket)


def _events(table: Table) -> Iterable[tuple[Json, str]]:
    return table.events.order_by("seq").values_list("content", "control")


def _control(match: Match, control: Control) -> Table | None:
    """Put a control event at the next `seq` of the match's open table, if it has one.

    The operation holds its tournament's lock, and so does the writer for every move. A move that
    comes second therefore finds its `seq` taken.
    """
    table = Table.objects.open().filter(match=match).first()
    if table:
        seq = table.events.aggregate(seq=Max("seq", default=0))["seq"] + 1
        table.events.create(seq=seq, control=control)
        transaction.on_commit(partial(site_bus.publish, TableAt(table.pk, seq)), robust=True)
    return table
