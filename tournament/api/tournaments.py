"""Tournaments: their settings, their brackets and their history."""

import datetime
from collections import Counter
from typing import Annotated, Any, Literal, Self

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Query, Router
from pydantic import Field, Strict

from rules_engine.watten.rules import LOWEST_CAP, TARGETS, Duty, Rules
from tournament.api.access import caller, organized, staffed
from tournament.api.values import Answer, Body, Date, Number, Text
from tournament.formats import Format
from tournament.formats.standings import DEFAULT_CRITERIA, Criterion
from tournament.models import Bracket, HistoryEntry, Tournament
from tournament.operations import tournaments
from tournament.operations.steps import lock
from tournament.reading import planning
from tournament.reading.evening import Evening, Step
from tournament.refusals import NotAllowed

router = Router(tags=["tournaments"])

USUAL = Rules()
Slug = Annotated[str, Field(pattern=r"^[-a-zA-Z0-9_]+$", max_length=60)]


class HouseRules(Body):
    target: int = Field(default=USUAL.target, ge=TARGETS[0], le=TARGETS[-1])
    max_stake: Annotated[int, Field(ge=LOWEST_CAP, le=32767)] | None = USUAL.max_stake
    keep_criticals: bool = USUAL.keep_criticals
    other_schlaege: bool = USUAL.other_schlaege
    duty: Duty = USUAL.duty
    signals: bool = USUAL.signals


class BracketSettings(Body):
    format: Annotated[Format, Strict(False)] = Format.RANDOM
    rounds: Number | None = None
    """Left out: three, or as many as the field allows. Round robins and knockouts ignore it."""
    games: Number = 3
    """Games per match."""
    groups: Number = 1
    take: Number | None = None
    """How many teams come from the bracket before. Left out: all."""
    third_place: bool = False

    def unsaved(self) -> Bracket:
        fields = self.model_dump(mode="json", exclude={"rounds"})
        return Bracket(round_count=self.rounds, **fields)


Brackets = Annotated[list[BracketSettings], Field(max_length=100, fail_fast=True)]


class Settings(Body):
    model_config = {"json_schema_extra": {"examples": [{"place": "Alter Wirt"}]}}

    slug: Slug = Field(default_factory=str)
    name: Text = Field(default_factory=str)
    date: Date | None = None
    place: Text = ""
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
    joke_prize: int = Field(default=0, ge=0, le=2)
    """1 for the last team, 2 for the second-last, 0 for none."""

    def applied_to(self, tournament: Tournament) -> Tournament:
        """Whatever was left out stays as it is, also within `rules`."""
        given = self.model_dump(mode="json", exclude_unset=True, exclude={"brackets"})
        given["rules"] = tournament.rules | given.get("rules", {})
        for name, value in given.items():
            setattr(tournament, name, value)
        return tournament


class NewTournament(Settings):
    model_config = {"json_schema_extra": {"examples": [{"slug": "march", "name": "March"}]}}

    slug: Slug
    name: Text
    game: Literal["watten"] = "watten"
    brackets: Brackets = [BracketSettings()]


class NewBrackets(Body):
    brackets: Brackets


class TournamentSummary(Answer):
    slug: str
    name: str
    game: str
    date: datetime.date | None
    place: str
    published: bool
    closed: bool


class TournamentOut(TournamentSummary):
    team_size: int
    rules: HouseRules
    criteria: list[Criterion]
    needs_confirmation: bool
    cut_at_table: bool
    schneider_bonus: int
    bye_games: int | None
    bye_points: int | None
    walkover_games: int | None
    walkover_points: int | None
    hide_standings: bool
    joke_prize: int
    brackets: list[BracketSettings]
    """With the number of rounds that each takes for the teams there are, where that is known."""
    step: Step
    """What is to be done next."""
    next_round: int | None
    """The number of the round that can be drawn now."""

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        tournament.refresh_from_db()
        evening = Evening.of(tournament)
        derived = {
            "brackets": _settings_of_brackets(evening),
            "step": evening.step,
            "next_round": evening.next_number,
        }
        return cls.model_validate(vars(tournament) | derived)


class HistoryOut(Answer):
    at: datetime.datetime
    by: str
    action: str
    details: dict[str, Any]
    text: str

    @classmethod
    def of(cls, entry: HistoryEntry) -> Self:
        facts = {"at": entry.created_at, "by": entry.author, "text": str(entry)}
        return cls.model_validate(vars(entry) | facts)


@router.get("/tournaments", response=list[TournamentSummary])
def list_tournaments(request: HttpRequest) -> list[Tournament]:
    """Those at whose desk your account may sit."""
    return list(Tournament.objects.staffed_by(caller(request)))


@router.post("/tournaments", response=TournamentOut)
def create_tournament(request: HttpRequest, body: NewTournament) -> TournamentOut:
    """With no `brackets` it is a pub evening: three rounds by lot."""
    account = caller(request)
    if not (account.is_superuser or account.may_organize):
        raise NotAllowed("may_not_create", _("Your account may not create tournaments."))
    brackets = [bracket.unsaved() for bracket in body.brackets]
    made = tournaments.create_tournament(body.applied_to(Tournament()), brackets, by=account)
    return TournamentOut.of(made)


@router.get("/tournaments/{slug:slug}", response=TournamentOut)
def read_tournament(request: HttpRequest, slug: str) -> TournamentOut:
    return TournamentOut.of(staffed(request, slug))


@router.patch("/tournaments/{slug:slug}", response=TournamentOut)
def change_settings(request: HttpRequest, slug: str, body: Settings) -> TournamentOut:
    """Whatever is left out stays as it is, also within `rules`."""
    tournament = organized(request, slug)
    with transaction.atomic():
        edited = body.applied_to(lock(tournament, even_if_closed=True))
        tournaments.change_settings(edited, by=caller(request))
    return TournamentOut.of(tournament)


@router.put("/tournaments/{slug:slug}/brackets", response=TournamentOut)
def change_brackets(request: HttpRequest, slug: str, body: NewBrackets) -> TournamentOut:
    """Those that have begun must stay as they are, but for the rounds of the running one."""
    tournament = organized(request, slug)
    brackets = [bracket.unsaved() for bracket in body.brackets]
    with transaction.atomic():
        evening = Evening.of(lock(tournament))
        begun = {round_.bracket for round_ in evening.rounds}
        for index, shown in enumerate(_settings_of_brackets(evening)[: len(brackets)]):
            # A bracket sent back as it was read is unchanged, though its rounds were worked out.
            if evening.brackets[index] in begun and body.brackets[index] == shown:
                brackets[index].round_count = evening.brackets[index].round_count
        tournaments.change_format(tournament, brackets, by=caller(request))
    return TournamentOut.of(tournament)


@router.post("/tournaments/{slug:slug}/close", response=TournamentOut)
def close_tournament(request: HttpRequest, slug: str) -> TournamentOut:
    tournament = organized(request, slug)
    tournaments.close_tournament(tournament, by=caller(request))
    return TournamentOut.of(tournament)


@router.post("/tournaments/{slug:slug}/reopen", response=TournamentOut)
def reopen_tournament(request: HttpRequest, slug: str) -> TournamentOut:
    tournament = organized(request, slug)
    tournaments.reopen_tournament(tournament, by=caller(request))
    return TournamentOut.of(tournament)


@router.get("/tournaments/{slug:slug}/history", response=list[HistoryOut])
def read_history(
    request: HttpRequest,
    slug: str,
    limit: int = Query(100, ge=1, le=1000),  # type: ignore[type-arg]
    offset: int = Query(0, ge=0, le=2**31 - 1),  # type: ignore[type-arg]
) -> list[HistoryOut]:
    """Every change, the latest first."""
    entries = organized(request, slug).history.select_related("by_account", "by_link__player")
    return [HistoryOut.of(entry) for entry in entries[offset : offset + limit]]


def _settings_of_brackets(evening: Evening) -> list[BracketSettings]:
    rounds = Counter(round_.bracket_id for round_ in evening.rounds)
    if running := evening.schedule.running:
        rounds[running.pk] += len(evening.schedule.stages)
    teams = evening.team_count if evening.team_count > 1 else None
    plans = planning.plan_for(evening.brackets, teams).brackets
    return [
        BracketSettings(
            format=Format(bracket.format),
            rounds=rounds[bracket.pk] or plan.rounds or bracket.round_count,
            games=bracket.games,
            groups=bracket.groups,
            take=bracket.take,
            third_place=bracket.third_place,
        )
        for bracket, plan in zip(evening.brackets, plans, strict=True)
    ]
