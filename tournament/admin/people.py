"""Who is who in the all-time table. What is said here holds for every tournament."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tournament.admin.pages import account
from tournament.all_time.people import People, Person, may_tidy
from tournament.models import Merger, Parting, Player
from tournament.models.teams import NAME_LENGTH
from tournament.names.alphabet import alphabetical
from tournament.operations.people import merge_people, part_player, undo_merger, undo_parting
from tournament.views.access import View
from tournament.views.refusing import refusal_as_message, refusal_on_form


class MergerForm(forms.Form):
    name = forms.ChoiceField(label=gettext_lazy("This entry"))
    into = forms.ChoiceField(label=gettext_lazy("is the same person as"))

    def __init__(self, data: Any, people: Sequence[Person]) -> None:
        super().__init__(data)
        choices = [("", "–"), *((person.name, _described(person)) for person in people)]
        for field in self.fields.values():
            field.choices = choices  # type: ignore[attr-defined]


class PartingForm(forms.Form):
    player = forms.TypedChoiceField(label=gettext_lazy("In this tournament"), coerce=int)
    name = forms.CharField(
        label=gettext_lazy("it was someone else, namely"),
        help_text=gettext_lazy("A new name makes a new entry. One from the table adds to that."),
        max_length=NAME_LENGTH,
    )

    def __init__(self, data: Any, person: Person) -> None:
        super().__init__(data)
        choices = [(player.pk, _appearance(player)) for player in person.players]
        self.fields["player"].choices = choices  # type: ignore[attr-defined]


def overview(request: HttpRequest) -> HttpResponse:
    people = sorted(People().all, key=lambda person: alphabetical(person.name))
    form = MergerForm(request.POST if request.method == "POST" else None, people)
    if form.is_valid():
        with refusal_on_form(form):
            merge_people(**form.cleaned_data, by=account(request))
            return _saved(request)
    return _show(
        request,
        "people.html",
        title=_("Who is who"),
        form=form,
        has_people=bool(people),
        returning=[person for person in people if len(person.players) > 1],
        mergers=Merger.objects.all(),
        partings=Parting.objects.select_related("player__team__tournament"),
    )


def part(request: HttpRequest) -> HttpResponse:
    person = People().named(request.GET.get("person", ""))
    if person is None:
        messages.error(request, _("The all-time table has just changed. Have another look."))
        return redirect("admin:people")
    form = PartingForm(request.POST if request.method == "POST" else None, person)
    if form.is_valid():
        player = next(each for each in person.players if each.pk == form.cleaned_data["player"])
        with refusal_on_form(form):
            part_player(player, form.cleaned_data["name"], by=account(request))
            return _saved(request)
    return _show(request, "parting.html", title=person.name, form=form)


@require_POST
def unmerge(request: HttpRequest, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        for merger in Merger.objects.filter(pk=pk):
            undo_merger(merger, by=account(request))
        return _saved(request)
    return redirect("admin:people")


@require_POST
def unpart(request: HttpRequest, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        for parting in Parting.objects.filter(pk=pk):
            undo_parting(parting, by=account(request))
        return _saved(request)
    return redirect("admin:people")


def _described(person: Person) -> str:
    more = f" +{len(person.players) - 1}" if len(person.players) > 1 else ""
    return f"{person.name} ({_appearance(person.players[0])}{more})"


def _appearance(player: Player) -> str:
    team, tournament = player.team, player.team.tournament
    year = str(tournament.date.year) if tournament.date else ""
    number = _("No. %(number)s") % {"number": team.number}
    return ", ".join(filter(None, [tournament.name, year, number, team.name, team.club]))


def _saved(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("The all-time table follows this now."))
    return redirect("admin:people")


def _show(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return TemplateResponse(request, f"organizer/{template}", {"has_permission": True, **context})


def _for_keepers(page: Callable[..., HttpResponse]) -> View:
    @wraps(page)
    def view(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        if not may_tidy(account(request)):
            raise PermissionDenied
        return page(request, **kwargs)

    return admin.site.admin_view(view)


urlpatterns = [
    path("people/", _for_keepers(overview), name="people"),
    path("people/part/", _for_keepers(part), name="part_people"),
    path("people/mergers/<int:pk>/undo/", _for_keepers(unmerge), name="undo_merger"),
    path("people/partings/<int:pk>/undo/", _for_keepers(unpart), name="undo_parting"),
]
