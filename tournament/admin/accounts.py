from django.contrib.auth.admin import UserAdmin
from django.forms import ModelForm
from django.http import HttpRequest

from tournament.models import Account


class AccountAdmin(UserAdmin[Account]):
    """Where the owner makes accounts for organizers and desk scribes."""

    fieldsets = [(None, {"fields": ["username", "password", "may_organize", "is_active"]})]
    add_fieldsets = ((None, {"fields": ["username", "password1", "password2", "may_organize"]}),)
    list_display = ["username", "may_organize", "is_active"]
    list_filter = []
    search_fields = []
    filter_horizontal = []
    actions = None

    def get_readonly_fields(self, request: HttpRequest, obj: Account | None = None) -> list[str]:
        """The owner cannot lock themselves out."""
        return ["may_organize", "is_active"] if obj and obj.is_superuser else []

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """The list has no filters, so an address that names one is not ours."""
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        """The history names accounts, so they are switched off instead."""
        return False

    def save_model(
        self, request: HttpRequest, obj: Account, form: ModelForm[Account], change: bool
    ) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)
