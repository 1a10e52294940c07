from collections import Counter
from collections.abc import Sequence

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.formats import Format
from tournament.models.callables import new_lot_seed
from tournament.models.teams import Team
from tournament.models.tournaments import Tournament

FORMAT_NAMES = {
    Format.RANDOM.value: _("Opponents by lot"),
    Format.SWISS.value: _("Swiss system"),
    Format.ROTATION.value: _("Moving up a table"),
    Format.ROUND_ROBIN.value: _("Round robin"),
    Format.KNOCKOUT.value: _("Knockout"),
    Format.DOUBLE_KNOCKOUT.value: _("Double knockout"),
}
MOST_ROUNDS = 99
MOST_GAMES = 15


class Bracket(models.Model):
    """One stage of a tournament, with a format and standings of its own."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="brackets")
    number = models.PositiveSmallIntegerField()
    format = models.CharField(
        _("format"), max_length=20, choices=FORMAT_NAMES, default=Format.RANDOM.value
    )
    # With no value: three, or as many as a smaller field allows. Round robins and knockouts
    # work their rounds out themselves.
    round_count = models.PositiveSmallIntegerField(
        _("rounds"), null=True, blank=True, validators=[MaxValueValidator(MOST_ROUNDS)]
    )
    games = models.PositiveSmallIntegerField(
        _("games per match"), default=3, validators=[MaxValueValidator(MOST_GAMES)]
    )
    groups = models.PositiveSmallIntegerField(_("groups"), default=1)
    # How many teams come from the bracket before. With no value, all.
    take = models.PositiveSmallIntegerField(_("teams that go on"), null=True, blank=True)
    third_place = models.BooleanField(_("match for third place"), default=False)

    # The team numbers that had qualified when the bracket began, best first.
    qualified = models.JSONField(default=list, blank=True)
    # Fixed, so that a tie broken by lot stays broken the same way.
    lot_seed = models.PositiveIntegerField(default=new_lot_seed)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_bracket_per_number"),
        ]

    def __str__(self) -> str:
        return str(_("Groups")) if self.groups > 1 else self.get_format_display()

    @property
    def is_knockout(self) -> bool:
        return Format(self.format).is_knockout

    @property
    def has_schedule(self) -> bool:
        return Format(self.format).has_schedule

    @property
    def takes_late_teams(self) -> bool:
        return self.number == 1 and not self.has_schedule

    def games_left(self, played: Sequence[Sequence[int]]) -> int:
        """How many more games a match may still need. In a knockout it stops once decided."""
        if self.is_knockout and max(games_won(played).values(), default=0) > self.games // 2:
            return 0
        return max(self.games - len(played), 0)

    def may_stop_at_time(self, played: Sequence[Sequence[int]]) -> bool:
        """Whether these games make a result once time is called. A knockout needs a winner."""
        won = games_won(played)
        return bool(played) and not (self.is_knockout and won[0] == won[1])


def games_won(games: Sequence[Sequence[int]]) -> Counter[int]:
    """By the position of the side."""
    return Counter(game.index(max(game)) for game in games)


class Entry(models.Model):
    """A team's place in a bracket. A knockout's tree and a group's schedule follow from these."""

    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    seed = models.PositiveIntegerField()
    # Counts from 0.
    group = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["seed"]
        constraints = [
            models.UniqueConstraint(fields=["bracket", "team"], name="one_entry_per_team"),
        ]

    def __str__(self) -> str:
        return f"{self.seed}. {self.team}"
