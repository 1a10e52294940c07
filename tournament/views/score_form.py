"""Two numbers a game: the form that the desk and the scribe's pad share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from tournament.models import Match


class ScoreForm(forms.Form):
    """Only reads the numbers, into `cleaned_data["games"]`. The operations judge them."""

    def __init__(
        self, *args: Any, match: Match, games: Sequence[Sequence[int]] = (), **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.match = match
        self._names = [
            [f"game{game}_side{side}" for side in range(len(match.teams))]
            for game in range(1, match.round.bracket.games + 1)
        ]
        for game, names in enumerate(self._names, start=1):
            for name, team in zip(names, match.teams, strict=True):
                label = _("Game %(game)s, %(team)s") % {"game": game, "team": team}
                attrs = {"inputmode": "numeric", "autocomplete": "off", "aria-label": label}
                self.fields[name] = forms.IntegerField(
                    required=False, min_value=0, widget=forms.TextInput(attrs | {"maxlength": 2})
                )
        for names, score in zip(self._names, games, strict=False):
            self.initial.update(zip(names, score, strict=True))

    @property
    def game_fields(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self._names]

    def clean(self) -> dict[str, Any]:
        games = [[self.cleaned_data.get(name) for name in names] for names in self._names]
        mistyped = [any(name in self.errors for name in names) for names in self._names]
        while games and set(games[-1]) == {None} and not mistyped[len(games) - 1]:
            games.pop()
        for number, score in enumerate(games, start=1):
            if None in score:
                message = _("Game %(game)s needs two numbers, each from 0 to 99.")
                raise forms.ValidationError(message % {"game": number})
        return self.cleaned_data | {"games": games}
