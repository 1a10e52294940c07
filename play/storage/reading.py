"""What a process asks the database about the tables and tournaments that it has in memory."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db import connection
from django.db.models import FilteredRelation, OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce

from play.games.hosting import Terms
from play.models import Event, Table
from play.state.conduct import Entry
from play.state.course import Length, OneGame
from play.storage.names import names_at, public_names, team_name
from rules_engine.contract import Json
from tournament.models import Match, Result, Tournament

RESULT_FIELDS = ("kind", "games", "winner", "absent")
# Among several processes this runs for every move, and the ORM would cost as much as the move.
EVENTS_AFTER = """
    SELECT content, control, at, seat, move_id FROM play_event
    WHERE table_id = %s AND seq > %s ORDER BY seq
"""
# Each with its seat and its move id.
Events = Sequence[tuple[Entry, int | None, str]]


@dataclass(frozen=True)
class StoredTable:
    """A table as the database has it."""

    key: str
    setup: Json
    earlier_games: Sequence[Sequence[int]]
    length: Length
    terms: Terms
    # Those after the `seq` asked for.
    events: Events
    tournament_id: int | None = None
    friendly_id: int | None = None
    # Seat and id of the moves made at the match's earlier tables.
    earlier_moves: Sequence[tuple[int | None, str]] = ()
    # By seat, the id of the link or the guest that may sit there.
    holders: Mapping[int, int] = field(default_factory=dict)
    # The names of the players by seat, and of the teams by side.
    players: Sequence[str] = ()
    teams: Sequence[str] = ()
    # Those two, where watchers see them otherwise.
    public_names: Json = field(default_factory=dict)
    # The one that counts, once the table is closed.
    result: Json | None = None


def read_events(table_id: int, after_seq: int) -> Events:
    with connection.cursor() as cursor:
        cursor.execute(EVENTS_AFTER, [table_id, after_seq])
        return [
            (Entry(json.loads(content), control, at), seat, move_id)
            for content, control, at, seat, move_id in cursor.fetchall()
        ]


def read_table(table_id: int, after_seq: int) -> StoredTable | None:
    # Events first: what else is read is then at least as new as the control events among them.
    events = read_events(table_id, after_seq)
    tables = Table.objects.select_related("match__round__bracket", "match__round__tournament")
    table = tables.filter(pk=table_id).first()
    if table is None:
        return None
    if (match := table.match) is None:
        return _at_friendly(table, events)

    valid = FilteredRelation("player__links", condition=Q(player__links__revoked=False))
    seats = match.seats.annotate(link=valid).values_list(
        *("number", "link__pk", "player__name", "player__position"),
        *("player__team", "player__team__name"),
        named=True,
    )
    earlier = Event.objects.filter(table__match=match, table__lt=table_id).exclude(move_id="")
    sides = len(table.score)
    return StoredTable(
        table.key,
        table.setup,
        table.earlier_games,
        match.round.bracket,
        terms_of(match.tournament),
        events,
        tournament_id=match.tournament_id,
        earlier_moves=() if after_seq else list(earlier.values_list("seat", "move_id")),
        holders={seat.number: seat.link__pk for seat in seats if seat.link__pk},
        players=[seat.player__name for seat in seats],
        teams=[team_name(list(seats)[side::sides]) for side in range(sides)],
        public_names={} if match.tournament.full_names else public_names(list(seats), sides),
        result=None if table.is_open else _result(match),
    )


def _result(match: Match) -> Json | None:
    counted = match.results.filter(state=Result.State.COUNTED)
    return next(map(dict, counted.values(*RESULT_FIELDS)), None)


def _at_friendly(table: Table, events: Events) -> StoredTable:
    terms = replace(terms_of(Tournament()), is_friendly=True)
    stored = StoredTable(table.key, table.setup, table.earlier_games, OneGame(), terms, events)
    if (friendly := table.friendly) is None:
        return stored
    holders = dict(friendly.guests.values_list("seat", "pk"))
    if len(holders) == 1:  # Whoever practises keeps nobody waiting.
        terms = replace(terms, move_seconds=None)
    names = names_at(friendly)._asdict()
    return replace(stored, terms=terms, friendly_id=friendly.pk, holders=holders, **names)


def terms_of(tournament: Tournament) -> Terms:
    return Terms(
        tournament.move_seconds,
        tournament.round_seconds,
        tournament.vote_seconds,
        tournament.countdown_seconds,
        tournament.extra_words,
    )


def read_version(tournament_id: int) -> int | None:
    return Tournament.objects.filter(pk=tournament_id).values_list("version", flat=True).first()


def read_numbers(
    table_ids: Collection[int], tournament_ids: Collection[int]
) -> tuple[dict[int, int], dict[int, int]]:
    """In one query, the `seq` of each table and the version of each tournament that still exist."""
    events = Event.objects.filter(table=OuterRef("pk")).order_by("-seq")
    seq = Coalesce(Subquery(events.values("seq")[:1]), 0)
    tables = Table.objects.filter(pk__in=table_ids).order_by()
    tournaments = Tournament.objects.filter(pk__in=tournament_ids).order_by()
    seqs: dict[int, int] = {}
    versions: dict[int, int] = {}
    for pk, number, is_table in tables.values_list("pk", seq, Value(True)).union(
        tournaments.values_list("pk", "version", Value(False)), all=True
    ):
        (seqs if is_table else versions)[pk] = number
    return seqs, versions
