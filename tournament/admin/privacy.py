"""The owner's imprint and privacy notice, and the page that hands out or erases a person's data."""

from collections.abc import Iterator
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

from tournament.admin.pages import account, for_owner
from tournament.models import Match, Player, PrivacySettings, Tournament
from tournament.names.keys import name_key
from tournament.operations.erasing import erase_person
from tournament.privacy.notice import starting_text
from tournament.privacy.traces import Trace, find_traces, key_of, whereabouts
from tournament.refusals import Gone
from tournament.typed_text import tidy
from tournament.views.privacy import dossier_file
from tournament.views.refusing import refusal_as_message, refusal_on_form


class SettingsForm(forms.ModelForm[PrivacySettings]):
    class Meta:
        model = PrivacySettings
        fields = ["imprint", "notice", "contact_days"]
        widgets = {"imprint": forms.Textarea({"rows": 6}), "notice": forms.Textarea({"rows": 16})}

    def clean(self) -> None:
        super().clean()
        for name in self.cleaned_data.keys() & {"imprint", "notice"}:
            lines = self.cleaned_data[name].splitlines()
            self.cleaned_data[name] = "\n".join(tidy(line) for line in lines)
        # Left as it was, it goes on following the reader's language and later versions.
        if self.cleaned_data.get("notice", "").split() == starting_text().split():
            self.cleaned_data["notice"] = ""


class SearchForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name or mail address"),
        help_text=gettext_lazy("A part of the name is enough, from three letters on."),
        max_length=254,
        widget=forms.TextInput({"type": "search", "autocomplete": "off"}),
    )


def settings_page(request: HttpRequest) -> HttpResponse:
    current = PrivacySettings.current()
    data = request.POST if request.method == "POST" else None
    form = SettingsForm(
        data, instance=current, initial={"notice": current.notice or starting_text()}
    )
    if form.is_valid():
        with refusal_on_form(form):
            form.save()
            messages.success(request, _("Saved."))
            return redirect("admin:index")
    return _show(request, "settings.html", title=str(current), form=form)


def personal_data(request: HttpRequest) -> HttpResponse:
    """The search is posted too, so that no name gets into an address, and from there into logs."""
    user = account(request)
    if not (user.may_organize or Tournament.objects.organized_by(user).exists()):
        raise PermissionDenied
    form = SearchForm(request.POST if request.method == "POST" else None)
    query = tidy(form.cleaned_data["name"]) if form.is_valid() else ""
    found = find_traces(query, user) if query else []
    ticked, step = set(request.POST.getlist("trace")), request.POST.get("step")
    chosen = [trace for trace in found if key_of(trace) in ticked]
    if step and len(chosen) < len(ticked):
        messages.error(request, Gone().message)
    elif step and not chosen:
        messages.error(request, _("Tick each entry that is this person."))
    elif step == "download":
        return dossier_file(chosen, for_organizer=True)
    elif step == "ask":
        context = {"form": form, "rows": _rows(chosen), "playing": list(_playing(chosen))}
        return _show(request, "erase.html", title=_("Erase for good?"), **context)
    elif step == "erase":
        with refusal_as_message(request):
            erase_person(chosen, by=user)
            messages.success(request, _("The data is erased. The results are as they were."))
            return redirect("admin:personal_data")
    # "Huber" may find only Hubert Maier, whose data must not be one click away.
    is_sure = len(found) == 1 and name_key(found[0].name) == name_key(query)
    context = {"form": form, "rows": _rows(found), "is_sure": is_sure}
    return _show(request, "search.html", title=_("A person's data"), **context)


def _rows(traces: list[Trace]) -> list[tuple[str, str, str]]:
    return [(key_of(trace), trace.name, whereabouts(trace)) for trace in traces]


def _playing(traces: list[Trace]) -> Iterator[tuple[Player, Match]]:
    """Each player's next open match, from which erasing would lock them out."""
    matches = Match.objects.published().without_result().filter(round__tournament__closed=False)
    for player in traces:
        if isinstance(player, Player):
            theirs = matches.filter(seats__player=player).order_by("round__number", "sitting")
            if match := theirs.first():
                yield player, match


def _show(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return TemplateResponse(request, f"privacy/{template}", {"has_permission": True, **context})


urlpatterns = [
    path("privacy/", for_owner(settings_page), name="privacy"),
    path("personal-data/", admin.site.admin_view(personal_data), name="personal_data"),
]
