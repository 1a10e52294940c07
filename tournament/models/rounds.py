from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.models.teams import Team
from tournament.models.tournaments import Tournament

if TYPE_CHECKING:
    from tournament.models.matches import Side


class Bracket(models.Model):
    """One stage of a tournament, with a format and standings of its own."""

    class Format(models.TextChoices):
        RANDOM = "random", _("Opponents by lot")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="brackets")
    number = models.PositiveSmallIntegerField()
    format = models.CharField(_("format"), max_length=20, choices=Format, default=Format.RANDOM)
    round_count = models.PositiveSmallIntegerField(_("rounds"), default=3)
    games = models.PositiveSmallIntegerField(_("games per match"), default=3)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_bracket_per_number"),
        ]

    def __str__(self) -> str:
        return self.get_format_display()

    def games_left(self, played: Sequence[Sequence[int]]) -> int:
        """How many more games a match may still need after these."""
        return max(self.games - len(played), 0)


class Entry(models.Model):
    """A team's place in a bracket."""

    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    seed = models.PositiveIntegerField()

    class Meta:
        ordering = ["seed"]
        constraints = [
            models.UniqueConstraint(fields=["bracket", "team"], name="one_entry_per_team"),
        ]

    def __str__(self) -> str:
        return f"{self.seed}. {self.team}"


class RoundQuerySet(models.QuerySet["Round"]):
    def published(self) -> Self:
        return self.filter(state=Round.State.PUBLISHED)


class Round(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    published_at = models.DateTimeField(null=True)
    seed = models.BigIntegerField(null=True)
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
