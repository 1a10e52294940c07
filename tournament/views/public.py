"""What anyone may read: the published rounds of published tournaments."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournament.models import Link, Tournament
from tournament.reading import standings
from tournament.reading.evening import Evening
from tournament.views.links import last_link_path, let_in


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Your code"),
        help_text=_("It is on your card, beside the QR code."),
        max_length=20,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> Link:
        code = "".join(filter(str.isalnum, self.cleaned_data["code"])).upper()
        if link := Link.objects.valid().filter(code=code).first():
            return link
        raise forms.ValidationError(
            _("There is no such code. Check it once more, or ask the organizer.")
        )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        return let_in(form.cleaned_data["code"])
    context = {
        "form": form,
        "tournaments": Tournament.objects.public(),
        "my_page": last_link_path(request),
    }
    return render(request, "public/front.html", context)


@never_cache
@require_safe
def tournament_standings(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    context = _frame(request, tournament) | {
        "places": standings.places(standings.latest_bracket(tournament))
    }
    return render(request, "public/standings.html", context)


@never_cache
@require_safe
def round_seating(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    round_ = get_object_or_404(tournament.rounds.published(), number=number)
    context = _frame(request, tournament) | {"round": round_, "matches": round_.matches.in_full()}
    return render(request, "public/round.html", context)


@never_cache
@require_safe
def team_page(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    team = get_object_or_404(tournament.teams.prefetch_related("players"), number=number)
    return render(request, "public/team.html", _frame(request, tournament) | {"team": team})


def _frame(request: HttpRequest, tournament: Tournament) -> dict[str, object]:
    return {
        "tournament": tournament,
        "evening": Evening.of(tournament),
        "my_page": last_link_path(request),
    }
