"""Tournaments: their settings, their brackets and their history."""

import datetime
from collections import Counter
from typing import Any, Self

from django.db import transaction
from django.http import HttpRequest
from ninja import Query, Router

from tournament.api.access import caller, creator, organized, staffed
from tournament.api.house_rules import DiceRules, WattenRules
from tournament.api.settings import (
    BracketSettings,
    NewBrackets,
    NewSideEvent,
    NewTournament,
    Settings,
)
from tournament.api.values import Answer
from tournament.formats import Format
from tournament.formats.standings import Criterion
from tournament.models import HistoryEntry, Tournament
from tournament.operations import side_events, tournaments
from tournament.operations.steps import lock
from tournament.reading import planning
from tournament.reading.evening import Evening, Step

router = Router(tags=["tournaments"])


class TournamentSummary(Answer):
    slug: str
    name: str
    game: str
    date: datetime.date | None
    place: str
    time_zone: str
    table_count: int | None
    online: bool
    published: bool
    closed: bool


class TournamentOut(TournamentSummary):
    team_size: int
    rules: WattenRules | DiceRules
    criteria: list[Criterion]
    needs_confirmation: bool
    cut_at_table: bool
    schneider_bonus: int
    bye_games: int | None
    bye_points: int | None
    walkover_games: int | None
    walkover_points: int | None
    hide_standings: bool
    full_names: bool
    joke_prize: int
    move_seconds: int
    round_seconds: int
    vote_seconds: int
    countdown_seconds: int
    extra_words: list[str]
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


USUAL_SIDE_EVENT = NewSideEvent()


@router.get("/tournaments", response=list[TournamentSummary])
def list_tournaments(request: HttpRequest) -> list[Tournament]:
    """Those at whose desk your account may sit."""
    return list(Tournament.objects.staffed_by(caller(request)))


@router.post("/tournaments", response=TournamentOut)
def create_tournament(request: HttpRequest, body: NewTournament) -> TournamentOut:
    """With no `brackets` it is a pub evening: three rounds by lot."""
    account = creator(request)
    brackets = [bracket.unsaved() for bracket in body.brackets]
    made = tournaments.create_tournament(body.applied_to(Tournament()), brackets, by=account)
    return TournamentOut.of(made)


@router.post("/tournaments/{slug:slug}/side-event", response=TournamentOut)
def create_side_event(
    request: HttpRequest, slug: str, body: NewSideEvent = USUAL_SIDE_EVENT
) -> TournamentOut:
    """A new dice tournament, with every player of this one's teams that have not withdrawn."""
    main, account = organized(request, slug), creator(request)
    event = body.applied_to(Tournament(game=Tournament.Game.DICE))
    brackets = [bracket.unsaved() for bracket in body.brackets]
    return TournamentOut.of(side_events.create_side_event(main, event, brackets, by=account))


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
    plans = planning.plan_for(evening.brackets, teams, evening.tournament.game).brackets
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
