"""What an organizer adds to a bracket's standings, beside the results."""

from django.db import models

from tournament.models.brackets import Bracket
from tournament.models.results import REASON_LENGTH
from tournament.models.signed import Signed
from tournament.models.teams import Team


class Adjustment(Signed):
    """A bonus or, below zero, a penalty. One is undone by its opposite."""

    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="adjustments")
    team = models.ForeignKey(Team, models.CASCADE, related_name="adjustments")
    points = models.SmallIntegerField()
    reason = models.CharField(max_length=REASON_LENGTH)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.points:+}"


class PlayOff(Signed):
    """How tied teams finished when they played it off. A later one overrides an earlier."""

    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="play_offs")
    # Team numbers, the winner first.
    order = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return ", ".join(map(str, self.order))
