"""Taking a tournament away as a file, and bringing one in."""

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from tournament.admin.fields import ShortNameField
from tournament.admin.pages import account
from tournament.exchange.exports import MAX_BYTES, write_export
from tournament.models import Tournament
from tournament.operations.importing import SlugTaken, import_tournament
from tournament.refusals import Refusal
from tournament.views.refusing import refusal_as_message
from tournament.workers import errands


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Exported file"),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )
    slug = ShortNameField(
        label=_("Short name in the address"),
        help_text=_("Leave it empty to keep the one from the file."),
        max_length=60,
        required=False,
    )

    def suggest(self, taken: SlugTaken) -> None:
        self.add_error("slug", taken.message)
        self.data = {"slug": taken.free}
        self["slug"].help_text = ""


@require_safe
def download(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    with refusal_as_message(request):
        content = errands.read(write_export, tournament)
        name = content_disposition_header(as_attachment=True, filename=f"{tournament.slug}.json")
        headers = {"Content-Disposition": name}
        return HttpResponse(content, content_type="application/json", headers=headers)
    return redirect("admin:tournament_tournament_changelist")


def upload(request: HttpRequest) -> HttpResponse:
    by = account(request)
    if not by.may_organize:
        raise PermissionDenied
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        data, slug = form.cleaned_data["file"].read(MAX_BYTES + 1), form.cleaned_data["slug"]
        try:
            tournament = errands.write(import_tournament, data, slug=slug, by=by)
        except SlugTaken as taken:
            form.suggest(taken)
        except Refusal as refusal:
            form.add_error("file", refusal.message)
        else:
            message = _(
                "“%(name)s” is imported. All links and QR codes are new: hand them out again."
            )
            messages.success(request, message % {"name": tournament})
            return redirect("admin:desk", tournament.pk)
    context = admin.site.each_context(request) | {"title": _("Import a tournament"), "form": form}
    return TemplateResponse(request, "organizer/import.html", context)
