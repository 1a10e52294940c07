"""Whether play at a table has begun."""

from django.utils.translation import gettext as _

from tournament.live_tables import live_tables
from tournament.models import Match
from tournament.reading import pads
from tournament.refusals import WrongMoment


def has_begun(match: Match) -> bool:
    """Whether a line stands on its pad, or a live move was made. The caller holds the lock."""
    return pads.is_written_on(match) or live_tables().has_begun([match.pk])


def begun_already(match: Match) -> WrongMoment:
    message = _("Table %(table)s has begun to play, so its seats stay as they are.")
    return WrongMoment("match_begun", message % {"table": match.table})
