"""Leads a player between a Watten tournament and its dice side events."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet

from tournament.models import Link, Tournament


class OtherPage(NamedTuple):
    link_id: int
    tournament_name: str


def other_pages(tournament: Tournament) -> dict[int, list[OtherPage]]:
    """By the id of a player here: theirs in its side events or, from one of those, in the main."""
    here = "player__side_entries" if tournament.is_dice else "player__entered_from"
    links = _in_use().filter(**{f"{here}__team__tournament": tournament}).order_by("tournament")
    pages = defaultdict(list)
    for player_id, link_id, name in links.values_list(here, "pk", "tournament__name"):
        pages[player_id].append(OtherPage(link_id, name))
    return pages


def side_link(link: Link, wanted_id: int) -> Link | None:
    """The side event's link with this id, if it is one of the same person."""
    return _in_use().filter(pk=wanted_id, player__entered_from__links=link).first()


def _in_use() -> QuerySet[Link]:
    return Link.objects.valid().filter(player__position__isnull=False)
