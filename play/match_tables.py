"""The tournament's side of live play. It works on the database, so any process may call it."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from secrets import SystemRandom

from django.db.models import Exists, OuterRef
from django.urls import reverse

from play.bus import site_bus
from play.friendly import erasing
from play.games import HOSTINGS
from play.models import Control, Event, Friendly, Table
from play.state.course import Course, records
from play.state.draft import Draft
from play.storage import archive
from play.storage.commits import keep_score
from play.storage.controls import append_control, conducts_at
from play.storage.reading import terms_of
from play.storage.tables import entries_of, lay_table
from rules_engine.contract import Json
from tournament.bots import Bot
from tournament.live_tables import Conditions, GuestSeat, LiveTables, Played, Progress
from tournament.models import Bracket, Link, Match, Tournament
from tournament.operations import pad


class MatchTables(LiveTables):
    def open(self, match: Match, progress: Progress) -> None:
        tournament = match.tournament
        lay_table(match, tournament.game, len(match.seats.all()), tournament.rules, progress)
        if _absent(match):
            self.reseat(match)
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
        _control(match, Control.RESEATED, absent=_absent(match))

    def call_time(self, match: Match) -> None:
        """Between two hands the call itself closes the game, whether or not anyone is connected."""
        called = match.round.time_called
        table = _control(match, Control.TIME_CALLED if called else Control.TIME_UNCALLED)
        if table is None or not called:
            return
        course = reduce(Course.after, entries_of(table), _start(table, match))
        if course.begun:
            hosting = HOSTINGS[match.tournament.game](terms_of(match.tournament))
            draft = Draft(course, hosting, SystemRandom()).chance()
            for seq, entry in enumerate(draft.entries, start=course.seq + 1):
                table.events.create(seq=seq, **entry._asdict())
            course = draft.course
        keep_score(table.pk, course)

    def heed_settings(self, tournament: Tournament) -> None:
        for table in Table.objects.open().filter(match__round__tournament=tournament):
            append_control(table, Control.TERMS_CHANGED)

    def pause(self, match: Match, paused: bool) -> None:
        _control(match, Control.PAUSED if paused else Control.RESUMED)

    def seat_bot(self, match: Match, seat: int, bot: Bot | None) -> None:
        if bot:
            _control(match, Control.BOT_SEATED, seat=seat, bot=bot)
        else:
            _control(match, Control.BOT_LEFT, seat=seat)

    def end_calls(self, match: Match) -> None:
        _control(match, Control.CALL_ENDED, seats=[seat.number for seat in match.seats.all()])

    def has_begun(self, matches: Collection[int]) -> bool:
        return Event.objects.filter(table__match__in=matches, seat__isnull=False).exists()

    def progress(self, matches: Collection[int]) -> Mapping[int, Progress]:
        begun = Exists(Event.objects.filter(table=OuterRef("pk"), control=""))
        tables = Table.objects.open().filter(begun, match__in=matches)
        return {table.match_id: table.progress for table in tables if table.match_id}

    def conditions(self, matches: Collection[int]) -> Mapping[int, Conditions]:
        tables = dict(Table.objects.open().filter(match__in=matches).values_list("pk", "match"))
        conducts = conducts_at(tables)
        return {
            tables[table_id]: Conditions(
                site_bus.present(table_id),
                conduct.bots,
                conduct.calling,
                paused=conduct.pause is not None and conduct.pause.side is None,
            )
            for table_id, conduct in conducts.items()
        }

    def anyone_plays_here(self) -> bool:
        return bool(site_bus.parties_of(site_bus.process))

    def records(self, match: Match) -> list[Json]:
        found: list[Json] = []
        for table in Table.objects.filter(match=match, is_open=False):
            found += records(_start(table, match), entries_of(table))
        return found

    def played(self, tournament: Tournament) -> Mapping[int, Sequence[Played]]:
        return archive.played(tournament)

    def replay(self, played: Played, bracket: Bracket) -> Progress:
        return archive.replay(played, bracket)

    def restore(self, tables: Sequence[tuple[Match, Played, Progress]]) -> None:
        archive.restore(tables)

    def page_path(self, link: Link, match: Match) -> str:
        return reverse("play:table", args=[link.pk, match.pk])

    def watch_path(self, match: Match) -> str:
        return reverse("play:watch", args=[match.tournament.slug, match.pk])

    def replay_path(self, match: Match, link: Link | None = None) -> str:
        if link:
            return reverse("play:own_replay", args=[link.pk, match.pk])
        return reverse("play:replay", args=[match.tournament.slug, match.pk])

    def invitation_path(self, code: str) -> str | None:
        friendly = Friendly.objects.filter(code=code).first()
        return friendly.invitation_path if friendly else None

    def guests(self) -> list[GuestSeat]:
        return erasing.guests()

    def erase_guests(self, ids: Collection[int]) -> None:
        erasing.erase_guests(ids)

    def socket_path(self, link: Link, match: Match) -> str:
        return f"/ws/{link.secret}/{match.pk}"


def _absent(match: Match) -> list[int]:
    """Only at dice, where a side is a seat."""
    return list(match.sides.filter(absent=True).values_list("position", flat=True))


def _start(table: Table, match: Match) -> Course:
    return Course.start(table.setup, table.earlier_games, match.round.bracket)


def _control(match: Match, control: Control, **details: object) -> Table | None:
    table = Table.objects.open().filter(match=match).first()
    if table:
        append_control(table, control, **details)
    return table
