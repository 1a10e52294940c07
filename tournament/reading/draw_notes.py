"""Says in plain words how a draw was made, and what it had to give up."""

from django.utils.translation import gettext_lazy as _

from tournament.formats import Format
from tournament.formats.draws import NoteCode
from tournament.models import Round

SENTENCES = {
    NoteCode.REMATCH: _("These teams have met before: %(teams)s."),
    NoteCode.SECOND_BYE: _("%(teams)s has had a bye before."),
    NoteCode.CLUB_MATES_MEET: _("These teams are of one club: %(teams)s."),
    NoteCode.FIXED_TABLE_NOT_KEPT: _("%(teams)s is not at its fixed table %(count)s."),
    NoteCode.LEFT_OUT: _("Not in this round: %(teams)s."),
    NoteCode.SCORE_GAP: _("These teams differ in games won, by %(count)s: %(teams)s."),
    NoteCode.OUT_OF_ROTATION: _("Placed outside the usual rotation: %(teams)s."),
    NoteCode.OPPONENT_MISSING: _("%(teams)s has a bye, as its opponent is missing."),
    NoteCode.TIE_AT_CUT: _("Nothing parts these teams, but only some of them went on: %(teams)s."),
}


METHODS = {
    Format.RANDOM: _("Drawn by lot, avoiding rematches."),
    Format.SWISS: _("Teams meet others with as many games won, avoiding rematches."),
    Format.ROTATION: _("One team stays at each table, and the other moves up one table."),
    Format.ROUND_ROBIN: _("By the schedule in which everyone meets everyone in their group."),
    Format.KNOCKOUT: _("By the tree. Byes go to the top seeds."),
    Format.DOUBLE_KNOCKOUT: _("By the tree. A team is out after its second lost match."),
}


def explanation(round_: Round) -> str:
    """How the draw was made."""
    format_ = Format(round_.bracket.format)
    if format_ is Format.SWISS and round_.stage == 0:
        format_ = Format.RANDOM
    parts: list[object] = [_("Typed in by hand.") if round_.seed is None else METHODS[format_]]
    if round_.edited:
        parts.append(_("Changed by hand since."))
    return " ".join(map(str, parts))


def sentences(round_: Round) -> list[str]:
    numbers = {number for note in round_.notes for number in note["teams"]}
    teams = round_.tournament.teams.filter(number__in=numbers).prefetch_related("players")
    names = {team.number: str(team) for team in teams}
    return [
        SENTENCES[NoteCode(note["code"])]
        % {
            "teams": " / ".join(names.get(number, str(number)) for number in note["teams"]),
            "count": note["count"],
        }
        for note in round_.notes
    ]
