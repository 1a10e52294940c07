"""A result as it is typed: the form that the desk and the scribe's pad share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.utils.translation import gettext as _

from rules_engine.games import GAMES
from tournament.models import Match, Team


class ScoreForm(forms.Form):
    """Two numbers a game of Watten, or a dice table's winner and each player's rounds won.

    It only reads them, into "games" and "winner" of `cleaned_data`. The operations judge them.
    """

    def __init__(
        self,
        *args: Any,
        match: Match,
        games: Sequence[Sequence[int]] = (),
        winner: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.match = match
        self.asks_winner = GAMES[match.tournament.game].names_winner
        self._names = [
            [f"game{game}_side{side}" for side in range(len(match.teams))]
            for game in range(1, match.round.bracket.games + 1)
        ]
        for game, names in enumerate(self._names, start=1):
            for name, team in zip(names, match.teams, strict=True):
                self.fields[name] = self._number_field(game, team)
        for names, score in zip(self._names, games, strict=False):
            self.initial.update(zip(names, score, strict=True))
        if self.asks_winner:
            self.fields["winner"] = forms.TypedChoiceField(
                choices=list(enumerate(match.teams)),
                coerce=int,
                empty_value=None,
                initial=winner,
                required=False,
                widget=forms.RadioSelect,
            )

    def _number_field(self, game: int, team: Team) -> forms.IntegerField:
        if self.asks_winner:
            label = _("Rounds won by %(player)s") % {"player": team}
        else:
            label = _("Game %(game)s, %(team)s") % {"game": game, "team": team}
        attrs = {"inputmode": "numeric", "autocomplete": "off", "aria-label": label, "maxlength": 2}
        return forms.IntegerField(required=False, min_value=0, widget=forms.TextInput(attrs))

    @property
    def game_fields(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self._names]

    @property
    def player_fields(self) -> list[tuple[BoundWidget, forms.BoundField]]:
        """At dice, for each player: the choice of them as the winner, and their rounds won."""
        return list(zip(self["winner"].subwidgets, self.game_fields[0], strict=True))

    def clean(self) -> dict[str, Any]:
        games = [[self.cleaned_data.get(name) for name in names] for names in self._names]
        mistyped = [any(name in self.errors for name in names) for names in self._names]
        while games and set(games[-1]) == {None} and not mistyped[len(games) - 1]:
            games.pop()
        if self.asks_winner:
            if any(mistyped):
                raise forms.ValidationError(_("Rounds won are a number from 0 to 99."))
            games = [[won or 0 for won in score] for score in games]
        for number, score in enumerate(games, start=1):
            if None in score:
                message = _("Game %(game)s needs two numbers, each from 0 to 99.")
                raise forms.ValidationError(message % {"game": number})
        return self.cleaned_data | {"games": games, "winner": self.cleaned_data.get("winner")}
