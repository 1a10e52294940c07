from django.db import models

from tournament.models.matches import Match


class Arrangement(models.Model):
    """When an online match is played, as its teams have agreed and as they have been told."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    # The ids of the teams whom it concerns. It lapses if the organizer seats others.
    teams = models.JSONField(default=list)
    agreed = models.DateTimeField(null=True)
    proposed = models.DateTimeField(null=True)
    # The ids of the teams that are for the proposal.
    supporters = models.JSONField(default=list)
    # The start that the site last announced, and when it did.
    announced_start = models.DateTimeField(null=True)
    announced_at = models.DateTimeField(null=True)
    is_reminded = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.match)

    @classmethod
    def of(cls, match: Match) -> "Arrangement":
        """A blank one, which saving stores, where none holds. For a match in full, no query."""
        teams = sorted(team.pk for team in match.teams)
        stored: Arrangement | None = getattr(match, "arrangement", None)
        return stored if stored and stored.teams == teams else cls(match=match, teams=teams)
