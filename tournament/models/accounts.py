from typing import ClassVar

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _


class AccountManager(UserManager["Account"]):
    use_in_migrations = False

    def named(self, name: str) -> "Account | None":
        """In any case. SQLite's own comparison would tell Ä from ä."""
        names = dict(self.values_list("username", "pk"))
        alike = (pk for known, pk in names.items() if known.casefold() == name.casefold())
        pk = names.get(name) or next(alike, None)
        return self.filter(pk=pk or 0).first()

    def get_by_natural_key(self, username: str | None) -> "Account":
        """By this, signing in finds the account."""
        if account := self.named(username or ""):
            return account
        raise self.model.DoesNotExist

    def has_owner(self) -> bool:
        """Whether anyone can sign in as the owner yet."""
        owners = self.filter(is_superuser=True)
        return owners.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


class Account(AbstractUser):
    """The owner (the superuser), an organizer or a desk scribe. Players have links instead."""

    may_organize = models.BooleanField(
        _("may create tournaments"),
        default=True,
        help_text=_("Switch this off for someone who only enters results at the desk."),
    )

    objects: ClassVar[AccountManager] = AccountManager()

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")

    def clean(self) -> None:
        super().clean()
        other = Account.objects.named(self.username)
        if other and other != self:
            message = _("There is already an account “%(name)s”. Choose another name.")
            raise ValidationError({"username": message % {"name": other}})
