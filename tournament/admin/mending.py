"""Draws by hand: a whole round typed in, or single matches of one mended."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from rules_engine.dice.tally import PLAYERS
from tournament.admin.pages import account, show
from tournament.models import Team, Tournament
from tournament.operations import mending, rounds
from tournament.operations.teams import HIGHEST_TABLE
from tournament.views.refusing import refusal_on_form

# Team numbers with anything but a digit between them, after an optional "Tisch 3:".
TABLE_LINE = re.compile(
    r"(?:(?:tisch|table)\s*\d+\W*|\d+\s*[.)]\s+)?(\d{1,5}(?:\D+\d{1,5})*)", re.IGNORECASE
)


class TypedDrawForm(forms.Form):
    lines = forms.CharField(
        label=_("The team numbers, one table a line"),
        help_text=_("Such as “7 12”. A number alone has a bye. A team left out misses the round."),
        widget=forms.Textarea({"rows": 12, "autofocus": True}),
        max_length=50_000,
        strip=False,
    )

    sizes = range(1, 3)
    bad_line = _("Line %(line)s (“%(text)s”) should be two team numbers, or one.")

    def clean(self) -> dict[str, Any]:
        tables, byes = [], []
        for number, line in enumerate(self.cleaned_data.get("lines", "").splitlines(), start=1):
            found = TABLE_LINE.fullmatch(line.strip(" \t;,\ufeff\xa0"))
            teams = list(map(int, re.findall(r"\d+", found[1]))) if found else []
            if line.strip(" \t;,") and len(teams) not in self.sizes:
                raise forms.ValidationError(self.bad_line % {"line": number, "text": line[:40]})
            if len(teams) > 1:
                tables.append(teams)
            else:
                byes += teams
        return {"tables": tables, "byes": byes}


class TypedDiceDrawForm(TypedDrawForm):
    sizes = PLAYERS
    bad_line = _("Line %(line)s (“%(text)s”) should be the numbers of two to four players.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lines = self.fields["lines"]
        lines.label = _("The players’ numbers, one table a line")
        lines.help_text = _("Two to four, such as “7 12 3 9”. A player left out misses the round.")


class LongSelect(forms.Select):
    template_name = "organizer/parts/long_select.html"


class TeamField(forms.ModelChoiceField[Team]):
    widget = LongSelect

    def label_from_instance(self, obj: Team) -> str:
        return f"{obj.number} {obj}"


class MendForm(forms.Form):
    way = forms.ChoiceField(
        label=_("What is to change?"),
        widget=forms.RadioSelect,
        choices=[
            (
                "pair",
                _("The two play each other. If one had an opponent, that one misses the round."),
            ),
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
        first = TeamField(teams, label=_("Team"), empty_label="–")
        second = TeamField(teams, label=_("Second team"), required=False)
        # Each field would read all the teams for itself.
        first.choices = second.choices = [*iter(first.iterator(first))]
        self.fields.update(first=first, second=second)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("way") in ("pair", "swap") and not data.get("second"):
            self.add_error("second", _("That takes two. Choose the second."))
        return data


class DiceMendForm(MendForm):
    way = forms.ChoiceField(
        label=_("What is to change?"),
        widget=forms.RadioSelect,
        choices=[
            ("seat", _("The player joins a table that has room and has not begun.")),
            ("pair", _("The two open a table of their own.")),
            ("swap", _("The two have sat at each other's table. The scores stay at the tables.")),
            ("out", _("The player misses the round. The table plays on.")),
        ],
        initial="seat",
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, tournament=tournament, **kwargs)
        self.fields["first"].label = _("Player")
        self.fields["second"].label = _("Second player")
        self.fields["table"] = forms.IntegerField(
            label=_("Table to join"), min_value=1, max_value=HIGHEST_TABLE, required=False
        )
        if tournament.table_count:
            self.fields["sitting"] = forms.IntegerField(
                label=_("Its sitting"), min_value=1, initial=1, required=False
            )
        self.order_fields(["way", "first", "table", "sitting", "second"])

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("way") == "seat" and not (data.get("table") or self.has_error("table")):
            self.add_error("table", _("Say which table."))
        return data


def type_in(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    form = (TypedDiceDrawForm if tournament.is_dice else TypedDrawForm)(request.POST or None)
    if form.is_valid():
        with refusal_on_form(form):
            rounds.type_in_round(tournament, number, **form.cleaned_data, by=account(request))
            return redirect("admin:board", tournament.pk, number)
    teams = tournament.teams.filter(withdrawn=False).prefetch_related("players")
    return show(request, tournament, "type_in.html", form=form, number=number, teams=teams)


def mend(request: HttpRequest, tournament: Tournament, round_id: int) -> HttpResponse:
    round_, by = get_object_or_404(tournament.rounds, pk=round_id), account(request)
    form_class = DiceMendForm if tournament.is_dice else MendForm
    form = form_class(request.POST or None, tournament=tournament, initial=request.GET.dict())
    if form.is_valid():
        first, second = form.cleaned_data["first"], form.cleaned_data["second"]
        with refusal_on_form(form):
            match form.cleaned_data["way"]:
                case "seat":
                    table, sitting = form.cleaned_data["table"], form.cleaned_data.get("sitting")
                    mending.seat_at_table(round_, first, table, sitting or 1, by=by)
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
    context = {"form": form, "round": round_, "matches": round_.matches.for_a_list()}
    return show(request, tournament, "mend.html", **context)
