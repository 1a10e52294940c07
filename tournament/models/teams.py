from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.tournaments import Tournament
from tournament.names.veil import current_veil

NAME_LENGTH = 80


class PersonNameField(models.CharField[str, str]):
    """Behind the veil, every kind of query reads it without the surname."""

    def deconstruct(self) -> Any:
        """A migration must read and write the names as they are."""
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs

    def from_db_value(self, value: str | None, *_source: object) -> str | None:
        veil = current_veil.get()
        return veil.cover(value) if veil and value else value

    def get_db_prep_save(self, value: Any, connection: Any) -> Any:
        if current_veil.get():
            raise RuntimeError("A name that was read for the public must not be stored.")
        return super().get_db_prep_save(value, connection)


class Team(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="teams")
    number = models.PositiveIntegerField(_("number"))
    name = models.CharField(_("team name"), max_length=NAME_LENGTH, blank=True)
    club = models.CharField(_("club"), max_length=NAME_LENGTH, blank=True)
    email = models.EmailField(_("mail address"), blank=True)
    paid = models.BooleanField(_("paid"), default=False)
    checked_in = models.BooleanField(_("checked in"), default=False)
    fixed_table = models.PositiveSmallIntegerField(_("fixed table"), null=True, blank=True)
    # Plays in place of a bye, outside the ranking.
    stand_in = models.BooleanField(_("stand-in pair"), default=False)
    withdrawn = models.BooleanField(default=False)
    # Withdrawn only for not being there at the draw. Checking in takes it back in.
    no_show = models.BooleanField(default=False)
    # Its players as a list named them, to know it again in that list after a name has changed.
    listed_as = models.JSONField(default=list, blank=True)
    # The number of a round for which the team is not to be drawn.
    sits_out = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        verbose_name = _("team")
        verbose_name_plural = _("teams")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_team_per_number"),
        ]

    def __str__(self) -> str:
        if veil := current_veil.get():
            everyone = self.players.all()
            lineup = [player.name for player in everyone if player.position is not None]
            return veil.team_name(self.name, lineup, (each.name for each in everyone), self.number)
        return self.name or self.player_names

    @property
    def lineup(self) -> list["Player"]:
        """Those who take the team's seats. Lists of teams prefetch `players` for this."""
        return [player for player in self.players.all() if player.position is not None]

    @property
    def player_names(self) -> str:
        return " & ".join(player.name for player in self.lineup)

    @property
    def byline(self) -> str:
        """The players' names, unless the team is shown by those anyway."""
        return self.player_names if self.name and str(self) == self.name else ""


class Player(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    name = PersonNameField(_("name"), max_length=NAME_LENGTH)
    # None for someone who has sat for the team but is not in its lineup now.
    position = models.PositiveSmallIntegerField(null=True)
    # In a side event, the same person in the main tournament, whose link leads here too.
    entered_from = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="side_entries"
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["team", "position"], name="one_player_per_position"),
        ]

    def __str__(self) -> str:
        return self.name
