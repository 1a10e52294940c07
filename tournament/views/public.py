"""What anyone may read: the published rounds of published tournaments."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournament.live_tables import live_tables
from tournament.models import Entrant, Link, Tournament
from tournament.rationing.limits import try_code
from tournament.rationing.visitors import rationed
from tournament.reading.evening import Evening
from tournament.reading.overview import Overview
from tournament.reading.team_records import TeamRecord
from tournament.views.links import last_link_path, let_in
from tournament.views.refusing import refusal_on_form

# As many as fit on a phone, in one line with the standings' tab.
MOST_ROUND_TABS = 2


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Your code"),
        help_text=_("It is on your card, beside the QR code."),
        max_length=20,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    def look_up(self) -> Link | str | None:
        """A player's link, or the path to an entry that waits or to a table among friends."""
        code = "".join(filter(str.isalnum, self.cleaned_data["code"])).upper()
        if link := Link.objects.valid().filter(code=code).first():
            return link
        if entrant := Entrant.objects.filter(code=code).first():
            return entrant.secret_path
        return live_tables().invitation_path(code)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@rationed
def front(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        with refusal_on_form(form):
            guess = try_code(request)
            if found := form.look_up():
                guess.give_back()
                return let_in(found) if isinstance(found, Link) else redirect(found)
            message = _("There is no such code. Check it once more, or ask the organizer.")
            form.add_error("code", message)
    context = {
        "form": form,
        "tournaments": Tournament.objects.public(),
        "latest_finished": Tournament.objects.finished().first(),
        "my_page": last_link_path(request),
    }
    return render(request, "public/front.html", context)


@never_cache
@require_safe
def tournament_standings(request: HttpRequest, slug: str) -> HttpResponse:
    evening = _evening(slug)
    overview = Overview.for_public(evening, request.GET.get("stage", ""))
    return _show(request, evening, "standings.html", overview=overview)


@never_cache
@require_safe
def round_seating(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    evening = _evening(slug)
    round_ = get_object_or_404(evening.tournament.rounds.published(), number=number)
    matches = list(round_.matches.for_a_list())
    sides = round_.sides.select_related("team").prefetch_related("team__players")
    byes = [side.team for side in sides.order_by("team__number") if side.match_id is None]
    return _show(request, evening, "round.html", round=round_, matches=matches, byes=byes)


@never_cache
@require_safe
def team_page(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    evening = _evening(slug)
    team = get_object_or_404(evening.tournament.teams.prefetch_related("players"), number=number)
    record = TeamRecord.of(team, Overview.for_public(evening))
    return _show(request, evening, "team.html", team=team, record=record)


def _evening(slug: str) -> Evening:
    return Evening.of(get_object_or_404(Tournament.objects.public(), slug=slug))


def _show(request: HttpRequest, evening: Evening, template: str, **context: object) -> HttpResponse:
    frame = {
        "tournament": evening.tournament,
        "evening": evening,
        "my_page": last_link_path(request, evening.tournament),
        "has_round_tabs": len(evening.published) <= MOST_ROUND_TABS,
    }
    return render(request, f"public/{template}", frame | context)
