"""The admin site. It is loaded before the `admin` package, whose modules register with it."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm, AdminPasswordChangeForm
from django.contrib.auth.views import LogoutView, PasswordChangeView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, reverse
from django.utils.translation import gettext_lazy as _

from tournament.models import Account
from tournament.operations.accounts import withdraw_invitation
from tournament.rationing.limits import TooMany, try_password
from tournament.rationing.visitors import make_known, rationed


class LoginForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": _(
            "That name and password do not match. Mind the password's capital letters."
        ),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name to log in with")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        try:
            guess = try_password(cast(HttpRequest, self.request), self.cleaned_data["username"])
        except TooMany as refusal:
            self.fields["password"].widget.render_value = True  # It may well be the right one.
            raise forms.ValidationError(refusal.message, code=refusal.code) from None
        cleaned = super().clean()
        guess.give_back()
        return cleaned


class PasswordForm(AdminPasswordChangeForm):
    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._request = request

    def clean_old_password(self) -> str:
        try:
            guess = try_password(self._request, self.user.get_username())
        except TooMany as refusal:
            raise forms.ValidationError(refusal.message, code=refusal.code) from None
        password = super().clean_old_password()
        guess.give_back()
        return password

    def save(self, commit: bool = True) -> Any:
        withdraw_invitation(self.user)
        return super().save(commit)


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

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """However a browser has got in, the account knows it from then on."""

        @wraps(view)
        def knowing(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            response = view(request, *args, **kwargs)
            if isinstance(request.user, Account):
                make_known(request, response, request.user)
            return response

        return super().admin_view(knowing, cacheable)

    def index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:tournament_tournament_changelist")

    app_index = index

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return rationed(super().login)(request, {"has_owner": Account.objects.has_owner()})

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return LogoutView.as_view(next_page="admin:login")(request)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        view: Any = PasswordChangeView.as_view(
            form_class=partial(PasswordForm, request),
            success_url=reverse("admin:password_change_done"),
            extra_context=self.each_context(request),
        )
        return rationed(view)(request)

    def password_change_done(self, request: HttpRequest, extra_context: Any = None) -> Any:
        messages.success(request, _("Your password is changed."))
        return self.index(request)
