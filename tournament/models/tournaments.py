from collections.abc import Mapping
from typing import Self
from zoneinfo import ZoneInfo

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules_engine.dice.rules import Rules as DiceRules
from rules_engine.watten.rules import Rules as WattenRules
from tournament.models.accounts import Account
from tournament.models.callables import default_criteria, zone_choices

HouseRules = WattenRules | DiceRules
HOUSE_RULES: Mapping[str, type[HouseRules]] = {"watten": WattenRules, "dice": DiceRules}


def _credit(name: StrOrPromise) -> "models.PositiveSmallIntegerField[int | None, int | None]":
    limit = [MaxValueValidator(20)]
    return models.PositiveSmallIntegerField(name, null=True, blank=True, validators=limit)


def _seconds(
    name: StrOrPromise, default: int, least: int, most: int, help_text: StrOrPromise = ""
) -> "models.PositiveSmallIntegerField[int, int]":
    limits = [MinValueValidator(least), MaxValueValidator(most)]
    return models.PositiveSmallIntegerField(
        name, default=default, validators=limits, help_text=help_text
    )


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def public(self) -> Self:
        return self.filter(published=True)

    def finished(self) -> Self:
        return self.public().filter(closed=True)

    def organized_by(self, account: Account) -> Self:
        return self if account.is_superuser else self.filter(organizers=account)

    def staffed_by(self, account: Account) -> Self:
        """Those at whose desk the account may sit, as an organizer or as a desk scribe."""
        if account.is_superuser:
            return self
        return self.filter(models.Q(organizers=account) | models.Q(scribes=account)).distinct()


class Tournament(models.Model):
    class Game(models.TextChoices):
        WATTEN = "watten", _("Watten")
        DICE = "dice", _("Letter dice")

    class JokePrize(models.IntegerChoices):
        NONE = 0, _("none")
        LAST = 1, _("for the last team")
        SECOND_LAST = 2, _("for the second-last team")

    name = models.CharField(_("name"), max_length=80)
    slug = models.SlugField(_("short name in the address"), max_length=60, unique=True)
    date = models.DateField(_("date"), null=True, blank=True)
    place = models.CharField(_("place"), max_length=120, blank=True)
    time_zone = models.CharField(
        _("time zone"), max_length=64, choices=zone_choices, default="Europe/Berlin"
    )
    # With no value, as many as a round has matches. With fewer, it is played in sittings.
    table_count = models.PositiveSmallIntegerField(
        _("tables in the hall"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(9999)],
        help_text=_("Only if there may be too few. A round is then played in sittings."),
    )
    online = models.BooleanField(
        _("Played online, with no organizer at hand"),
        default=False,
        help_text=_(
            "All tables are live. The site publishes each round, reminds the players, and awards"
            " a walkover against whoever is 15 minutes late."
        ),
    )
    # What the hall screen says now.
    announcement = models.CharField(_("announcement"), max_length=240, blank=True)

    invitation = models.TextField(_("invitation"), max_length=4000, blank=True)
    sign_up_open = models.BooleanField(_("Teams can sign up on the site"), default=False)
    sign_up_deadline = models.DateTimeField(_("sign-up deadline"), null=True, blank=True)
    capacity = models.PositiveSmallIntegerField(
        _("most teams"), null=True, blank=True, validators=[MinValueValidator(2)]
    )

    game = models.CharField(_("game"), max_length=10, choices=Game, default=Game.WATTEN)
    team_size = models.PositiveSmallIntegerField(
        _("players per team"),
        choices=[(2, _("two: Watten with partners")), (1, _("one: two-handed Watten"))],
        default=2,
    )
    rules = models.JSONField(_("house rules"), default=dict, blank=True)
    cut_at_table = models.BooleanField(
        _("Players cut for dealer and scribe at the table"),
        default=False,
        help_text=_("Otherwise the site cuts the cards when you publish a round."),
    )
    needs_confirmation = models.BooleanField(
        _("Both teams must confirm a result"),
        default=False,
        help_text=_("Otherwise a result counts at once, and any of its players can dispute it."),
    )

    # The clocks of live tables. The first is Watten's, and the others are for dice.
    move_seconds = _seconds(
        _("seconds for a move"), 60, 10, 600, _("Then a bot makes that move for the player.")
    )
    round_seconds = _seconds(
        _("seconds to lay a figure"), 120, 20, 900, _("Then everyone has passed.")
    )
    vote_seconds = _seconds(
        _("seconds to vote on a word"), 30, 5, 300, _("Then silence counts as rejecting.")
    )
    countdown_seconds = _seconds(
        _("seconds before each roll"), 6, 3, 60, _("Time to look at how the last round ended.")
    )
    # What the organizer has added to the dictionary, as `letters.spell` writes words.
    extra_words = models.JSONField(_("further words"), default=list, blank=True)

    criteria = models.JSONField(_("ranking criteria"), default=default_criteria, blank=True)
    schneider_bonus = models.PositiveSmallIntegerField(
        _("Schneider bonus"),
        default=0,
        validators=[MaxValueValidator(99)],
        help_text=_("Extra points for a game played and won to nil."),
    )
    # With no value, the defaults of `formats.credits.Credit`. A walkover's default is the bye's.
    bye_games = _credit(_("games won for a bye"))
    bye_points = _credit(_("loser's points in each game of a bye"))
    walkover_games = _credit(_("games won for a walkover"))
    walkover_points = _credit(_("loser's points in each game of a walkover"))
    hide_standings = models.BooleanField(
        _("Keep the standings secret from the last round on"),
        default=False,
        help_text=_("They appear again when you close the tournament."),
    )
    full_names = models.BooleanField(
        _("Public pages show surnames in full"),
        default=False,
        help_text=_(
            "Otherwise they and the hall screen say “Sepp H.”. Ask your players first. Their own"
            " pages, the desk and the prints always have the full names."
        ),
    )
    joke_prize = models.PositiveSmallIntegerField(
        _("joke prize"), choices=JokePrize, default=JokePrize.NONE
    )

    organizers = models.ManyToManyField(
        Account, verbose_name=_("organizers"), related_name="organized", blank=True
    )
    scribes = models.ManyToManyField(
        Account, verbose_name=_("desk scribes"), related_name="scribed", blank=True
    )

    published = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    # Every operation counts this up, so a page can tell that what it shows is out of date.
    version = models.PositiveIntegerField(default=0)

    objects = TournamentQuerySet.as_manager()

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        ordering = [models.F("date").desc(nulls_first=True), "-pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(team_size__in=[1, 2]), name="teams_of_one_or_two"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:tournament", args=[self.slug])

    @property
    def is_dice(self) -> bool:
        return self.game == self.Game.DICE

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def takes_sign_ups(self) -> bool:
        deadline = self.sign_up_deadline
        return self.sign_up_open and (deadline is None or timezone.now() < deadline)

    @property
    def deadline_is_after_date(self) -> bool:
        deadline = self.sign_up_deadline
        return bool(deadline and self.date and deadline.astimezone(self.zone).date() > self.date)

    @property
    def house_rules(self) -> HouseRules:
        return HOUSE_RULES[self.game].from_json(self.rules)

    def has_table(self, number: int) -> bool:
        return self.table_count is None or number <= self.table_count

    def is_organized_by(self, account: Account) -> bool:
        return account.is_superuser or self.organizers.contains(account)
