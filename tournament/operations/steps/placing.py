"""Putting teams at tables, and taking them away again."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from tournament.live_tables import Progress, live_tables
from tournament.models import Actor, Match, Round, Seat, Side, Team
from tournament.operations.steps import sittings
from tournament.operations.steps.attendance import can_play_without, play_on_without
from tournament.operations.steps.cutting import cut_where_due
from tournament.operations.steps.versions import walk_over_withdrawn


def add_matches(
    round_: Round,
    tables: Mapping[int, Sequence[Team]],
    nodes: Mapping[int, str] | None = None,
    *,
    like: Match | None = None,
) -> list[Match]:
    """`tables` and a knockout's `nodes` go by `Match.number`. `like` is a dissolved match."""
    tournament, nodes = round_.tournament, nodes or {}
    like = like or Match(live=tournament.online, cut_at_table=tournament.cut_at_table)
    same = {"id": like.pk, "live": like.live, "cut_at_table": like.cut_at_table}
    matches = [Match(round=round_, number=n, node=nodes.get(n, ""), **same) for n in tables]
    for match in matches:
        if match.number == like.number:
            match.sitting, match.table = like.sitting, like.table
    sittings.arrange(round_, matches, tables)
    Match.objects.bulk_create(matches)
    sides = Side.objects.bulk_create(
        Side(round=round_, match=match, position=position, team=team)
        for match in matches
        for position, team in enumerate(tables[match.number])
    )
    seat_teams(sides)
    return matches


def add_byes(round_: Round, teams: Iterable[Team]) -> None:
    Side.objects.bulk_create(Side(round=round_, team=team) for team in teams)


def seat_teams(sides: Sequence[Side]) -> None:
    """Put each side's lineup on its empty seats."""
    Seat.objects.bulk_create(
        Seat(match=side.match, number=side.position + 2 * place, player=player)
        for side in sides
        if side.match
        for place, player in enumerate(side.team.lineup)
    )


def free_number(round_: Round, wishes: Iterable[int | None] = ()) -> int:
    """The first of the wishes that is free, or else the lowest number that is."""
    taken = set(round_.matches.values_list("number", flat=True))
    wished = [number for number in wishes if number and number not in taken]
    return wished[0] if wished else next(number for number in count(1) if number not in taken)


def dissolve(match: Match) -> None:
    live_tables().stop(match)
    Match.objects.filter(pk=match.pk).delete()


def make_ready(matches: Iterable[Match], by: Actor) -> None:
    """For matches just published or seated anew: cut, open live tables, and award walkovers."""
    ids = [match.pk for match in matches]
    playing = []
    for match in Match.objects.published().filter(pk__in=ids).without_result().in_full():
        if can_play_without(match, match.missing):
            playing.append(play_on_without(match, match.missing, by))
        else:
            walk_over_withdrawn(match, [], by)
    cut_where_due(playing)
    for match in playing:
        if match.live:
            start = Progress(dealer=match.dealer or 0, score=(0,) * len(match.teams))
            live_tables().open(match, start)
