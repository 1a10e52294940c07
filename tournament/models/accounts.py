from typing import ClassVar

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class AccountManager(UserManager["Account"]):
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
