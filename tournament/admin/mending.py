"""Draws by hand: a whole round typed in, or single matches of one mended."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, show
from tournament.models import Team, Tournament
from tournament.operations import mending, rounds
from tournament.views.refusing import refusal_on_form

# Two team numbers with anything but a digit between them, after an optional "Tisch 3:".
TABLE_LINE = re.compile(
    r"(?:(?:tisch|table)\s*\d+\W*|\d+\s*[.)]\s+)?(\d{1,5})(?:\D+(\d{1,5}))?", re.IGNORECASE
)


class TypedDrawForm(forms.Form):
    lines = forms.CharField(
        label=_("The team numbers, one table a line"),
        help_text=_("Such as “7 12”. A number alone has a bye. A team left out misses the round."),
        widget=forms.Textarea({"rows": 12, "autofocus": True}),
        max_length=50_000,
        strip=False,
    )

    def clean(self) -> dict[str, Any]:
        tables, byes = [], []
        for number, line in enumerate(self.cleaned_data.get("lines", "").splitlines(), start=1):
            found = TABLE_LINE.fullmatch(line.strip(" \t;,\ufeff\xa0"))
            if found and found[2]:
                tables.append([int(found[1]), int(found[2])])
            elif found:
                byes.append(int(found[1]))
            elif line.strip(" \t;,"):
                message = _("Line %(line)s (“%(text)s”) should be two team numbers, or one.")
                raise forms.ValidationError(message % {"line": number, "text": line[:40]})
        return {"tables": tables, "byes": byes}


class TeamField(forms.ModelChoiceField[Team]):
    def label_from_instance(self, obj: Team) -> str:
        return f"{obj.number} {obj}"


class MendForm(forms.Form):
    way = forms.ChoiceField(
        label=_("What is to change?"),
        widget=forms.RadioSelect,
        choices=[
            ("pair", _("The two play each other. Whoever they were to play misses the round.")),
            ("swap", _("The two have sat at each other's table. The scores stay at the tables.")),
            ("bye", _("The team gets a bye. Whoever it was to play misses the round.")),
            (
                "out",
                _("The team misses the round. Its opponent gets the bye, or plays who has it."),
            ),
        ],
        initial="pair",
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        teams = tournament.teams.prefetch_related("players")
        self.fields["first"] = TeamField(teams, label=_("Team"))
        self.fields["second"] = TeamField(teams, label=_("Second team"), required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("way") in ("pair", "swap") and not data.get("second"):
            self.add_error("second", _("That needs a second team."))
        return data


def type_in(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    form = TypedDrawForm(request.POST or None)
    if form.is_valid():
        with refusal_on_form(form):
            rounds.type_in_round(tournament, number, **form.cleaned_data, by=account(request))
            return redirect("admin:board", tournament.pk, number)
    teams = tournament.teams.filter(withdrawn=False).prefetch_related("players")
    return show(request, tournament, "type_in.html", form=form, number=number, teams=teams)


def mend(request: HttpRequest, tournament: Tournament, round_id: int) -> HttpResponse:
    round_, by = get_object_or_404(tournament.rounds, pk=round_id), account(request)
    form = MendForm(request.POST or None, tournament=tournament, initial=request.GET.dict())
    if form.is_valid():
        first, second = form.cleaned_data["first"], form.cleaned_data["second"]
        with refusal_on_form(form):
            match form.cleaned_data["way"]:
                case "pair":
                    mending.pair_teams(round_, first, second, by=by)
                case "swap":
                    mending.swap_teams(round_, first, second, keep_scores=True, by=by)
                case "bye":
                    mending.give_bye(round_, first, by=by)
                case _:
                    mending.take_out(round_, first, by=by)
            messages.success(request, str(tournament.history.first()))
            return redirect("admin:board", tournament.pk, round_.number)
    context = {"form": form, "round": round_, "matches": round_.matches.in_full()}
    return show(request, tournament, "mend.html", **context)
