"""Where the owner switches play without a tournament on and off."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from play.friendly.operations import change_settings
from play.models import Friendly, FriendlySettings

SettingsForm = modelform_factory(FriendlySettings, fields=["allowed", "most_tables"])


@admin.register(FriendlySettings)
class FriendlySettingsAdmin(admin.ModelAdmin[FriendlySettings]):
    def get_urls(self) -> list[URLPattern]:
        """One row needs one page, and no list."""
        page = self.admin_site.admin_view(self.changelist_view)
        return [path("", page, name="play_friendlysettings_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = SettingsForm(request.POST or None, instance=FriendlySettings.current())
        if form.is_valid():
            change_settings(form.instance)
            messages.success(request, _("Saved."))
            return redirect("admin:index")
        context = {"title": str(form.instance), "form": form, "open": Friendly.objects.count()}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "friendly/settings.html", context)
