"""How a result's versions are written."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from rules_engine.games import GAMES
from tournament.models import Action, Actor, Match, Result
from tournament.models.results import REASON_LENGTH
from tournament.operations.steps import log
from tournament.refusals import BadValue
from tournament.typed_text import tidy


def append(match: Match, result: Result, by: Actor) -> Result:
    result.version = match.latest_version + 1
    result.sign_and_save(by)
    return result


def count(match: Match, result: Result) -> None:
    match.results.exclude(pk=result.pk).update(state=Result.State.SUPERSEDED)
    result.state = Result.State.COUNTED
    result.save()


def walkover(match: Match, absent: Collection[int], games: Sequence[Sequence[int]]) -> Result:
    """Not stored yet."""
    came = [side for side in range(len(match.teams)) if side not in absent]
    kind = Result.Kind.WALKOVER if came else Result.Kind.NOBODY_CAME
    winner = came[0] if came and GAMES[match.tournament.game].names_winner else None
    booked = [list(game) for game in games]
    return Result(match=match, kind=kind, games=booked, winner=winner, absent=sorted(absent))


def walk_over_withdrawn(match: Match, games: Sequence[Sequence[int]], by: Actor) -> None:
    result = walkover(match, match.missing, games)
    result.by_withdrawal = True
    count(match, append(match, result, by))
    log_result(match, Action.RESULT_ENTERED, result, by)


def log_result(match: Match, action: Action, result: Result, by: Actor, reason: str = "") -> None:
    """`match` is as it was locked, so its result is the one from before."""
    details = {"games": result.games, "kind": result.kind, "reason": reason}
    details["about"] = " – ".join(map(str, match.teams))
    details["absent"] = [str(match.teams[side]) for side in result.absent]
    if result.winner is not None:
        details["winner"] = str(match.teams[result.winner])
    if action == Action.RESULT_CORRECTED and (before := match.result):
        details["before"] = {"games": before.games, "kind": before.kind}
    log(match, action, by, **details)


def checked_reason(reason: str) -> str:
    if len(reason) > REASON_LENGTH:
        message = _("A reason can have %(limit)s characters.") % {"limit": REASON_LENGTH}
        raise BadValue("reason_too_long", message)
    return tidy(reason)
