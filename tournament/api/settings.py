"""A tournament's settings and brackets, as bodies hold them."""

from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field, Strict

from tournament.api.house_rules import HouseRules
from tournament.api.values import LONGEST_LIST, Body, Date, Number, Text
from tournament.formats import Format
from tournament.formats.standings import DEFAULT_CRITERIA, Criterion
from tournament.models import Bracket, Tournament
from tournament.refusals import BadValue

Slug = Annotated[str, Field(pattern=r"^[-a-zA-Z0-9_]+$", max_length=60)]


class BracketSettings(Body):
    format: Annotated[Format, Strict(False)] = Format.RANDOM
    rounds: Number | None = None
    """Left out: three, or as many as the field allows. Round robins and knockouts ignore it."""
    games: Number = 3
    """Games per match. A dice table always plays one."""
    groups: Number = 1
    take: Number | None = None
    """How many teams come from the bracket before. Left out: all."""
    third_place: bool = False

    def unsaved(self) -> Bracket:
        fields = self.model_dump(mode="json", exclude={"rounds"})
        return Bracket(round_count=self.rounds, **fields)


Brackets = Annotated[list[BracketSettings], Field(max_length=100, fail_fast=True)]


def _usual(setting: str) -> Any:
    return getattr(Tournament(), setting)


class Settings(Body):
    model_config = {"json_schema_extra": {"examples": [{"place": "Alter Wirt"}]}}

    slug: Slug = Field(default_factory=str)
    name: Text = Field(default_factory=str)
    date: Date | None = None
    place: Text = ""
    time_zone: Text = _usual("time_zone")
    table_count: Number | None = None
    """The tables in the hall. A round with more paper matches is played in sittings."""
    online: bool = False
    """All tables are live, and the site publishes rounds and awards walkovers by the timetable."""
    team_size: int = Field(default=2, ge=1, le=2)
    rules: HouseRules = HouseRules()
    criteria: list[Annotated[Criterion, Strict(False)]] = Field(
        default=list(DEFAULT_CRITERIA), max_length=100, fail_fast=True
    )
    needs_confirmation: bool = False
    cut_at_table: bool = False
    schneider_bonus: Number = 0
    bye_games: Number | None = None
    bye_points: Number | None = None
    walkover_games: Number | None = None
    walkover_points: Number | None = None
    hide_standings: bool = False
    full_names: bool = False
    """Public pages show surnames in full. The API always does."""
    joke_prize: int = Field(default=0, ge=0, le=2)
    """1 for the last team, 2 for the second-last, 0 for none."""
    move_seconds: Number = _usual("move_seconds")
    round_seconds: Number = _usual("round_seconds")
    vote_seconds: Number = _usual("vote_seconds")
    countdown_seconds: Number = _usual("countdown_seconds")
    extra_words: list[Text] = Field(default=[], max_length=LONGEST_LIST, fail_fast=True)
    """Words that count at dice, beside the dictionary's. The list replaces the earlier one."""

    def applied_to(self, tournament: Tournament) -> Tournament:
        """Whatever was left out stays as it is, also within `rules`."""
        given = self.model_dump(mode="json", exclude_unset=True, exclude={"brackets"})
        given["rules"] = tournament.rules | given.get("rules", {})
        for name, value in given.items():
            setattr(tournament, name, value)
        if tournament.is_dice and given.get("team_size", 1) != 1:
            raise BadValue("bad_team_size", _("At dice everyone plays alone: the team size is 1."))
        return tournament


class NewTournament(Settings):
    model_config = {"json_schema_extra": {"examples": [{"slug": "march", "name": "March"}]}}

    slug: Slug
    name: Text
    game: Annotated[Tournament.Game, Strict(False)] = Tournament.Game.WATTEN
    brackets: Brackets = [BracketSettings()]


class NewSideEvent(Settings):
    brackets: Brackets = [BracketSettings()]


class NewBrackets(Body):
    brackets: Brackets
