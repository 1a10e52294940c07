import hashlib
import secrets

from django.db import models
from django.utils import timezone

from tournament.models.accounts import Account


class TokenManager(models.Manager["Token"]):
    def issue(self, account: Account) -> str:
        """A new token's text, which cannot be read again."""
        text = secrets.token_hex(32)
        self.create(account=account, digest=_digest(text))
        return text

    def holder(self, text: str) -> Account | None:
        return Account.objects.filter(tokens__digest=_digest(text), is_active=True).first()


class Token(models.Model):
    """Lets a program use the HTTP API with the rights of an account."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = TokenManager()

    def __str__(self) -> str:
        return f"{self.account}, {self.created_at:%Y-%m-%d}"


def _digest(text: str) -> str:
    # A token is too random to be guessed, so it needs neither salt nor a slow hash.
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
