from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament.models.tournaments import Tournament


class Address(models.Model):
    """An address under which the site went onto paper, or was reached by a phone.

    A laptop gets another in each network, and paper does not follow.
    """

    class Use(models.TextChoices):
        # The sheets with QR codes, by the names of their PDFs.
        INVITATION = "invitation", _("Invitation")
        CARDS = "cards", _("Team or player cards")
        TABLE_NUMBERS = "table-numbers", _("Table numbers")
        LINKS = "links", _("QR codes on screen")
        PHONE_TEST = "phone-test", _("Test with a phone")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="addresses")
    use = models.CharField(max_length=20, choices=Use)
    url = models.TextField()
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "use", "url"], name="address_once_a_use"),
        ]

    def __str__(self) -> str:
        return self.url
