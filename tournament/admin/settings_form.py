from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.models import Tournament
from tournament.operations.tournaments import rules_are_fixed

HOUSE_RULES = ["target", "max_stake", "keep_criticals", "other_schlaege", "duty", "signals"]


class SettingsForm(forms.ModelForm[Tournament]):
    """The tournament's own fields, and one field for each house rule."""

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
        widgets = {
            "date": forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
            "organizers": forms.CheckboxSelectMultiple,
            "scribes": forms.CheckboxSelectMultiple,
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(self.instance.house_rules.to_json())
        if self.instance.pk and rules_are_fixed(self.instance):
            for name in HOUSE_RULES:
                self.fields[name].disabled = True
            self.fields["target"].help_text = _(
                "The house rules cannot change once a round has been published."
            )

    def save(self, commit: bool = True) -> Tournament:
        self.instance.rules = {name: self.cleaned_data[name] for name in HOUSE_RULES}
        return super().save(commit)
