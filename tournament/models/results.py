from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.signed import Signed

REASON_LENGTH = 200


class Result(Signed):
    """One version of a match's games. Only its state ever changes."""

    class Kind(models.TextChoices):
        PLAYED = "played", _("played")
        TIME_CALLED = "time_called", _("time called")
        WALKOVER = "walkover", _("walkover")
        NOBODY_CAME = "nobody_came", _("nobody came")

    class State(models.TextChoices):
        PENDING = "pending", _("does not count yet")
        COUNTED = "counted", _("counts")
        SUPERSEDED = "superseded", _("replaced")

    # The states of a result that has not been replaced.
    STANDING = (State.PENDING, State.COUNTED)

    match = models.ForeignKey("tournament.Match", models.CASCADE, related_name="results")
    version = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.PLAYED)
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    # The games played, as booked: for each, a score per side.
    games = models.JSONField(default=list)
    # The position of the side that took a dice table: the trophy can go to one with fewer rounds.
    winner = models.PositiveSmallIntegerField(null=True)
    # The positions of the sides that did not come, or left.
    absent = models.JSONField(default=list)
    # Whether a withdrawal made it, so that undoing the withdrawal takes it away again.
    by_withdrawal = models.BooleanField(default=False)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    class Meta:
        ordering = ["version"]
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="one_result_per_version"),
            models.UniqueConstraint(
                fields=["match"], condition=models.Q(state="counted"), name="one_counted_result"
            ),
        ]

    def __str__(self) -> str:
        games = [":".join(map(str, game)) for game in self.games]
        remark = [] if self.kind == self.Kind.PLAYED else [self.get_kind_display()]
        return ", ".join([*games, *remark])

    @property
    def counts(self) -> bool:
        return self.state == self.State.COUNTED

    @property
    def disputes(self) -> list["Reply"]:
        return [reply for reply in self.replies.all() if not reply.agrees]

    @property
    def content(self) -> dict[str, object]:
        """The fields that say how the match went."""
        return {name: getattr(self, name) for name in ("kind", "games", "winner", "absent")}

    def says_the_same_as(self, other: "Result") -> bool:
        return self.content == other.content


class Reply(Signed):
    """What one side says to a version: it agrees, or it disputes."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="replies")
    side = models.PositiveSmallIntegerField()
    agrees = models.BooleanField()
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["result", "side"], name="one_reply_per_side"),
        ]

    def __str__(self) -> str:
        return self.reason
