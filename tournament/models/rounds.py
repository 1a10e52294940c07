from typing import TYPE_CHECKING, Self

from django.db import models
from django.utils.translation import gettext

from tournament.models.brackets import Bracket
from tournament.models.tournaments import Tournament

if TYPE_CHECKING:
    from tournament.models.matches import Side


class RoundQuerySet(models.QuerySet["Round"]):
    def published(self) -> Self:
        return self.filter(state=Round.State.PUBLISHED)


class Round(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="rounds")
    # Counts from 1 through the whole tournament.
    number = models.PositiveSmallIntegerField()
    # Its index, from 0, in its bracket's schedule. One that withdrawals have emptied is skipped.
    stage = models.PositiveSmallIntegerField(default=0)
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    published_at = models.DateTimeField(null=True)
    time_called = models.BooleanField(default=False)
    # None for a draw that was typed in.
    seed = models.BigIntegerField(null=True)
    edited = models.BooleanField(default=False)
    # What the draw had to give up: the fields of each `formats.draws.Note`.
    notes = models.JSONField(default=list)

    objects = RoundQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_round_per_number"),
        ]

    def __str__(self) -> str:
        return gettext("Round %(round)s") % {"round": self.number}

    @property
    def is_published(self) -> bool:
        return self.state == self.State.PUBLISHED

    @property
    def is_draft(self) -> bool:
        return self.state == self.State.DRAFT

    def byes(self) -> "models.QuerySet[Side]":
        return (
            self.sides.filter(match=None)
            .select_related("team")
            .prefetch_related("team__players")
            .order_by("team__number")
        )
