from django.db import models

from tournament.models.matches import Match
from tournament.models.signed import Signed


class PadLine(Signed):
    """One thing that a scribe wrote. Lines are only ever added: a correction is a new line."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="pad_lines")
    # Made on the phone, so that a line sent twice is written once.
    uid = models.CharField(max_length=64)
    content = models.JSONField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["match", "uid"], name="pad_line_written_once"),
        ]

    def __str__(self) -> str:
        return self.uid
