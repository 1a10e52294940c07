"""Each match of a round gets its table and its sitting."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.db.models import Exists, F, OuterRef

from tournament.formats.sittings import Claim, Spot, allot
from tournament.models import Link, Match, PadLine, Result, Round, Team, Tournament


def arrange(
    round_: Round, placed: Sequence[Match] = (), teams: Mapping[int, Sequence[Team]] | None = None
) -> None:
    """Lay a draft out anew. In a published round, paper matches stay where they are.

    The caller saves the matches that are to be `placed`. They have no table yet, or one that they
    are to keep. `teams` are those of new matches, by number.
    """
    tournament = round_.tournament
    others = round_.matches.exclude(number__in=[match.number for match in placed])
    stored = list(others)
    written_on = others.filter(_rows_of(PadLine) | _rows_of(Result))
    begun = set(written_on.values_list("number", flat=True)) if stored else set()
    fixed = _fixed_tables(round_, teams or {})
    # The spot of a dissolved match may have gone to another before its successor is placed.
    for match in placed:
        if _spot(match) in map(_spot, stored):
            match.table = 0
    claims = [
        Claim(
            match.number,
            live=match.live,
            fixed_tables=tuple(fixed[match.number]),
            held=_spot(match) if round_.is_published and match.table else None,
            begun=match.number in begun,
        )
        for match in (*stored, *placed)
    ]
    spots = allot(claims, tournament.table_count)

    moved = [match for match in stored if _spot(match) != spots[match.number]]
    for match in (*moved, *placed):
        match.sitting, match.table = spots[match.number]
    if moved:
        # Out of each other's way first: the database checks the constraint row by row.
        numbers = [match.number for match in (*moved, *placed)]
        round_.matches.filter(number__in=numbers).update(sitting=0, table=F("number"))
        Match.objects.bulk_update(moved, ["sitting", "table"])
    tables = {spot.table for spot in spots.values()}
    issue_table_links(tournament, filter(tournament.has_table, tables))


def _spot(match: Match) -> Spot:
    return Spot(match.sitting, match.table)


def _rows_of(model: type[PadLine | Result]) -> Exists:
    return Exists(model._default_manager.filter(match=OuterRef("pk")))


def _fixed_tables(round_: Round, new: Mapping[int, Sequence[Team]]) -> Mapping[int, list[int]]:
    fixed: dict[int, list[int]] = defaultdict(list)
    sides = round_.sides.filter(team__fixed_table__isnull=False)
    for number, table in sides.values_list("match__number", "team__fixed_table"):
        fixed[number] += [table] if table else []
    for number, teams in new.items():
        fixed[number] = [team.fixed_table for team in teams if team.fixed_table]
    return fixed


def issue_table_links(tournament: Tournament, tables: Iterable[int]) -> None:
    """Each table in use has a link, the same one all evening."""
    issued = set(tournament.links.valid().values_list("table", flat=True))
    missing = set(tables) - issued
    Link.objects.bulk_create(Link(tournament=tournament, table=table) for table in sorted(missing))
