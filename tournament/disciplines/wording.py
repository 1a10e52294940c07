"""How the standings and the draws of each game are put into words."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from django_stubs_ext import StrOrPromise

from tournament.formats import Format
from tournament.formats.draws import NoteCode
from tournament.formats.standings import Criterion


@dataclass(frozen=True)
class Wording:
    # Why one row is above the next.
    grounds: Mapping[Criterion, StrOrPromise]
    # Of those that share a rank, with a `count` of the others.
    level: StrOrPromise
    # How a draw is made, and what it may have to give up.
    methods: Mapping[Format, StrOrPromise]
    notes: Mapping[NoteCode, StrOrPromise]
    # Refuses a typed draw whose tables have the wrong size.
    bad_tables: StrOrPromise


WATTEN = Wording(
    grounds={
        Criterion.GAMES_WON: _("more games won, %(upper)s to %(lower)s"),
        Criterion.POINTS_FOR: _("more points scored, %(upper)s to %(lower)s"),
        Criterion.POINT_DIFFERENCE: _("better point difference, %(upper)s to %(lower)s"),
        Criterion.HEAD_TO_HEAD: _("better in the matches among the tied teams"),
        Criterion.MATCHES_WON: _("more matches won, %(upper)s to %(lower)s"),
        Criterion.POINT_RATIO: _("better point ratio, %(upper)s to %(lower)s"),
        Criterion.BUCHHOLZ: _("stronger opponents (Buchholz), %(upper)s to %(lower)s"),
        Criterion.PLAY_OFF: _("better in the play-off"),
        Criterion.LOT: _("luckier with the lot"),
    },
    level=ngettext_lazy(
        "Level with %(count)s other team.", "Level with %(count)s other teams.", "count"
    ),
    methods={
        Format.RANDOM: _("Drawn by lot, avoiding rematches."),
        Format.SWISS: _("Teams meet others with as many games won, avoiding rematches."),
        Format.ROTATION: _("One team stays at each table, and the other moves up one table."),
        Format.ROUND_ROBIN: _("By the schedule in which everyone meets everyone in their group."),
        Format.KNOCKOUT: _("By the tree. Byes go to the top seeds."),
        Format.DOUBLE_KNOCKOUT: _("By the tree. A team is out after its second lost match."),
    },
    notes={
        NoteCode.REMATCH: _("These teams have met before: %(teams)s."),
        NoteCode.SECOND_BYE: _("%(teams)s has had a bye before."),
        NoteCode.CLUB_MATES_MEET: _("These teams are of one club: %(teams)s."),
        NoteCode.FIXED_TABLE_NOT_KEPT: _("%(teams)s is not at its fixed table %(count)s."),
        NoteCode.LEFT_OUT: _("Not in this round: %(teams)s."),
        NoteCode.SCORE_GAP: _("These teams differ in games won, by %(count)s: %(teams)s."),
        NoteCode.OUT_OF_ROTATION: _("Placed outside the usual rotation: %(teams)s."),
        NoteCode.OPPONENT_MISSING: _("%(teams)s has a bye, as its opponent is missing."),
        NoteCode.TIE_AT_CUT: _(
            "Nothing parts these teams, but only some of them went on: %(teams)s."
        ),
    },
    bad_tables=_("A draw needs at least one table, and two teams at each."),
)

DICE = Wording(
    grounds={
        **WATTEN.grounds,
        Criterion.GAMES_WON: _("more tables won, %(upper)s to %(lower)s"),
        Criterion.POINTS_FOR: _("more rounds won, %(upper)s to %(lower)s"),
    },
    level=ngettext_lazy(
        "Level with %(count)s other player.", "Level with %(count)s other players.", "count"
    ),
    methods={
        Format.RANDOM: _("Drawn by lot, so that as few as possible meet again."),
        Format.SWISS: _("Players meet others with as many tables won, and seldom meet again."),
        Format.KNOCKOUT: _("By the tree. Each table’s winner goes on."),
    },
    notes={
        **WATTEN.notes,
        NoteCode.REMATCH: _("These players have met before: %(teams)s."),
        NoteCode.CLUB_MATES_MEET: _("These players are of one club: %(teams)s."),
        NoteCode.FIXED_TABLE_NOT_KEPT: _("%(teams)s is not at their fixed table %(count)s."),
        NoteCode.SCORE_GAP: _("These players differ in tables won, by %(count)s: %(teams)s."),
        NoteCode.TIE_AT_CUT: _(
            "Nothing parts these players, but only some of them went on: %(teams)s."
        ),
    },
    bad_tables=_("A draw needs at least one table, and two to four players at each."),
)
