"""The standings as sheets."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.exchange.results.sheet import Cell, Sheet
from tournament.formats.standings import Criterion, Row
from tournament.reading import figures
from tournament.reading.overview import Overview
from tournament.reading.prizes import FinalPlace, ranking_across
from tournament.reading.stages import Stage, group_name


def overall_sheet(overview: Overview) -> Sheet:
    """Each team has the figures of the last stage that it played in."""
    ranking = ranking_across({stage.bracket: stage.places for stage in overview.stages})
    return _sheet(
        _("Final standings") if overview.is_decided else _("Standings"), overview, ranking
    )


def stage_sheet(overview: Overview, stage: Stage) -> Sheet:
    ranking = [FinalPlace(place.overall, stage.bracket, place) for place in stage.places]
    return _sheet(_("Stage %(number)s") % {"number": stage.bracket.number}, overview, ranking)


def _sheet(title: str, overview: Overview, ranking: Sequence[FinalPlace]) -> Sheet:
    tournament = overview.evening.tournament
    criteria, names = figures.columns(tournament.criteria), discipline_of(tournament).criteria
    seats = range(tournament.team_size if not tournament.is_dice else 0)
    header = [
        _("Rank"),
        _("No."),
        _("Player") if tournament.is_dice else _("Team"),
        *(_("Player %(number)s") % {"number": seat + 1} for seat in seats),
        _("Club"),
        _("Stage"),
        _("Matches"),
        *(str(names[criterion]) for criterion in criteria),
        *([] if tournament.is_dice else [_("Points against")]),
        _("Penalties and bonuses"),
        _("Remark"),
    ]

    def cells(final: FinalPlace) -> list[Cell]:
        team, row = final.team, final.place.row
        players = {player.position: player.name for player in team.lineup}
        group = group_name(final.place.group) if final.bracket.groups > 1 else ""
        remarks = {_("withdrawn"): team.withdrawn, _("Joke prize"): team == overview.joke_prize}
        return [
            final.rank,
            team.number,
            str(team),
            *(players.get(seat) for seat in seats),
            team.club,
            group or str(final.bracket),
            row.matches,
            *(_figure(row, criterion) for criterion in criteria),
            *([] if tournament.is_dice else [row.points_against]),
            final.place.adjustment or None,
            ", ".join(remark for remark, applies in remarks.items() if applies),
        ]

    return Sheet(title, header, [cells(final) for final in ranking])


def _figure(row: Row, criterion: Criterion) -> Cell:
    if criterion is Criterion.POINT_DIFFERENCE:
        return row.points_for - row.points_against
    if criterion is Criterion.POINT_RATIO:
        return round(row.points_for / row.points_against, 4) if row.points_against else None
    return int(figures.figure(row, criterion))
