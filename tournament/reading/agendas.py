"""The agendas of many links at once, and marks that tell cheaply whose has changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tournament.models import Link, Match, Result, Seat, Side
from tournament.models.matches import MatchQuerySet
from tournament.reading.evening import Agenda, Evening
from tournament.reading.side_events import OtherPage

Mark = tuple[object, ...]


def agendas(links: Sequence[Link], evening: Evening, *, with_past: bool) -> list[Agenda]:
    """The players' take a fixed number of queries. Without the past, `others` is incomplete."""
    players = [link.player for link in links if link.player]
    seats = Seat.objects.filter(player__in=players)
    matches = _published(evening) if with_past else _in_play(evening)
    drawn = defaultdict(list)
    for match in matches.filter(pk__in=seats.values("match")).in_full().order_by(*Agenda.ORDER):
        for seat in match.seats.all():
            drawn[seat.player_id].append(match)
    byes = defaultdict(list)
    for team, number in Agenda.byes_ahead(evening).values_list("team", "round__number"):
        byes[team].append(number)
    return [
        Agenda.of_drawn(drawn[link.player.pk], byes[link.player.team_id], evening)
        if link.player
        else Agenda.of(link, evening)
        for link in links
    ]


class Marks:
    """A link's mark changes with its table, its seat, the roles there and the result.

    It also changes with the table that waits for its player in a side event, or in the main.
    """

    def __init__(self, evening: Evening, other_pages: Mapping[int, Sequence[OtherPage]]) -> None:
        rounds = tuple((round_.pk, round_.time_called) for round_ in evening.published)
        self._of_all = rounds, evening.is_over, evening.tournament.closed
        matches = _in_play(evening).order_by("pk")
        facts: dict[object, list[Mark]] = {
            row[0]: [row] for row in matches.values_list("pk", "table", "live", "dealer", "scribe")
        }
        results = Result.objects.filter(match__in=matches).order_by("pk", "replies")
        absent = Side.objects.filter(match__in=matches, absent=True)
        for row in (
            *results.values_list("match", "pk", "state", "replies"),
            *absent.values_list("match", "position"),
        ):
            facts.get(row[0], []).append(row)

        self._of_table: dict[object, list[object]] = defaultdict(list)
        for rows in facts.values():
            self._of_table[rows[0][1]].append(rows)
        self._of_player: dict[int | None, list[object]] = defaultdict(list)
        seats = Seat.objects.filter(match__in=matches).order_by("match")
        for player, number, match in seats.values_list("player", "number", "match"):
            self._of_player[player].append((number, facts.get(match)))
        for player, pages in other_pages.items():
            self._of_player[player] += [page.table for page in pages if page.table]

    def of(self, link: Link) -> Mark:
        own = self._of_player[link.player_id] if link.player_id else self._of_table[link.table]
        return self._of_all, own


def _published(evening: Evening) -> MatchQuerySet:
    return Match.objects.filter(round__in=evening.published)


def _in_play(evening: Evening) -> MatchQuerySet:
    """Every match that can be an agenda's `now`."""
    open_rounds = [round_ for round_ in evening.published if round_.number in evening.playing]
    latest = Match.objects.filter(round__in=evening.published[-1:])
    return latest | Match.objects.filter(round__in=open_rounds).without_result()
