"""Where the owner downloads backups. They hold every secret, so nobody else may."""

from contextlib import suppress
from secrets import token_hex

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from hauptschlag.backups import automatic, making, shelf
from tournament.admin.pages import for_owner


@require_http_methods(["GET", "HEAD", "POST"])
def backups(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        file = shelf.place(shelf.Occasion.DOWNLOAD, timezone.now(), token_hex(2))
        try:
            automatic.shelve(file)
        except making.FAILURES as error:
            messages.error(request, making.explain(error, shelf.folder()))
            return redirect("backups")
        return redirect("backup", file.name)
    context = {
        "title": _("Backups"),
        "backups": shelf.backups(),
        "folder": shelf.folder(),
        "rounds_kept": shelf.KEPT[shelf.Occasion.ROUND],
        "days_kept": shelf.OLDEST.days,
    }
    return TemplateResponse(
        request, "owner/backups.html", admin.site.each_context(request) | context
    )


@require_safe
def download(request: HttpRequest, name: str) -> HttpResponse:
    if file := next((each.file for each in shelf.backups() if each.file.name == name), None):
        with suppress(FileNotFoundError):
            # Not streamed: Daphne would gather it in memory all the same.
            response = HttpResponse(file.read_bytes(), content_type="application/octet-stream")
            disposition = content_disposition_header(True, f"hauptschlag-{name}")
            response["Content-Disposition"] = disposition or "attachment"
            return response
    messages.error(request, _("That backup is no longer kept. These are."))
    return redirect("backups")


urlpatterns = [
    path("", for_owner(backups), name="backups"),
    path("<str:name>", for_owner(download), name="backup"),
]
