from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.models.tournaments import Tournament

# A round of an online tournament may be open for two weeks.
LONGEST_ROUND = 14 * 24 * 60
LONGEST_BREAK = 12 * 60


class Slot(models.Model):
    """What the organizer has laid down for one round's time. `reading.timetable` does the rest.

    It goes by the round's number, since it is there before the draw and outlasts a redraw.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="slots")
    number = models.PositiveSmallIntegerField()
    # With no value, the round follows the one before it.
    start = models.DateTimeField(_("fixed start"), null=True, blank=True)
    # For each sitting. With no value, what the format needs.
    minutes = models.PositiveSmallIntegerField(
        _("time limit in minutes"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(LONGEST_ROUND)],
    )
    break_minutes = models.PositiveSmallIntegerField(
        _("break after it, in minutes"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(LONGEST_BREAK)],
    )
    break_name = models.CharField(_("name of the break"), max_length=60, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_slot_per_round"),
            models.CheckConstraint(
                condition=models.Q(number__gt=1) | models.Q(start__isnull=False),
                name="first_slot_has_a_start",
            ),
        ]

    def __str__(self) -> str:
        return gettext("Round %(round)s") % {"round": self.number}
