from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournament.models.accounts import Account
from tournament.models.callables import new_secret


class PasswordLinkQuerySet(models.QuerySet["PasswordLink"]):
    def open(self, secret: str) -> Self:
        links = self.filter(expires_at__gt=timezone.now(), account__is_active=True)
        return links.filter(secret=secret) if secret.isprintable() else self.none()


class PasswordLink(models.Model):
    """Lets an account's holder choose its password: an invitation, or a reset. Use deletes it."""

    account = models.OneToOneField(Account, models.CASCADE, related_name="password_link")
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    expires_at = models.DateTimeField()

    objects = PasswordLinkQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.account)

    @property
    def secret_path(self) -> str:
        return reverse("public:welcome", args=[self.secret])

    @property
    def has_expired(self) -> bool:
        return self.expires_at <= timezone.now()
