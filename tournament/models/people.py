"""What an organizer knows about who is who, where the names alone mislead the all-time table."""

from django.db import models

from tournament.models.signed import Signed
from tournament.models.teams import NAME_LENGTH, Player

# With room for what tells two namesakes apart.
PERSON_LENGTH = NAME_LENGTH + 20


class Merger(Signed):
    """Whoever plays under one name, in tournaments to come too, is counted under another."""

    name = models.CharField(max_length=PERSON_LENGTH)
    into = models.CharField(max_length=PERSON_LENGTH)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.name} → {self.into}"


class Parting(Signed):
    """One tournament's player is someone else than the others of that name."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=PERSON_LENGTH)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.player} → {self.name}"
