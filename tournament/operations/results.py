"""A match's result. Paper and live tables both end here."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Link, Match, Reply, Result
from tournament.operations.steps import lock, require_published, versions
from tournament.operations.steps.advancing import follow_result
from tournament.refusals import MatchIsLive, NotAllowed, WrongMoment


@transaction.atomic
def enter_result(
    match: Match,
    games: Sequence[Sequence[int]],
    *,
    winner: int | None = None,
    by: Actor,
    replaces: int | None = None,
    reason: str = "",
    insist: bool = False,
    time_called: bool = False,
) -> Result:
    """Enter or correct a match's games, and return the version that now says so.

    From the desk or a live table it counts at once. From a paper table it may have to wait, and
    it never replaces what someone else has entered. `replaces` is the latest version that the
    sender has seen, or 0 for none. Once time is called in the round, or with `time_called` for
    this match alone, it may end early. At dice the one game holds the rounds won, and `winner` is
    the position of who took the table.
    """
    match = lock(match)
    require_published(match.round)
    from_table = isinstance(by, Link)
    reason = versions.checked_reason(reason)
    result = discipline_of(match.tournament).result(
        match,
        games,
        winner,
        insist=insist and not from_table,
        at_time=match.round.time_called or (time_called and not from_table),
    )
    result.reason = reason
    if isinstance(by, Link):
        return _report(match, result, by)
    require_seen(match, replaces)
    return decide(match, result, by)


@transaction.atomic
def confirm_result(match: Match, version: int, *, by: Actor) -> None:
    """A team agrees to a version, or the desk settles on it."""
    match = lock(match)
    result = _standing_version(match, version)
    if isinstance(by, Link):
        _agree(match, result, by)
    elif match.status != Match.Status.DONE:
        # A version of the desk's own: no dispute clings to it, and no scribe can correct it.
        upheld = Result(match=match, by_withdrawal=result.by_withdrawal, **result.content)
        _count(match, versions.append(match, upheld, by), by)
        versions.log_result(match, Action.RESULT_CONFIRMED, result, by)


@transaction.atomic
def dispute_result(match: Match, version: int, *, reason: str = "", by: Link) -> None:
    match = lock(match)
    result = _standing_version(match, version)
    reason = versions.checked_reason(reason)
    _reply(match, result, by, agrees=False, reason=reason)
    versions.log_result(match, Action.RESULT_DISPUTED, result, by, reason)


def may_correct(match: Match) -> bool:
    """Whether the table may still change its result: until the next round begins."""
    if not match.standing_results:
        return True
    first_entered = min(result.created_at for result in match.results.all())
    later = match.tournament.rounds.filter(number__gt=match.round.number)
    begun = Q(published_at__gt=first_entered) | Q(
        matches__results__by_withdrawal=False,
        matches__results__state__in=Result.STANDING,
    )
    return not later.filter(begun).exists()


def is_uncontested(match: Match, by: Link) -> bool:
    """Whether another result from this link would replace the last, and not be a conflict."""
    return all(_is_theirs_alone(result, by) for result in match.standing_results)


def require_correctable(match: Match) -> None:
    if not may_correct(match):
        raise WrongMoment("too_late", _("The next round has begun. Please tell the organizer."))


def require_at_table(match: Match, link: Link) -> None:
    """Only the link of a paper table, or of one of its players, writes its score."""
    if not Match.objects.open_to(link).contains(match):
        raise NotAllowed("not_seated", _("This link is not for this table."))
    if match.live:
        raise MatchIsLive(match.table)


def decide(match: Match, result: Result, by: Actor) -> Result:
    """A step of other operations: the desk's or a live table's word counts at once."""
    counted = match.result
    if counted and counted.says_the_same_as(result) and match.status == Match.Status.DONE:
        return counted
    if match.live:
        live_tables().stop(match)
    _count(match, versions.append(match, result, by), by)
    action = Action.RESULT_CORRECTED if counted else Action.RESULT_ENTERED
    versions.log_result(match, action, result, by, result.reason)
    return result


def _report(match: Match, result: Result, by: Link) -> Result:
    require_at_table(match, by)
    standing = match.standing_results
    if same := next((other for other in standing if other.says_the_same_as(result)), None):
        if by.player_id:
            _agree(match, same, by)
        return same
    require_correctable(match)

    uncontested = is_uncontested(match, by)
    counted = match.result
    match.results.filter(by_link=by, state=Result.State.PENDING).update(
        state=Result.State.SUPERSEDED
    )
    versions.append(match, result, by)
    if by.player_id:
        _reply(match, result, by, agrees=True)
    if uncontested and not match.tournament.needs_confirmation:
        _count(match, result, by)
        action = Action.RESULT_CORRECTED if counted else Action.RESULT_ENTERED
    else:
        action = Action.RESULT_REPORTED
    versions.log_result(match, action, result, by, result.reason)
    return result


def _is_theirs_alone(result: Result, by: Link) -> bool:
    """A scribe corrects their own entry, but not once the opponents have disputed or agreed."""
    seat = result.match.seat_of(by)
    own_side = seat.side if seat else None
    replies = result.replies.all()
    return result.by_link == by and all(r.agrees and r.side == own_side for r in replies)


def _agree(match: Match, result: Result, by: Link) -> None:
    """Once every team has agreed to a version, it counts, and any rival is dropped."""
    if not _reply(match, result, by, agrees=True):
        return
    agreed = Reply.objects.filter(result=result, agrees=True).values_list("side", flat=True)
    everyone = set(match.present) <= set(agreed)
    overruled = match.result and match.result != result and match.result.by_link is None
    if everyone and not overruled and (result.counts or not match.result or may_correct(match)):
        _count(match, result, by)
    versions.log_result(match, Action.RESULT_CONFIRMED, result, by)


def _reply(match: Match, result: Result, by: Link, *, agrees: bool, reason: str = "") -> bool:
    """Set what the player's side says to this version. False if it said just that before."""
    seat = match.seat_of(by)
    if seat is None:
        raise NotAllowed("not_seated", _("Only a player of this table can confirm or dispute."))
    earlier = Reply.objects.filter(result=result, side=seat.side)
    if earlier.filter(agrees=agrees, reason=reason).exists():
        return False
    earlier.delete()
    Reply(result=result, side=seat.side, agrees=agrees, reason=reason).sign_and_save(by)
    return True


def _count(match: Match, result: Result, by: Actor) -> None:
    versions.count(match, result)
    follow_result(match, by)


def _standing_version(match: Match, version: int) -> Result:
    for result in match.standing_results:
        if result.version == version:
            return result
    raise _changed(match)


def require_seen(match: Match, version: int | None) -> None:
    if version is not None and version != match.latest_version:
        raise _changed(match)


def _changed(match: Match) -> WrongMoment:
    message = _("Someone has just changed the result of table %(table)s. Have another look.")
    return WrongMoment("result_changed", message % {"table": match.table})
