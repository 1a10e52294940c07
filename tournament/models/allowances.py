from django.db import models


class Allowance(models.Model):
    """How far someone has used up their tries. Whoever has no row has all of them."""

    # A keyed hash of what is counted, and for which browser, network or account.
    key = models.CharField(max_length=64, primary_key=True)
    whole_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.key[:8]} {self.whole_at:%Y-%m-%d %H:%M}"
