"""The list to read out, and the certificates to hand over."""

from collections import Counter

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.models import Team
from tournament.prints.job import Job, dotted
from tournament.prints.typesetting import Copy
from tournament.reading.prizes import PODIUM


def prize_list(job: Job) -> Copy:
    ranking, joke_prize = job.overview.final_ranking, job.overview.joke_prize
    sharing = Counter(final.rank for final in ranking)

    def prize(rank: int, team: Team) -> str:
        winner = _("Tournament winner") if rank == 1 else ""
        return dotted(winner, _("Joke prize") if team == joke_prize else "")

    rows = [
        {
            "rank": f"{final.rank}.",
            "name": str(final.team),
            "detail": dotted(
                _players(final.team),
                final.team.club,
                _("shared place") if sharing[final.rank] > 1 else "",
                _("withdrawn") if final.team.withdrawn else "",
            ),
            "prize": prize(final.rank, final.team),
            "is_on_podium": final.rank <= PODIUM,
        }
        for final in reversed(ranking)
    ]
    words = {"order": _("From the last place to the first"), "rank": _("Rank"), "name": job.entrant}
    return Copy("prize_list", _("Prize-giving"), {"rows": rows, "words": words})


def certificates(job: Job, *, down_to: int | None = None) -> Copy:
    """For every rank or those `down_to` one, and for the joke prize."""
    awards = [
        _award(_("Place %(rank)s") % {"rank": final.rank}, final.team)
        for final in job.overview.final_ranking
        if down_to is None or final.rank <= down_to
    ]
    if team := job.overview.joke_prize:
        awards.append(_award(_("Joke prize"), team))
    return _certificates(job, awards)


def blank_certificate(job: Job) -> Copy:
    return _certificates(job, [{"name": ""}])


def _award(prize: str, team: Team) -> dict[str, str]:
    return {"prize": prize, "name": str(team), "players": _players(team), "club": team.club}


def _players(team: Team) -> str:
    """A team without a name is called by its players already."""
    return team.player_names if team.name else ""


def _certificates(job: Job, awards: list[dict[str, str]]) -> Copy:
    tournament = job.tournament
    day = date_format(tournament.date) if tournament.date else ""
    data = {
        "certificates": awards,
        "when_and_where": dotted(tournament.place, day),
        "words": {
            "certificate": _("Certificate"),
            "organizers": _("For the organizers"),
            "rank": _("Rank"),
        },
    }
    return Copy("certificates", _("Certificates"), data)
