"""Matches: their results, their roles, and their records."""

from typing import Annotated

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field

from rules_engine.contract import Json
from tournament.api.access import (
    caller,
    organized_match,
    staffed,
    staffed_match,
    team_at,
    visible_rounds,
)
from tournament.api.match_answers import MatchOut, shown_matches
from tournament.api.values import Answer, Body, Integer, Number, Numbers, Text
from tournament.live_tables import live_tables
from tournament.models import Match
from tournament.operations import absences, results, roles, seating
from tournament.operations.steps import lock
from tournament.reading.qualifying import outdated_seedings
from tournament.refusals import BadValue, Gone, WrongMoment

router = Router(tags=["matches"])

MATCH = "/matches/{int:match_id}"

Score = Annotated[list[Integer], Field(max_length=100, fail_fast=True)]
Games = Annotated[list[Score], Field(max_length=100, fail_fast=True)]


class NewResult(Body):
    model_config = {"json_schema_extra": {"examples": [{"games": [[15, 8], [11, 15], [15, 0]]}]}}

    games: Games
    """In the order of the match's `teams`. Dice has one game, of the rounds that each has won."""
    winner: Number | None = None
    """At dice, the team that took the table. Left out: the one with the most rounds."""
    replaces: Integer | None = None
    """The match's `version` as you last saw it. If it has changed since, the call is refused."""
    reason: Text = ""
    insist: bool = False
    """Books a score although the rules cannot produce it."""
    time_called: bool = False
    """Lets this match end early, though time has not been called in its round."""


class NoShow(Body):
    absent: Numbers
    """The numbers of the teams that did not come."""
    games: Games | None = None
    """The games finished before. Left out: those on the pad or the live table."""
    replaces: Number | None = None
    reason: Text = ""


class Arrival(Body):
    team: Number


class Settlement(Body):
    version: Number


class Reopening(Body):
    reason: Text = ""


class Medium(Body):
    live: bool


class Roles(Body):
    dealer: Number | None = None
    """The number of the seat that deals first. Left out at dice."""
    scribe: Number
    """The number of the seat that keeps the score."""


class Cut(Body):
    at_table: bool
    """True leaves the cut to the players. With false the site cuts now."""


class MatchWithWarnings(MatchOut):
    warnings: list[str]
    """Where corrected results would have seeded a later bracket differently."""


class RecordsOut(Answer):
    records: list[Json]


NO_REASON = Reopening()


@router.get("/tournaments/{slug:slug}/matches", response=list[MatchOut])
def list_matches(request: HttpRequest, slug: str, team: int | None = None) -> list[MatchOut]:
    """All of the tournament's, or one team's."""
    tournament = staffed(request, slug)
    matches = Match.objects.filter(round__in=visible_rounds(request, tournament))
    if team is not None:
        matches = matches.filter(sides__team=team_at(tournament, team))
    return shown_matches(matches, tournament, caller(request))


@router.get(MATCH, response=MatchWithWarnings)
def read_match(request: HttpRequest, match_id: int) -> MatchWithWarnings:
    return _now(request, staffed_match(request, match_id))


@router.put(MATCH + "/result", response=MatchWithWarnings)
def enter_result(request: HttpRequest, match_id: int, body: NewResult) -> MatchWithWarnings:
    """Enters or corrects the result, which counts at once."""
    match = staffed_match(request, match_id)
    with transaction.atomic():
        winner = None if body.winner is None else _position(lock(match), body.winner)
        given = body.model_dump(exclude={"winner"})
        results.enter_result(match, winner=winner, **given, by=caller(request))
    return _now(request, match)


@router.post(MATCH + "/no-show", response=MatchWithWarnings)
def record_no_show(request: HttpRequest, match_id: int, body: NoShow) -> MatchWithWarnings:
    """A walkover or, with all teams absent, a match to which nobody came.

    A dice table plays on while two players are left.
    """
    match = staffed_match(request, match_id)
    with transaction.atomic():
        locked = lock(match)
        absent = {_position(locked, number) for number in sorted(set(body.absent))}
        absences.record_no_show(
            match, absent, **body.model_dump(exclude={"absent"}), by=caller(request)
        )
    return _now(request, match)


@router.post(MATCH + "/arrival", response=MatchWithWarnings)
def record_arrival(request: HttpRequest, match_id: int, body: Arrival) -> MatchWithWarnings:
    """A dice player who was absent joins the game as it stands."""
    match = staffed_match(request, match_id)
    with transaction.atomic():
        absences.record_arrival(match, _position(lock(match), body.team), by=caller(request))
    return _now(request, match)


@router.post(MATCH + "/settle", response=MatchWithWarnings)
def settle_result(request: HttpRequest, match_id: int, body: Settlement) -> MatchWithWarnings:
    """Lets a version count that is unconfirmed, disputed or one of several."""
    match = staffed_match(request, match_id)
    results.confirm_result(match, body.version, by=caller(request))
    return _now(request, match)


@router.post(MATCH + "/reopen", response=MatchWithWarnings)
def reopen_match(
    request: HttpRequest, match_id: int, body: Reopening = NO_REASON
) -> MatchWithWarnings:
    """Sets the result aside, as for one entered at the wrong table."""
    match = staffed_match(request, match_id)
    absences.reopen_match(match, reason=body.reason, by=caller(request))
    return _now(request, match)


@router.put(MATCH + "/live", response=MatchWithWarnings)
def set_live(request: HttpRequest, match_id: int, body: Medium) -> MatchWithWarnings:
    """Moves the match between paper and the browser. In mid-game it keeps its score."""
    match = organized_match(request, match_id)
    seating.set_live(match, body.live, by=caller(request))
    return _now(request, match)


@router.put(MATCH + "/roles", response=MatchWithWarnings)
def pick_roles(request: HttpRequest, match_id: int, body: Roles) -> MatchWithWarnings:
    """Says which seat deals first, and which writes."""
    match = organized_match(request, match_id)
    roles.pick_roles(match, dealer=body.dealer, scribe=body.scribe, by=caller(request))
    return _now(request, match)


@router.post(MATCH + "/cut", response=MatchWithWarnings)
def cut_for_roles(request: HttpRequest, match_id: int, body: Cut) -> MatchWithWarnings:
    match = organized_match(request, match_id)
    cut = roles.leave_cut_to_table if body.at_table else roles.cut_by_site
    cut(match, by=caller(request))
    return _now(request, match)


@router.get(MATCH + "/records", response=RecordsOut)
def read_records(request: HttpRequest, match_id: int) -> RecordsOut:
    """One for each game, or part of one, that was played live, once the match has ended."""
    match = staffed_match(request, match_id)
    # In this order: a table closes in the transaction that stores its result.
    has_ended = bool(match.standing_results)
    records = live_tables().records(match)
    if not has_ended and (match.live or records):
        message = _("Table %(table)s is still playing. Its records come when the match has ended.")
        raise WrongMoment("match_running", message % {"table": match.table})
    return RecordsOut(records=records)


def _position(match: Match, number: int) -> int:
    numbers = [team.number for team in match.teams]
    if number not in numbers:
        message = _("Team %(number)s does not play in this match.") % {"number": number}
        raise BadValue("not_in_match", message)
    return numbers.index(number)


def _now(request: HttpRequest, match: Match) -> MatchWithWarnings:
    shown = shown_matches(Match.objects.filter(pk=match.pk), match.tournament, caller(request))
    if not shown:
        raise Gone
    return MatchWithWarnings(**vars(shown[0]), warnings=outdated_seedings(match.tournament))
