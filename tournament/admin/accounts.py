"""Where the owner makes accounts for organizers and desk scribes."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from tournament.admin.fields import TickedField
from tournament.models import Account, Tournament


class AccountForm(forms.ModelForm[Account]):
    new_password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    scribed = TickedField(Tournament.objects.all(), label=_("Enters results for"), required=False)
    organized = TickedField(Tournament.objects.all(), label=_("Runs"), required=False)

    class Meta:
        model = Account
        fields = ["username", "may_organize", "is_active"]
        labels = {"is_active": _("May sign in")}
        help_texts = {"username": _("One word, without spaces."), "is_active": ""}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not Tournament.objects.exists():
            for name in ("scribed", "organized"):
                self.fields[name].help_text = _("No tournament yet")
        if self.instance.pk:
            self.fields["new_password"].required = False
            self.fields["new_password"].help_text = _("Left empty, it stays as it is.")
            self.initial["scribed"] = self.instance.scribed.all()
            self.initial["organized"] = self.instance.organized.all()
        else:
            self.initial["may_organize"] = False

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        if password:
            validate_password(password)
        return password


class AccountAdmin(admin.ModelAdmin[Account]):
    form = AccountForm
    fields = ["username", "new_password", "scribed", "organized", "may_organize", "is_active"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Account]:
        """Not the owner's own, so that they cannot lock themselves out."""
        return Account.objects.filter(is_superuser=False).order_by("username")

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        """The history names accounts, so they are switched off instead."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        context = {"title": _("Accounts for helpers"), "accounts": self.get_queryset(request)}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "organizer/accounts.html", context)

    def save_model(self, request: HttpRequest, obj: Account, form: Any, change: bool) -> None:
        obj.is_staff = True
        if password := form.cleaned_data["new_password"]:
            obj.set_password(password)
        obj.save()
        obj.scribed.set(form.cleaned_data["scribed"])
        obj.organized.set(form.cleaned_data["organized"])

    def response_change(self, request: HttpRequest, obj: Account, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:tournament_account_changelist")

    response_add = response_change
