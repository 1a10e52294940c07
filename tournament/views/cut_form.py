"""The cards cut at a real table: the form that the desk and the players share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.models import Match
from tournament.operations.roles import cut_so_far
from tournament.rulebook.card_names import RANK_NAMES


class CutForm(forms.Form):
    """Asks for everyone's card or, after a tie, for those of the players who cut again."""

    def __init__(self, *args: Any, match: Match, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        cut = cut_so_far(match) if match.dealer is None else None
        self.is_after_tie = bool(cut and cut.again)
        choices = [("", _("Card cut…")), *RANK_NAMES.items()]
        for seat in match.seats.all():
            if not (cut and cut.again) or seat.number in cut.again:
                field = forms.ChoiceField(label=seat.player.name, choices=choices)
                self.fields[f"seat{seat.number}"] = field

    @property
    def ranks(self) -> dict[int, str]:
        return {int(name.removeprefix("seat")): rank for name, rank in self.cleaned_data.items()}
