"""The sheets that carry private links: a card for each team, and a number for each table."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournament.models import Link, Team
from tournament.prints.job import Job, dotted, numbered
from tournament.prints.qr_codes import qr_svgs
from tournament.prints.typesetting import Copy

# As many as fill a page. A longer schedule goes on on a further card.
ROUNDS_PER_CARD = 24


class Appointment(NamedTuple):
    number: str
    start: str = ""
    table: str = ""
    opponents: str = ""


def team_cards(job: Job) -> Copy:
    """A round that is not drawn yet has a line to fill in by hand."""
    links = job.tournament.links.filter(revoked=False, player__isnull=False)
    by_player = {link.player_id: way for link, way in _ways_in(job, links).items()}
    drawn, ahead = _appointments(job), _rounds_ahead(job)
    cards = []
    for team in job.teams:
        if team.withdrawn:
            continue
        players = [
            {"name": player.name, **by_player[player.pk]}
            for player in team.lineup
            if player.pk in by_player
        ]
        rounds = [
            drawn[team].get(round_.number, Appointment(str(round_.number), opponents="–"))._asdict()
            for round_ in job.lineups
        ] + [appointment._asdict() for appointment in ahead]
        cards += [
            {"name": _title(job, team), "players": players, "rounds": rounds[n:][:ROUNDS_PER_CARD]}
            for n in range(0, len(rounds) or 1, ROUNDS_PER_CARD)
        ]
    is_dice = job.tournament.is_dice
    data = {
        "cards": cards,
        "date": job.date,
        "games": max(bracket.games for bracket in job.evening.brackets),
        "is_timed": bool(job.timetable) or any(each.has_sittings for each in job.lineups.values()),
        "words": {
            "round": _("Round"),
            "start": pgettext("of a round", "Start"),
            "table": _("Table"),
            "opponents": _("Opponents"),
            "score": pgettext("on a dice card", "Rounds won") if is_dice else _("Score"),
            "hint": _("Your own page: scan your QR code, or type your code at %(address)s")
            % {"address": job.site_url},
        },
    }
    return Copy("team_cards", _("Player cards") if is_dice else _("Team cards"), data)


def table_numbers(job: Job) -> Copy:
    links = job.tournament.links.filter(revoked=False, player=None).order_by("table")
    hint = _("Scan to keep the score, or type the code at %(address)s") % {"address": job.site_url}
    data = {
        "tables": [
            {"number": str(link.table), **way} for link, way in _ways_in(job, links).items()
        ],
        "words": {"table": _("Table"), "hint": hint},
    }
    return Copy("table_numbers", _("Table numbers"), data)


def _ways_in(job: Job, links: QuerySet[Link]) -> dict[Link, dict[str, str]]:
    svgs = qr_svgs([job.site_url + link.secret_path for link in links])
    return {
        link: {"qr": svg, "code": link.spaced_code} for link, svg in zip(links, svgs, strict=True)
    }


def _title(job: Job, team: Team) -> str:
    label = _("Player no. %(number)s") if job.tournament.is_dice else _("Team %(number)s")
    number = label % {"number": team.number}
    return number if team.name == number else dotted(number, team.name)


def _appointments(job: Job) -> dict[Team, dict[int, Appointment]]:
    """For each team, by the round's number."""
    found = defaultdict[Team, dict[int, Appointment]](dict)
    names = {team: numbered(team) for team in job.teams}
    for round_, lineup in job.lineups.items():
        number = round_.number
        starts = {
            sitting: job.start(number, sitting)
            or (_("Sitting %(sitting)s") % {"sitting": sitting} if lineup.has_sittings else "")
            for sitting in {table.sitting for table in lineup.tables}
        }
        for team in lineup.byes:
            found[team][number] = Appointment(str(number), opponents=_("Bye"))
        for table in lineup.tables:
            for team in table.teams:
                others = ", ".join(names[other] for other in table.teams if other is not team)
                found[team][number] = Appointment(
                    str(number), starts[table.sitting], str(table.number), others
                )
    return found


def _rounds_ahead(job: Job) -> list[Appointment]:
    """Of a round in sittings, nobody knows the start until it is drawn."""
    return [
        Appointment(str(number), "" if job.timetable.start_of(number, 2) else job.start(number))
        for number in range(len(job.lineups) + 1, job.evening.round_count + 1)
    ]
