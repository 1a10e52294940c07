"""The standings for the wall: the latest stage first, and above it the final ranking."""

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.formats.standings import Criterion, Row
from tournament.models import Team
from tournament.prints.job import Job, dotted
from tournament.prints.typesetting import Copy
from tournament.reading import figures
from tournament.reading.stages import Stage, Standing, begun


def standings_sheet(job: Job) -> Copy:
    overview = job.overview
    stages = [stage for stage in overview.stages if stage.bracket in begun(job.evening)]
    sections = [_stage(job, stage, is_only=len(stages) == 1) for stage in reversed(stages)]
    if overview.has_final_tab:
        rows = [_row(final.rank, final.team, remark) for final, remark in overview.final_rows]
        final = {"title": _("Final standings"), "remark": "", "footnote": "", "columns": []}
        sections.insert(0, final | {"groups": [{"name": "", "rows": rows}]})
    data = {"sections": sections, "words": {"rank": _("Rank"), "name": job.entrant}}
    return Copy("standings", _("Standings"), data)


def _stage(job: Job, stage: Stage, *, is_only: bool) -> dict[str, object]:
    tournament, bracket = job.tournament, stage.bracket
    columns = [] if bracket.is_knockout else figures.columns(tournament.criteria)
    names = discipline_of(tournament).criteria
    order = ", ".join(str(names[Criterion(criterion)]) for criterion in tournament.criteria)
    ranked_by = _("Ranked by, in this order:")
    is_final = job.overview.is_decided and not job.overview.has_final_tab
    which = _("Stage %(number)s: %(format)s") % {"number": bracket.number, "format": bracket}

    def row(standing: Standing) -> dict[str, object]:
        place = standing.place
        values = [_figure(job, place.row, criterion) for criterion in columns]
        return _row(standing.rank, place.team, _remark(stage, standing)) | {"figures": values}

    return {
        "title": _("Final standings") if is_final else _("Standings"),
        "remark": dotted("" if is_only else which, "" if is_final else _moment(job, stage)),
        "columns": [str(names[criterion]) for criterion in columns],
        "groups": [{"name": g.name, "rows": list(map(row, g.standings))} for g in stage.groups],
        "footnote": f"{ranked_by} {order}." if columns and order else "",
    }


def _moment(job: Job, stage: Stage) -> str:
    current = job.evening.current
    if current is None or current.bracket != stage.bracket:
        return ""
    is_playing = bool(job.evening.unsettled)
    moment = _("Round %(round)s is being played") if is_playing else _("After round %(round)s")
    return moment % {"round": current.number}


def _figure(job: Job, row: Row, criterion: Criterion) -> str:
    if criterion is Criterion.POINTS_FOR and not job.tournament.is_dice:
        return f"{row.points_for}:{row.points_against}"
    return figures.figure(row, criterion)


def _remark(stage: Stage, standing: Standing) -> str:
    remarks = [standing.reason.at] if stage.bracket.is_knockout else []
    if standing.place.row.decided_by is Criterion.PLAY_OFF:
        remarks.append(_("ahead by a play-off"))
    if points := standing.place.adjustment:
        kind = _("Penalty") if points < 0 else _("Bonus")
        remarks.append(f"{kind} {figures.signed(points)}")
    if standing.goes_on:
        is_settled = stage.has_handed_over or stage.is_complete
        remarks.append(_("goes on") if is_settled else _("would go on"))
    return dotted(*remarks)


def _row(rank: int, team: Team, remark: str) -> dict[str, object]:
    players = team.player_names if team.name else ""
    detail = dotted(players, _("withdrawn") if team.withdrawn else "", remark)
    return {"rank": f"{rank}.", "name": str(team), "detail": detail, "figures": []}
