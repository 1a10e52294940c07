"""Says in plain words how a draw was made, and what it had to give up."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.formats.draws import NoteCode
from tournament.models import Round, Tournament


def explanation(round_: Round) -> str:
    """How the draw was made."""
    format_ = Format(round_.bracket.format)
    if format_ is Format.SWISS and round_.stage == 0:
        format_ = Format.RANDOM
    methods = discipline_of(round_.tournament).wording.methods
    parts: list[object] = [_("Typed in by hand.") if round_.seed is None else methods[format_]]
    if round_.edited:
        parts.append(_("Changed by hand since."))
    return " ".join(map(str, parts))


def sentences(round_: Round) -> list[str]:
    return sentences_of_each(round_.tournament, [round_])[round_]


def sentences_of_each(tournament: Tournament, rounds: Sequence[Round]) -> dict[Round, list[str]]:
    numbers = {number for round_ in rounds for note in round_.notes for number in note["teams"]}
    teams = tournament.teams.filter(number__in=numbers).prefetch_related("players")
    names = {team.number: str(team) for team in teams}
    return {round_: _worded(round_, names) for round_ in rounds}


def _worded(round_: Round, names: Mapping[int, str]) -> list[str]:
    notes = discipline_of(round_.tournament).wording.notes
    return [
        notes[NoteCode(note["code"])]
        % {
            "teams": " / ".join(names.get(number, str(number)) for number in note["teams"]),
            "count": note["count"],
        }
        for note in round_.notes
    ]
