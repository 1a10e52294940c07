import hashlib
import secrets
from contextlib import suppress

from django.db import DatabaseError, models
from django.utils import timezone

from tournament.models.accounts import Account

BEGINNING_LENGTH = 6


class TokenManager(models.Manager["Token"]):
    def issue(self, account: Account) -> str:
        """A new token's text, which cannot be read again."""
        text = secrets.token_hex(32)
        self.create(account=account, digest=_digest(text), beginning=text[:BEGINNING_LENGTH])
        return text

    def holder(self, text: str) -> Account | None:
        """Notes the day, so that the owner can tell which tokens are still needed."""
        tokens = self.filter(digest=_digest(text), account__is_active=True)
        token, today = tokens.select_related("account").first(), timezone.localdate()
        if token and token.used_on != today:
            with suppress(DatabaseError):  # A full disk must not stop a program from reading.
                self.filter(pk=token.pk).update(used_on=today)
        return token.account if token else None


class Token(models.Model):
    """Lets a program use the HTTP API with the rights of an account."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    # Enough to tell it from the others.
    beginning = models.CharField(max_length=BEGINNING_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True)

    objects = TokenManager()

    def __str__(self) -> str:
        return f"{self.account}, {self.created_at:%Y-%m-%d}"


def _digest(text: str) -> str:
    # A token is too random to be guessed, so it needs neither salt nor a slow hash.
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
