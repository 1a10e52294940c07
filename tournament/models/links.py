from collections.abc import Mapping
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from tournament.models.callables import CODE_LENGTH, new_code, new_secret
from tournament.models.teams import Player
from tournament.models.tournaments import Tournament


class Key(models.Model):
    """A secret for an address, and a short code to type in its place."""

    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)

    class Meta:
        abstract = True

    @property
    def secret_path(self) -> str:
        return reverse("public:link", args=[self.secret])

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


class LinkQuerySet(models.QuerySet["Link"]):
    def valid(self) -> Self:
        return self.filter(revoked=False).select_related("tournament", "player__team")

    def with_secret(self, secret: str) -> "Link | None":
        return self.valid().filter(secret=secret).first() if secret.isprintable() else None

    def held(self, pk: int, cookies: Mapping[str, str]) -> "Link | None":
        """The link with this id, if the browser that sent these cookies has opened it."""
        link = self.with_secret(cookies.get(Link.COOKIE, ""))
        return link if link and link.pk == pk else None


class Link(Key):
    """A way in without an account, for one player or for whoever sits at one table.

    Its cookie is scoped to the link's own path, so one browser can hold any number of links.
    """

    COOKIE = "link"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="links")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="links")
    table = models.PositiveIntegerField(null=True)
    revoked = models.BooleanField(default=False)

    objects = LinkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(player__isnull=True, table__isnull=False)
                | models.Q(player__isnull=False, table__isnull=True),
                name="link_is_for_a_player_or_a_table",
            ),
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(revoked=False), name="one_link_per_player"
            ),
            models.UniqueConstraint(
                fields=["tournament", "table"],
                condition=models.Q(revoked=False),
                name="one_link_per_table",
            ),
        ]

    def __str__(self) -> str:
        return self.player.name if self.player else _("Table %(table)s") % {"table": self.table}

    def get_absolute_url(self) -> str:
        """The holder's page. It opens only for a browser that has been to `secret_path`."""
        return reverse("player:home", args=[self.pk])
