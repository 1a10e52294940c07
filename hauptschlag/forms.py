from typing import Any

from django.contrib.auth.forms import BaseUserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from tournament.models import Account
from tournament.views.welcome import ask_for_a_password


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
        ask_for_a_password(self.fields["password1"], self.fields["password2"])
