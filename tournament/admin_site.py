"""The admin site. It is loaded before the `admin` package, whose modules register with it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver

from tournament.models import Account


class OrganizerSite(admin.AdminSite):
    site_header = "Hauptschlag"
    site_title = "Hauptschlag"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Without "view on site", which would tell any account any tournament's address."""
        urls = super().get_urls()
        return [url for url in urls if getattr(url, "name", None) != "view_on_site"]

    def index(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:  # type: ignore[override]
        return redirect("admin:tournament_tournament_changelist")

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().login(request, {"has_owner": Account.objects.has_owner()})
