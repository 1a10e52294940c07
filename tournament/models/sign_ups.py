from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournament.models.links import Key, Link
from tournament.models.teams import NAME_LENGTH, Player, Team
from tournament.models.tournaments import Tournament


class SignUpQuerySet(models.QuerySet["SignUp"]):
    def in_full(self) -> Self:
        related = self.select_related("tournament", "player__team")
        return related.prefetch_related("entrants", "player__team__players__links")

    def of_link(self, link: Link) -> Self:
        """The entry that the link's holder has sent, or that names them as the partner."""
        if link.player is None:
            return self.none()
        as_partner = models.Q(player__team=link.player.team, is_single=False)
        return self.filter(models.Q(player=link.player) | as_partner)

    def waiting(self) -> Self:
        return self.filter(is_waiting=True)

    def unpaired(self) -> Self:
        """The singles who have a place, but no partner yet."""
        return self.filter(is_waiting=False, player=None)


class SignUp(models.Model):
    """What one person sent with the public form.

    While it waits, for a place or for a partner, its people are `Entrant`s, of whom no draw and no
    public page knows. Then they become a team's players, and the team holds names and club.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="sign_ups")
    # Whoever sent the form, once they are in a team.
    player = models.OneToOneField(Player, models.CASCADE, null=True, related_name="sign_up")
    # Came without a partner to a tournament of pairs.
    is_single = models.BooleanField(default=False)
    is_waiting = models.BooleanField(default=True)
    team_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    club = models.CharField(max_length=NAME_LENGTH, blank=True)
    email = models.EmailField(blank=True)
    language = models.CharField(max_length=10)
    # Of the form that was sent, so that sending it twice enters nobody twice.
    stamp = models.CharField(max_length=32)
    created_at = models.DateTimeField(default=timezone.now)

    objects = SignUpQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "stamp"], name="one_sign_up_per_form"),
            models.CheckConstraint(
                condition=models.Q(is_waiting=False) | models.Q(player=None),
                name="no_team_waits",
            ),
        ]

    def __str__(self) -> str:
        return " & ".join(self.names)

    def get_absolute_url(self) -> str:
        """It opens only for a browser that holds one of its `keys`."""
        return reverse("sign_up:entry", args=[self.tournament.slug, self.pk])

    @property
    def team(self) -> Team | None:
        return self.player.team if self.player else None

    @property
    def keys(self) -> "list[Entrant] | list[Link]":
        """One for each of its people, the sender's first. A drawn partner is not one of them."""
        if self.player is None:
            return list(self.entrants.all())
        lineup = self.player.team.lineup
        players = [each for each in lineup if each == self.player or not self.is_single]
        return [link for each in players for link in each.links.all() if not link.revoked]

    @property
    def names(self) -> list[str]:
        return [str(key) for key in self.keys]

    @property
    def drawn_partner(self) -> Player | None:
        lineup = self.team.lineup if self.team and self.is_single else []
        return next((each for each in lineup if each != self.player), None)


class Entrant(Key):
    """Someone who is in no team yet. Their secret and code pass to the link that they get then."""

    sign_up = models.ForeignKey(SignUp, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class SentMail(models.Model):
    """That a mail about a sign-up went out. It counts for a day, so that none floods a mailbox."""

    # A keyed hash of the address.
    mailbox = models.CharField(max_length=64, db_index=True)
    was_asked_for = models.BooleanField()
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.mailbox[:8]} {self.sent_at:%Y-%m-%d %H:%M}"
