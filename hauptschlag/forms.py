from typing import Any

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from tournament.models import Account


class OwnerForm(BaseUserCreationForm[Account]):
    """Checks the name and the password that the owner chooses; `claim_site` stores them."""

    class Meta:
        model = Account
        fields = ["username"]
        field_classes = {"username": UsernameField}
        labels = {"username": _("Name to log in with")}
        help_texts = {"username": _("One word, such as your first name.")}
        error_messages = {
            "username": {"invalid": _("Use only letters, digits and @ . + - _, and no spaces.")}
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""  # Not the stand-in name that a command gave the owner.
        self.fields["password1"].help_text = _(
            "At least 8 characters, not only digits, and nothing that is easy to guess."
        )
        self.fields["password2"].label = _("The password again")
        self.fields["password2"].help_text = ""
        for name in ("password1", "password2"):
            # A refused name must not cost the password that was typed twice.
            widget = forms.PasswordInput({"autocomplete": "new-password"}, render_value=True)
            self.fields[name].widget = widget
