"""Leads a player between a Watten tournament and its dice side events."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from tournament.models import Link, Match, Result, Seat, Side, Tournament
from tournament.models.tournaments import TournamentQuerySet
from tournament.reading.evening import Agenda


class OpenTable(NamedTuple):
    round: int
    sitting: int
    number: int


class OtherPage(NamedTuple):
    link_id: int
    tournament_name: str
    # Where the player is to play next in that tournament, once it is published.
    table: OpenTable | None


def side_events_of(main: Tournament) -> TournamentQuerySet:
    events = Tournament.objects.filter(teams__players__entered_from__team__tournament=main)
    return events.distinct().order_by("pk")


def other_pages(tournament: Tournament) -> dict[int, list[OtherPage]]:
    """By the id of a player here: theirs in its side events or, from one of those, in the main."""
    here = "player__side_entries" if tournament.is_dice else "player__entered_from"
    links = _in_use().filter(**{f"{here}__team__tournament": tournament}).order_by("tournament")
    links = links.filter(player__team__withdrawn=False)
    rows = links.values_list(here, "player", "pk", "tournament", "tournament__name")
    tables = _open_tables({tournament_id for *_, tournament_id, _name in rows})
    pages = defaultdict(list)
    for player_here, player_there, link_id, _id, name in rows:
        pages[player_here].append(OtherPage(link_id, name, tables.get(player_there)))
    return pages


def side_link(link: Link, wanted_id: int) -> Link | None:
    """The side event's link with this id, if it is one of the same person."""
    return _in_use().filter(pk=wanted_id, player__entered_from__links=link).first()


def _in_use() -> QuerySet[Link]:
    return Link.objects.valid().filter(player__position__isnull=False)


def _open_tables(tournament_ids: Collection[int]) -> dict[int, OpenTable]:
    """By the id of a player, the first at which they have yet to play."""
    matches = Match.objects.published().filter(round__tournament__in=tournament_ids)
    to_play = matches.exclude(results__state__in=Result.STANDING)
    absent = Side.objects.filter(
        match=OuterRef("match"), team=OuterRef("player__team"), absent=True
    )
    seats = Seat.objects.filter(~Exists(absent), match__in=to_play)
    last_first = seats.order_by(*(f"-match__{field}" for field in Agenda.ORDER))
    rows = last_first.values_list(
        "player", "match__round__number", "match__sitting", "match__table"
    )
    return {player: OpenTable(*where) for player, *where in rows}
