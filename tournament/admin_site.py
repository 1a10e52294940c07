"""The admin site. It is loaded before the `admin` package, whose modules register with it."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver
from django.utils.translation import gettext_lazy as _

from tournament.models import Account


class LoginForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Mind the capital letters."),
    }


class OrganizerSite(admin.AdminSite):
    """Where the stock admin would show a page of its own, this one leads on to the next step."""

    site_header = "Hauptschlag"
    site_title = "Hauptschlag"
    enable_nav_sidebar = False
    login_form = LoginForm

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Without "view on site", which would tell any account any tournament's address."""
        urls = super().get_urls()
        return [url for url in urls if getattr(url, "name", None) != "view_on_site"]

    def index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:tournament_tournament_changelist")

    app_index = index

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().login(request, {"has_owner": Account.objects.has_owner()})

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return LogoutView.as_view(next_page="admin:login")(request)

    def password_change_done(self, request: HttpRequest, extra_context: Any = None) -> Any:
        messages.success(request, _("Your password is changed."))
        return self.index(request)
