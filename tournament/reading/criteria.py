"""What people call the criteria of a ranking."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournament.formats.standings import Criterion

CRITERION_NAMES: dict[Criterion, StrOrPromise] = {
    Criterion.GAMES_WON: _("Games won"),
    Criterion.POINTS_FOR: _("Points scored"),
    Criterion.POINT_DIFFERENCE: _("Point difference"),
    Criterion.HEAD_TO_HEAD: _("Head-to-head"),
    Criterion.MATCHES_WON: _("Matches won"),
    Criterion.POINT_RATIO: _("Point ratio"),
    Criterion.BUCHHOLZ: _("Buchholz"),
    Criterion.PLAY_OFF: _("Play-off"),
    Criterion.LOT: _("Lot"),
}
