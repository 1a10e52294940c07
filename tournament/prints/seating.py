"""A round's seating, by table and by name."""

from collections import Counter
from itertools import groupby

from django.utils.translation import gettext as _

from tournament.models import Round
from tournament.names.alphabet import alphabetical
from tournament.prints.job import Job, dotted, numbered
from tournament.prints.lineups import Lineup
from tournament.prints.typesetting import Copy
from tournament.reading.stage_names import stage_name


def seating_list(job: Job, round_: Round) -> Copy:
    lineup = job.lineups.get(round_, Lineup())
    sittings = [
        {
            "title": _sitting(job, round_, sitting) if lineup.has_sittings else "",
            "tables": [
                {"number": str(table.number), "sides": [numbered(team) for team in table.teams]}
                for table in tables
            ],
        }
        for sitting, tables in groupby(lineup.tables, key=lambda table: table.sitting)
    ]
    byes = ", ".join(map(numbered, lineup.byes))
    start = job.start(round_.number)
    data = {
        "remark": dotted(
            _("Draft") if round_.is_draft else "",
            stage_name(round_),
            start and _("from %(time)s") % {"time": start},
        ),
        "sittings": sittings,
        "byes": byes and _("Bye: %(teams)s") % {"teams": byes},
        "index": _index(lineup),
        "words": {
            "table": _("Table"),
            "sides": _("Players") if job.tournament.is_dice else _("Teams"),
            "by_name": _("Who sits where"),
            "name": _("Name"),
            "where": _("Table / sitting") if lineup.has_sittings else _("Table"),
        },
    }
    return Copy("seating", _("Seating for round %(round)s") % {"round": round_.number}, data)


def _sitting(job: Job, round_: Round, sitting: int) -> str:
    title = _("Sitting %(sitting)s") % {"sitting": sitting}
    return dotted(title, job.start(round_.number, sitting))


def _index(lineup: Lineup) -> list[tuple[str, str]]:
    """Every player from A to Z. The team number tells two of one name apart."""
    has_sittings = lineup.has_sittings
    places = [
        (name, team, f"{table.number} / {table.sitting}" if has_sittings else str(table.number))
        for table in lineup.tables
        for side, team in enumerate(table.teams)
        for name in table.seats_of(side).values()
    ]
    places += [(player.name, team, _("Bye")) for team in lineup.byes for player in team.lineup]
    places.sort(key=lambda place: alphabetical(place[0]))
    bearers = Counter(name for name, _team, _where in places)
    return [
        (f"{name} ({team.number})" if bearers[name] > 1 else name, where)
        for name, team, where in places
    ]
