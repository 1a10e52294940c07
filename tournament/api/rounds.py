"""Rounds: drawing, publishing, mending and taking back."""

from functools import partial
from typing import Annotated

from django.db import transaction
from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from tournament.api.access import (
    caller,
    organized,
    require_organizer,
    round_at,
    staffed,
    team_named,
    visible_rounds,
)
from tournament.api.match_answers import RoundOut
from tournament.api.values import LONGEST_LIST, Body, Integer, Number, Numbers, as_one_fault
from tournament.models import Account, Round
from tournament.operations import mending, rounds, seating

router = Router(tags=["rounds"])

ROUNDS = "/tournaments/{slug:slug}/rounds"
ROUND = ROUNDS + "/{int:number}"


class NewRound(Body):
    model_config = {"json_schema_extra": {"examples": [{"number": 1}]}}

    number: Integer
    tables: Annotated[list[Numbers], Field(max_length=LONGEST_LIST, fail_fast=True)] | None = None
    """Types a draw in: two team numbers a table, at dice up to four. Left out, the site draws."""
    byes: Numbers | None = None
    """A team at no table and without a bye misses the round."""
    live: Annotated[bool | Numbers, as_one_fault("live_type")] = False
    """Which tables play in the browser: all, none, or those with these numbers.

    With sittings, count the tables through them all: of 4 tables, 5 is the second sitting's first.
    """
    publish: bool = True
    """False leaves it a draft."""


class OneTeam(Body):
    team: Number


class Seating(OneTeam):
    table: Number
    sitting: Number = 1


class TwoTeams(Body):
    first: Number
    second: Number


class Swap(TwoTeams):
    keep_scores: bool = False
    """Records who really played whom: what was written stays with each table."""


class TimeCall(Body):
    called: bool


@router.get(ROUNDS, response=list[RoundOut])
def list_rounds(request: HttpRequest, slug: str) -> list[RoundOut]:
    tournament = staffed(request, slug)
    drawn = list(visible_rounds(request, tournament).select_related("bracket"))
    return RoundOut.of_each(tournament, drawn, caller(request))


@router.post(ROUNDS, response=RoundOut)
def draw_round(request: HttpRequest, slug: str, body: NewRound) -> RoundOut:
    """Draws the next round, or types it in, and publishes it. A refusal leaves no draft."""
    tournament, by = organized(request, slug), caller(request)
    finish = partial(_finish, live=body.live, publish=body.publish, by=by)
    if body.tables is None and not body.byes:
        return _now(request, rounds.draw_round(tournament, body.number, then=finish, by=by))
    with transaction.atomic():
        tables, byes = body.tables or [], body.byes or []
        round_ = rounds.type_in_round(tournament, body.number, tables, byes, by=by)
        finish(round_)
    return _now(request, round_)


@router.post("/tournaments/{slug:slug}/draw-all", response=list[RoundOut])
def draw_all_rounds(request: HttpRequest, slug: str) -> list[RoundOut]:
    """Draws, as drafts, every round that depends on no result still to come."""
    drafts = rounds.draw_all_rounds(organized(request, slug), by=caller(request))
    return [_now(request, draft) for draft in drafts]


@router.get(ROUND, response=RoundOut)
def read_round(request: HttpRequest, slug: str, number: int) -> RoundOut:
    round_ = round_at(staffed(request, slug), number)
    if round_.is_draft:
        require_organizer(request, round_.tournament)
    return RoundOut.of(round_, caller(request))


@router.delete(ROUND, response={204: None})
def take_back_round(request: HttpRequest, slug: str, number: int) -> Status[None]:
    """Only the latest round, and only if nothing was played in it."""
    rounds.take_back_round(round_at(organized(request, slug), number), by=caller(request))
    return Status(204, None)


@router.post(ROUND + "/redraw", response=RoundOut)
def redraw_round(request: HttpRequest, slug: str, number: int) -> RoundOut:
    """Draws a draft again. Its new matches have new ids, and are on paper."""
    draft = round_at(organized(request, slug), number)
    return _now(request, rounds.redraw_round(draft, by=caller(request)))


@router.post(ROUND + "/publish", response=RoundOut)
def publish_round(request: HttpRequest, slug: str, number: int) -> RoundOut:
    round_ = round_at(organized(request, slug), number)
    rounds.publish_round(round_, by=caller(request))
    return _now(request, round_)


@router.post(ROUND + "/swap", response=RoundOut)
def swap_teams(request: HttpRequest, slug: str, number: int, body: Swap) -> RoundOut:
    """Two teams change places. Either may have had the bye."""
    round_ = round_at(organized(request, slug), number)
    first, second = (team_named(round_.tournament, n) for n in (body.first, body.second))
    mending.swap_teams(round_, first, second, keep_scores=body.keep_scores, by=caller(request))
    return _now(request, round_)


@router.post(ROUND + "/pair", response=RoundOut)
def pair_teams(request: HttpRequest, slug: str, number: int, body: TwoTeams) -> RoundOut:
    """Makes a new match. Whoever either team was to play misses the round."""
    round_ = round_at(organized(request, slug), number)
    first, second = (team_named(round_.tournament, n) for n in (body.first, body.second))
    mending.pair_teams(round_, first, second, by=caller(request))
    return _now(request, round_)


@router.post(ROUND + "/seat", response=RoundOut)
def seat_at_table(request: HttpRequest, slug: str, number: int, body: Seating) -> RoundOut:
    """A dice player, late or from another table, joins one that has room and has not begun."""
    round_ = round_at(organized(request, slug), number)
    team = team_named(round_.tournament, body.team)
    mending.seat_at_table(round_, team, body.table, body.sitting, by=caller(request))
    return _now(request, round_)


@router.post(ROUND + "/bye", response=RoundOut)
def give_bye(request: HttpRequest, slug: str, number: int, body: OneTeam) -> RoundOut:
    """Whoever the team was to play misses the round."""
    round_ = round_at(organized(request, slug), number)
    mending.give_bye(round_, team_named(round_.tournament, body.team), by=caller(request))
    return _now(request, round_)


@router.post(ROUND + "/take-out", response=RoundOut)
def take_out(request: HttpRequest, slug: str, number: int, body: OneTeam) -> RoundOut:
    """The team misses the round. Its opponent plays whoever has the bye, or gets one."""
    round_ = round_at(organized(request, slug), number)
    mending.take_out(round_, team_named(round_.tournament, body.team), by=caller(request))
    return _now(request, round_)


@router.put(ROUND + "/time", response=RoundOut)
def call_time(request: HttpRequest, slug: str, number: int, body: TimeCall) -> RoundOut:
    """Once time is called, each table finishes its hand and closes its game as it stands."""
    round_ = round_at(organized(request, slug), number)
    rounds.call_time(round_, body.called, by=caller(request))
    return _now(request, round_)


def _finish(draft: Round, *, live: bool | list[int], publish: bool, by: Account) -> None:
    _set_live(draft, live, by)
    if publish:
        rounds.publish_round(draft, by=by)


def _set_live(draft: Round, live: bool | list[int], by: Account) -> None:
    if live is True:
        seating.set_all_live(draft, True, by=by)
    elif live:
        matches = {match.number: match for match in draft.matches.all()}
        if lacking := set(live) - matches.keys():
            raise mending.no_such_table(min(lacking))
        for table in sorted(set(live)):
            seating.set_live(matches[table], True, by=by)


def _now(request: HttpRequest, round_: Round) -> RoundOut:
    current = Round.objects.select_related("tournament", "bracket").get(pk=round_.pk)
    return RoundOut.of(current, caller(request))
