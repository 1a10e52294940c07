"""Says in plain words what a draw had to give up."""

from django.utils.translation import gettext_lazy as _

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
}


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
