"""A tournament's settings: one form for each game, and the same with a format for a new one."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournament.admin.fields import CriteriaField, ShortNameField, TickedField, WordsField
from tournament.admin.format_forms import PresetForm
from tournament.disciplines import dice, watten
from tournament.formats.plan import MINUTES_PER_GAME
from tournament.models import Account, Tournament
from tournament.operations.tournaments import rules_are_fixed
from tournament.reading.presets import PRESETS_BY_GAME, TIMETABLE_WIN

# The names of fields, by the heading under which they are folded away.
Sections = Mapping[StrOrPromise | None, list[str]]

BASICS = ["name", "date", "place"]
HALL: Sections = {_("Tables and time zone"): ["online", "table_count", "time_zone"]}
PRIVACY: Sections = {_("Privacy"): ["full_names"]}
HELPERS: Sections = {_("Address and helpers"): ["slug", "organizers", "scribes"]}


class SettingsForm(forms.ModelForm[Tournament]):
    """The tournament's own fields. A game's form adds one field for each of its house rules."""

    game: ClassVar[str]
    sections: ClassVar[Sections]
    editor: Account

    class Meta:
        model = Tournament
        fields = BASICS
        widgets = {"date": forms.DateInput({"type": "date"}, format="%Y-%m-%d")}
        field_classes = {"slug": ShortNameField, "organizers": TickedField, "scribes": TickedField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.game = self.game
        self._house_rules = self.instance.house_rules.to_json()
        self.initial.update(self._house_rules)
        for name in (name for name in self.fields if name.endswith("_seconds")):
            # Django gives the browser only the column's range, not that of the validators.
            clock: Any = Tournament._meta.get_field(name)
            least, most = (each.limit_value for each in clock.validators[:2])
            self.fields[name].widget.attrs.update(min=least, max=most)
        if self.instance.pk and rules_are_fixed(self.instance):
            for name in self._house_rules:
                self.fields[name].disabled = True
            self.fields[next(iter(self._house_rules))].help_text = _(
                "The house rules cannot change once a round has been published."
            )

    def clean_organizers(self) -> Any:
        organizers = self.cleaned_data["organizers"]
        if not self.editor.is_superuser and self.editor not in organizers:
            message = _("Keep yourself among the organizers. Another organizer can remove you.")
            raise forms.ValidationError(message)
        return organizers

    def save(self, commit: bool = True) -> Tournament:
        self.instance.rules = {name: self.cleaned_data[name] for name in self._house_rules}
        return super().save(commit)


class WattenSettingsForm(SettingsForm):
    game = Tournament.Game.WATTEN
    house_rules: ClassVar[Sections] = {
        _("House rules"): [
            *("team_size", "target", "max_stake"),
            *("keep_criticals", "other_schlaege", "duty", "signals"),
        ]
    }
    sections: ClassVar[Sections] = {
        None: BASICS,
        **HALL,
        **house_rules,
        _("Ranking"): [
            *("criteria", "schneider_bonus", "hide_standings", "joke_prize"),
            *("bye_games", "bye_points", "walkover_games", "walkover_points"),
        ],
        _("At the tables"): ["cut_at_table", "needs_confirmation"],
        _("Live tables"): ["move_seconds"],
        **PRIVACY,
        **HELPERS,
    }

    criteria = CriteriaField(watten.CRITERIA)
    target = forms.IntegerField(label=_("Points that win a game"), min_value=7, max_value=21)
    max_stake = forms.IntegerField(
        label=_("Highest stake"),
        help_text=_("Leave it empty to raise without a limit."),
        min_value=4,
        max_value=99,
        required=False,
    )
    keep_criticals = forms.BooleanField(
        label=_("The cutter keeps a Kritischer that was cut"), required=False
    )
    other_schlaege = forms.BooleanField(
        label=_("The other Schläge rank above trumps"), required=False
    )
    duty = forms.ChoiceField(
        label=_("Trumpf oder Kritisch"),
        choices=[
            ("first_trick", _("in the first trick")),
            ("any_trick", _("whenever the Hauptschlag is led")),
            ("never", _("never")),
        ],
    )
    signals = forms.BooleanField(label=_("Partners may signal (Deuten)"), required=False)

    class Meta(SettingsForm.Meta):
        help_texts = {
            "bye_games": _("Left empty: half of the games, rounded up."),
            "bye_points": _("Left empty: two thirds of the points that win a game."),
            "walkover_games": _("Left empty: as for a bye."),
            "walkover_points": _("Left empty: as for a bye."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk and self.instance.teams.exists():
            self.fields["team_size"].disabled = True


def _ways_to_win() -> list[tuple[str | int, str]]:
    """The two that nearly everyone wants come first."""
    rounds = {
        count: ngettext("%(count)s round won", "%(count)s rounds won", count) % {"count": count}
        for count in range(1, dice.MOST_ROUNDS_TO_WIN + 1)
    }
    fitting = gettext("%(rounds)s: fits a timetable") % {"rounds": rounds.pop(TIMETABLE_WIN)}
    return [("trophy", gettext("the trophy")), (TIMETABLE_WIN, fitting), *rounds.items()]


class DiceSettingsForm(SettingsForm):
    game = Tournament.Game.DICE
    sections: ClassVar[Sections] = {
        None: BASICS,
        **HALL,
        _("House rules"): ["language", "win", "same_roll"],
        _("Further words"): ["extra_words"],
        _("Ranking"): ["criteria", "hide_standings", "joke_prize"],
        _("At the tables"): ["needs_confirmation"],
        _("Live tables"): ["round_seconds", "vote_seconds", "countdown_seconds"],
        **PRIVACY,
        **HELPERS,
    }

    criteria = CriteriaField(dice.CRITERIA)
    language = forms.ChoiceField(
        label=_("Language of the words"), choices=[("de", _("German")), ("en", _("English"))]
    )
    win = forms.TypedChoiceField(
        label=_("Played for"),
        choices=_ways_to_win,
        coerce=lambda win: win if win == "trophy" else int(win),
    )
    joke_prize = forms.TypedChoiceField(
        label=_("joke prize"),
        coerce=int,
        choices=[
            (Tournament.JokePrize.NONE, Tournament.JokePrize.NONE.label),
            (Tournament.JokePrize.LAST, _("for the last player")),
            (Tournament.JokePrize.SECOND_LAST, _("for the second-last player")),
        ],
    )
    same_roll = forms.BooleanField(label=_("Everyone gets the same letters"), required=False)
    extra_words = WordsField(
        label=_("Words that count, beyond the dictionary"),
        help_text=_("Such as local places. Put a comma or a new line between them."),
        required=False,
    )

    class Meta(SettingsForm.Meta):
        labels = {"needs_confirmation": _("All players of a table must confirm its result")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["win"].help_text = gettext(
            "A game for the trophy can run far longer than the %(minutes)s minutes planned."
        ) % {"minutes": MINUTES_PER_GAME}


class NewTournamentForm(SettingsForm, PresetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer_presets(self.game)
        self.fields["name"].widget.attrs["autofocus"] = True
        self.fields["date"].label = _("Date (optional)")
        self.fields["place"].label = _("Place (optional)")
        self.initial["preset"] = next(iter(PRESETS_BY_GAME[self.game]))


class NewWattenForm(WattenSettingsForm, NewTournamentForm):
    sections: ClassVar[Sections] = {
        None: [*BASICS, "expected_teams", "preset", "online"],
        **WattenSettingsForm.house_rules,
    }
    criteria = None  # type: ignore[assignment]


class NewDiceForm(DiceSettingsForm, NewTournamentForm):
    sections: ClassVar[Sections] = {
        None: [*BASICS, "expected_teams", "preset", "win", "online"],
        _("House rules"): ["language", "same_roll"],
    }
    criteria = extra_words = joke_prize = None  # type: ignore[assignment]


FormsByGame = Mapping[str, type[SettingsForm]]
FOR_CHANGING: FormsByGame = {form.game: form for form in (WattenSettingsForm, DiceSettingsForm)}
FOR_CREATING: FormsByGame = {form.game: form for form in (NewWattenForm, NewDiceForm)}
