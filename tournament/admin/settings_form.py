from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.admin.fields import CriteriaField, TickedField
from tournament.admin.format_forms import PresetForm
from tournament.models import Account, Tournament
from tournament.operations.tournaments import rules_are_fixed
from tournament.presets import PRESETS

HOUSE_RULES = ["target", "max_stake", "keep_criticals", "other_schlaege", "duty", "signals"]
RANKING = [
    *("criteria", "schneider_bonus", "hide_standings", "joke_prize"),
    *("bye_games", "bye_points", "walkover_games", "walkover_points"),
]


class SettingsForm(forms.ModelForm[Tournament]):
    """The tournament's own fields, and one field for each house rule."""

    editor: Account

    criteria = CriteriaField(
        label=_("What decides the ranking, in this order"),
        error_messages={"required": _("Choose at least one criterion.")},
    )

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

    class Meta:
        model = Tournament
        fields = ["name", "date", "place"]
        help_texts = {
            "bye_games": _("Left empty: half of the games, rounded up."),
            "bye_points": _("Left empty: two thirds of the points that win a game."),
            "walkover_games": _("Left empty: as for a bye."),
            "walkover_points": _("Left empty: as for a bye."),
        }
        widgets = {"date": forms.DateInput({"type": "date"}, format="%Y-%m-%d")}
        field_classes = {"organizers": TickedField, "scribes": TickedField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(self.instance.house_rules.to_json())
        if self.instance.pk and self.instance.teams.exists():
            self.fields["team_size"].disabled = True
        if self.instance.pk and rules_are_fixed(self.instance):
            for name in HOUSE_RULES:
                self.fields[name].disabled = True
            self.fields["target"].help_text = _(
                "The house rules cannot change once a round has been published."
            )

    def clean_organizers(self) -> Any:
        organizers = self.cleaned_data["organizers"]
        if not self.editor.is_superuser and self.editor not in organizers:
            message = _("Keep yourself among the organizers. Another organizer can remove you.")
            raise forms.ValidationError(message)
        return organizers

    def save(self, commit: bool = True) -> Tournament:
        self.instance.rules = {name: self.cleaned_data[name] for name in HOUSE_RULES}
        return super().save(commit)


class NewTournamentForm(SettingsForm, PresetForm):
    criteria = None  # type: ignore[assignment]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["preset"] = next(iter(PRESETS))
