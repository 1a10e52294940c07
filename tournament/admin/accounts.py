"""Where the owner says what organizers and desk scribes may do. Each chooses their own password."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from tournament.admin import invitations, tokens
from tournament.admin.fields import TickedField
from tournament.admin.pages import without_history
from tournament.models import Account, Tournament
from tournament.operations.accounts import invite, withdraw_invitation
from tournament.reading.namesakes import distinct_labels


class AccountForm(forms.ModelForm[Account]):
    scribed = TickedField(Tournament.objects.all(), label=_("Enters results for"), required=False)
    organized = TickedField(Tournament.objects.all(), label=_("Runs"), required=False)

    class Meta:
        model = Account
        fields = ["username", "may_organize", "is_active"]
        labels = {"username": _("Name to log in with"), "is_active": _("May sign in")}
        help_texts = {
            "username": _("One word, without spaces."),
            "may_organize": _("Someone who only enters results at the desk does not need this."),
            "is_active": "",
        }
        error_messages = {
            "username": {"invalid": _("Use only letters, digits and @ . + - _, and no spaces.")}
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        labels = distinct_labels(Tournament.objects.all())
        for name in ("scribed", "organized"):
            self.fields[name].widget.choices = [(each.pk, text) for each, text in labels.items()]
            if not labels:
                self.fields[name].help_text = _("No tournament yet")
        if self.instance.pk:
            self.initial["scribed"] = self.instance.scribed.all()
            self.initial["organized"] = self.instance.organized.all()
        else:
            self.initial["may_organize"] = False


class AccountAdmin(admin.ModelAdmin[Account]):
    form = AccountForm

    def get_urls(self) -> list[URLPattern]:
        return [*invitations.urlpatterns, *tokens.urlpatterns, *without_history(super().get_urls())]

    def get_fields(self, request: HttpRequest, obj: Account | None = None) -> list[Any]:
        fields = ["username", "scribed", "organized", "may_organize"]
        return [*fields, "is_active"] if obj else fields

    def get_queryset(self, request: HttpRequest) -> QuerySet[Account]:
        """Not the owner's own, so that they cannot lock themselves out."""
        return Account.objects.filter(is_superuser=False).order_by("username")

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        """The history names accounts, so they are switched off instead."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        accounts = self.get_queryset(request).select_related("password_link")
        labels = distinct_labels(Tournament.objects.all())

        def named(tournaments: QuerySet[Tournament]) -> list[str]:
            return [labels.get(each, each.name) for each in tournaments]

        rows = [
            (each, named(each.organized.all()), named(each.scribed.all()))
            for each in accounts.prefetch_related("organized", "scribed")
        ]
        context = {"title": _("Accounts for helpers"), "accounts": rows}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "organizer/accounts.html", context)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["title"] = str(context["original"] or _("Invite a helper"))
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Account, form: Any, change: bool) -> None:
        if change:
            # Not the password, which its holder may have chosen a moment ago.
            obj.save(update_fields=AccountForm.Meta.fields)
            if not obj.is_active:
                withdraw_invitation(obj)
        else:
            obj.is_staff = True
            obj.set_unusable_password()
            obj.save()
            invite(obj)
        obj.scribed.set(form.cleaned_data["scribed"])
        obj.organized.set(form.cleaned_data["organized"])

    def response_change(self, request: HttpRequest, obj: Account, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:tournament_account_changelist")

    def response_add(self, request: HttpRequest, obj: Account, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:helper_invitation", obj.pk)
