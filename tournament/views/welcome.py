"""Where an invited helper, or someone who has lost theirs, chooses a password."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from tournament.models import PasswordLink
from tournament.operations.accounts import choose_password
from tournament.refusals import Refusal


def ask_for_a_password(first: forms.Field, again: forms.Field) -> None:
    first.label, again.label = _("Password"), _("The password again")
    first.help_text = _(
        "At least 8 characters, not only digits, and nothing that is easy to guess."
    )
    again.help_text = ""
    for field in (first, again):
        # A refusal must not cost the password that was typed twice.
        field.widget = forms.PasswordInput({"autocomplete": "new-password"}, render_value=True)


class PasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ask_for_a_password(self.fields["new_password1"], self.fields["new_password2"])


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the form spends the link: chat and mail programs open links to show a preview."""
    if link := PasswordLink.objects.open(secret).select_related("account").first():
        form = PasswordForm(link.account, request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return render(request, "helper/welcome.html", {"form": form, "account": link.account})
        with suppress(Refusal):
            account = choose_password(link, form.cleaned_data["new_password1"])
            login(request, account)
            message = _("Your password is set. Next time, sign in as %(name)s.")
            messages.success(request, message % {"name": account})
            return redirect("admin:index")
    return render(request, "helper/spent.html", status=404)
