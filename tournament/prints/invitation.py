"""The poster for the notice board."""

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournament.models import Tournament
from tournament.prints.job import Job, dotted
from tournament.prints.qr_codes import qr_svgs
from tournament.prints.typesetting import Copy

HAND_OF_CARDS = ("GA", "E7", "HK", "S7", "GU")
# A longer timetable would crowd out the invitation. The team cards have every start.
MOST_TIMETABLE_LINES = 12


def invitation(job: Job) -> Copy:
    tournament, lines = job.tournament, job.timetable.lines
    signs_up = tournament.takes_sign_ups
    page = reverse("public:sign_up" if signs_up else "public:tournament", args=[tournament.slug])
    start = f"{lines[0].start.astimezone(tournament.zone):%H:%M}" if lines else ""
    dice = list(pgettext("spelt in dice on the invitation", "WORDS"))
    shown = lines if len(lines) <= MOST_TIMETABLE_LINES else []
    data = {
        "emblem": dice if tournament.is_dice else HAND_OF_CARDS,
        "when": dotted(job.date, start and _("from %(time)s") % {"time": start}),
        "place": tournament.place or (_("online") if tournament.online else ""),
        "text": "\n".join(tournament.invitation.strip().splitlines()),
        "timetable": [(job.clock(line.start), dotted(line.label, line.stage)) for line in shown],
        "qr": qr_svgs([job.site_url + page])[0],
        "address": job.site_url + page,
        "facts": [_game(tournament), *(_limits(tournament) if signs_up else [])],
        "words": {"call": _("Scan and sign up") if signs_up else _("Scan and follow along")},
    }
    return Copy("invitation", _("Invitation"), data)


def _game(tournament: Tournament) -> str:
    if tournament.is_dice:
        return _("We play letter dice, each for themselves.")
    if tournament.team_size == 2:
        return _("We play Watten, in pairs.")
    return _("We play Watten, one against one.")


def _limits(tournament: Tournament) -> list[str]:
    limits = []
    if deadline := tournament.sign_up_deadline:
        local = deadline.astimezone(tournament.zone)
        when = {"date": date_format(local), "time": f"{local:%H:%M}"}
        limits.append(_("Sign up by %(date)s, %(time)s.") % when)
    if tournament.capacity:
        in_pairs = tournament.team_size == 2
        room = _("Room for %(count)s teams.") if in_pairs else _("Room for %(count)s players.")
        limits.append(room % {"count": tournament.capacity})
    return limits
