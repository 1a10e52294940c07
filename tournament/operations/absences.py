"""Teams and players who do not come, go home early, or come back."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.live_tables import Progress, live_tables
from tournament.models import (
    Action,
    Actor,
    Link,
    Match,
    Player,
    Result,
    Seat,
    Side,
    Team,
    Tournament,
)
from tournament.operations import mending, results
from tournament.operations.steps import attendance, lock, log, require_published, versions
from tournament.operations.steps.advancing import follow_result
from tournament.operations.steps.cutting import cut_where_due
from tournament.operations.teams import checked_name
from tournament.reading import pads
from tournament.reading.evening import Evening
from tournament.reading.typed_draws import not_playing
from tournament.refusals import BadValue, MatchEnded, WrongMoment


@transaction.atomic
def record_no_show(
    match: Match,
    absent: Collection[int],
    *,
    games: Sequence[Sequence[int]] | None = None,
    replaces: int | None = None,
    reason: str = "",
    by: Actor,
) -> Result | None:
    """A walkover, or with every position in `absent` a match to which nobody came.

    The games already played stand: those given, or else those of the walkover that this one
    corrects, or those on the pad or the live table. A dice table that still has two players gets
    no result, and plays on.
    """
    match, reason = lock(match), versions.checked_reason(reason)
    require_published(match.round)
    results.require_seen(match, replaces)
    sides = set(range(len(match.teams)))
    if not absent or not set(absent) <= sides:
        raise BadValue("nobody_absent", _("Say which of the match's teams did not come."))
    if attendance.can_play_without(match, absent):
        _require_no_result(match)
        attendance.play_on_without(match, absent, by, reason)
        return None

    discipline = discipline_of(match.tournament)
    finished = discipline.games_so_far(match, _stop_play(match))
    if match.result and match.result.absent:
        finished = match.result.games
    at_time = games is None or match.round.time_called
    played = discipline.booked_start(match, finished if games is None else games, at_time=at_time)
    result = versions.walkover(match, sides.difference(match.present).union(absent), played)
    result.reason = reason
    return results.decide(match, result, by)


@transaction.atomic
def record_arrival(match: Match, position: int, *, by: Actor) -> None:
    """A dice player who was marked as absent joins the game as it stands."""
    match = lock(match)
    _require_no_result(match)
    if position not in range(len(match.teams)):
        raise BadValue("not_in_match", _("Say which of the table’s players has come."))
    if (team := match.teams[position]).withdrawn:
        raise not_playing(team.number)
    attendance.welcome_back(match, position, by)


@transaction.atomic
def withdraw_team(team: Team, *, by: Actor) -> None:
    """It keeps its played results and is drawn no more.

    Its open matches are walkovers, unless two others are left at the table to play on.
    """
    team = lock(team)
    if team.withdrawn:
        return
    current = _current_number(team.tournament)
    team.withdrawn = True
    team.save()
    log(team, Action.WITHDRAWN, by)
    for match in Match.objects.published().filter(sides__team=team).order_by("round__number"):
        _give_up(match, by)
    ahead = team.sides.filter(round__number__gt=current)
    for side in ahead.select_related("round__bracket"):
        _leave_round_ahead(side, team, by)


@transaction.atomic
def reinstate_team(team: Team, *, by: Actor) -> None:
    """Undo a withdrawal, in the rounds that are not over yet."""
    team = lock(team)
    if not team.withdrawn:
        return
    current = _current_number(team.tournament)
    team.withdrawn = team.no_show = False
    team.save()
    log(team, Action.REINSTATED, by)
    for match in Match.objects.published().filter(sides__team=team).order_by("-round__number"):
        match = lock(match)
        is_over = match.round.number < current and not results.may_correct(match)
        if not match.has_entered_result and not (match.result and is_over):
            _take_back_in(match, team, by)
    ahead = team.tournament.rounds.filter(number__gt=current, bracket__entries__team=team)
    for round_ in ahead.exclude(sides__team=team).select_related("bracket"):
        if not round_.bracket.has_schedule and round_.number != team.sits_out:
            mending.put_back(round_, team, by)


@transaction.atomic
def reopen_match(match: Match, *, reason: str = "", by: Actor) -> None:
    """Set the match's result aside, as for one entered at the wrong table."""
    match = lock(match)
    if not match.standing_results:
        message = _("Table %(table)s has no result.") % {"table": match.table}
        raise WrongMoment("no_result", message)
    removed = match.result or match.standing_results[-1]
    match.results.update(state=Result.State.SUPERSEDED)
    versions.log_result(match, Action.RESULT_REMOVED, removed, by, versions.checked_reason(reason))
    follow_result(match, by)
    _seat_substitutes(match)
    cut_where_due([match])
    if match.live and removed.kind in (Result.Kind.WALKOVER, Result.Kind.NOBODY_CAME):
        live_tables().open(match, pads.progress(match))
    else:
        match.round.matches.filter(pk=match.pk).update(live=False)
    if any(team.withdrawn for team in match.teams):
        _give_up(match, by)


@transaction.atomic
def sit_out(team: Team, sits_out: bool = True, *, by: Actor) -> None:
    """Leave the team out of the next round that is drawn, or no longer."""
    team = lock(team)
    evening = Evening.of(team.tournament)
    bracket = evening.schedule.next_bracket
    if sits_out and (bracket is None or bracket.is_knockout):
        message = _("There is no round ahead that a team could sit out.")
        raise WrongMoment("cannot_sit_out", message)
    team.sits_out = len(evening.rounds) + 1 if sits_out else None
    team.save()
    log(team, Action.SITS_OUT if sits_out else Action.PLAYS_AFTER_ALL, by, round=team.sits_out)


@transaction.atomic
def substitute(team: Team, position: int, name: str, *, by: Actor) -> Player:
    """Someone else takes a player's seat, in every match still to be played, with a new link.

    Naming a player who had left the lineup brings them back.
    """
    team, name = lock(team), checked_name(name)
    old = team.players.filter(position=position).first()
    if old is None or not name:
        raise BadValue("bad_substitute", _("Say who leaves, and the name of who takes the seat."))
    new = team.players.filter(position=None, name=name).first() or Player(team=team, name=name)
    old.position, new.position = None, position
    old.save()
    new.save()
    old.links.update(revoked=True)
    Link.objects.create(tournament=team.tournament, player=new)

    entered = Result.objects.filter(state=Result.State.COUNTED, by_withdrawal=False)
    ahead = list(Match.objects.filter(seats__player=old).exclude(results__in=entered))
    Seat.objects.filter(match__in=ahead, player=old).update(player=new)
    for match in ahead:
        live_tables().reseat(match)
    log(team, Action.SUBSTITUTED, by, old=old.name, new=new.name)
    return new


def _current_number(tournament: Tournament) -> int:
    current = Evening.of(tournament).current
    return current.number if current else 0


def _seat_substitutes(match: Match) -> None:
    """Whoever has come into a team since the match ended takes the seat of one who has left."""
    for team in match.teams:
        seats = [seat for seat in match.seats.all() if seat.player.team_id == team.pk]
        vacated = [seat for seat in seats if seat.player not in team.lineup]
        seated = [seat.player for seat in seats]
        newcomers = [player for player in team.lineup if player not in seated]
        for seat, player in zip(vacated, newcomers, strict=True):
            seat.player = player
            seat.save()


def _require_no_result(match: Match) -> None:
    if match.standing_results:
        raise MatchEnded(match.table)


def _take_back_in(match: Match, team: Team, by: Actor) -> None:
    match = attendance.welcome_back(match, match.teams.index(team), by)
    if match.result is None:
        return
    if attendance.can_play_without(match, match.missing):
        reopen_match(match, by=by)
    else:
        versions.walk_over_withdrawn(match, match.result.games, by)
        follow_result(match, by)


def _stop_play(match: Match) -> Progress:
    """A live match's score is kept on the pad, in case it goes on."""
    live_tables().stop(match)
    return pads.progress(match)


def _give_up(match: Match, by: Actor) -> None:
    if not Match.objects.contains(match):  # A knockout has followed an earlier walkover.
        return
    match = lock(match)
    # A walkover won against a team that withdrew first is kept, unless its round is yet to come.
    if match.has_entered_result or (match.result and not _is_ahead(match)):
        return
    games_left = match.round.bracket.games_left
    if attendance.can_play_without(match, match.missing) and games_left(pads.progress(match).games):
        attendance.play_on_without(match, match.missing, by)
        return
    reached = _stop_play(match)
    games = discipline_of(match.tournament).games_so_far(match, reached)
    if games_left(reached.games):
        versions.walk_over_withdrawn(match, games, by)
        follow_result(match, by)
    else:
        winner = reached.winner
        results.enter_result(match, games, winner=winner, insist=True, time_called=True, by=by)


def _is_ahead(match: Match) -> bool:
    earlier = Match.objects.filter(
        round__tournament=match.tournament, round__number__lt=match.round.number
    )
    return earlier.without_result().exists()


def _leave_round_ahead(side: Side, team: Team, by: Actor) -> None:
    """A schedule stays as it is. Any match that is left becomes a walkover once it is published."""
    round_ = side.round
    if round_.bracket.has_schedule:
        return
    if side.match_id is None:
        side.delete()
    elif round_.is_draft:
        with suppress(WrongMoment):
            mending.take_out(round_, team, by=by)
