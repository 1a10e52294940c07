"""A friendly: people and bots who play outside any tournament, one game to a table."""

from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from play.models.callables import CODE_LENGTH, new_code
from tournament.models import Tournament
from tournament.models.callables import new_secret

GUEST_NAME_LENGTH = 24


class FriendlySettings(models.Model):
    """The owner's say. There is one row, or none while the defaults hold."""

    ONLY = 1

    id = models.PositiveSmallIntegerField(primary_key=True, default=ONLY)
    allowed = models.BooleanField(
        _("Anyone may practise, or open a table for friends"),
        default=True,
        help_text=_("Switching this off also clears away the tables that are open."),
    )
    most_tables = models.PositiveSmallIntegerField(
        _("Most tables at once"),
        default=20,
        validators=[MinValueValidator(1), MaxValueValidator(500)],
        help_text=_("Their bots share this computer with your tournament."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("Play without a tournament")
        default_permissions = ("change",)
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_friendly_row")]

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    @classmethod
    def current(cls) -> Self:
        return cls.objects.first() or cls()


class Friendly(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    # For the link and its QR code. Unlike the code it cannot be guessed, and so needs no limit.
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    game = models.CharField(max_length=10, choices=Tournament.Game)
    seats = models.PositiveSmallIntegerField()
    rules = models.JSONField(default=dict)
    # The bot for the empty seats, and whether it has taken them.
    bot = models.CharField(max_length=10)
    with_bots = models.BooleanField(default=False)
    # Of whoever opened it, for what empty seats are called.
    language = models.CharField(max_length=10)
    # When someone last sat down or asked for a game, as `Event.at` counts.
    touched_at = models.FloatField()

    def __str__(self) -> str:
        return f"friendly {self.pk}"

    def get_absolute_url(self) -> str:
        """It opens only for a guest's browser."""
        return reverse("play:friendly", args=[self.pk])

    @property
    def invitation_path(self) -> str:
        return reverse("play:join", args=[self.secret])

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"

    @property
    def sides(self) -> int:
        return 2 if self.game == Tournament.Game.WATTEN else self.seats


class Guest(models.Model):
    COOKIE = "guest"

    friendly = models.ForeignKey(Friendly, models.CASCADE, related_name="guests")
    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=GUEST_NAME_LENGTH)
    # The cookie's value. A browser has the same one at every friendly.
    secret = models.CharField(max_length=32, db_index=True)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["friendly", "seat"], name="one_guest_per_seat"),
            models.UniqueConstraint(fields=["friendly", "secret"], name="one_seat_per_guest"),
        ]

    def __str__(self) -> str:
        return self.name
