from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _


class PrivacySettings(models.Model):
    """The owner's say. There is one row, or none while the defaults hold."""

    ONLY = 1

    id = models.PositiveSmallIntegerField(primary_key=True, default=ONLY)
    imprint = models.TextField(
        _("Imprint"),
        max_length=4000,
        blank=True,
        help_text=_(
            "Who runs this site: name, postal address and mail address. For a club, also who"
            " represents it, and its entry in the register."
        ),
    )
    notice = models.TextField(
        _("Privacy notice"),
        max_length=30000,
        blank=True,
        help_text=_("Plain text. An empty line starts a new paragraph."),
    )
    contact_days = models.PositiveSmallIntegerField(
        _("Days for which mail addresses are kept after a tournament"),
        default=30,
        validators=[MinValueValidator(1), MaxValueValidator(730)],
        help_text=_("The privacy notice and the sign-up form name this period by themselves."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("Imprint and privacy")
        default_permissions = ("change",)
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_privacy_row")]

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    @classmethod
    def current(cls) -> Self:
        return cls.objects.first() or cls()

    @property
    def is_filled_in(self) -> bool:
        """The notice has its starting text, which stands on the same form."""
        return bool(self.imprint)
