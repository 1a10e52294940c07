"""Writing on the scribe's pad.

A line is not logged, as that would refresh every screen in the hall at each tap. The lines are
signed, and so are a history of their own.
"""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.disciplines import watten_scores
from tournament.live_tables import Progress
from tournament.models import Actor, Link, Match, PadLine, Result
from tournament.operations import results, roles
from tournament.operations.steps import lock
from tournament.pad.lines import LINES_PER_MATCH, Line, read_lines
from tournament.pad.watten.pad import WattenPad
from tournament.reading.pads import is_written_on, lines_of, may_write, pad_of
from tournament.refusals import BadValue, NotAllowed, WrongMoment


def carry_over(match: Match, progress: Progress) -> None:
    """A step of other operations: the pad goes on from here, whatever it held before."""
    if progress.games or any(progress.score) or is_written_on(match):
        _store(match, _new("carry", **pad_of(match).carried(progress)), by=None)


@transaction.atomic
def write_lines(match: Match, sent: object, *, by: Link) -> None:
    """Add what a phone has sent, all of it or none. A line sent again is written once."""
    received = read_lines(sent, pad_of(match).shapes)
    match = _lock_pad(match, by)
    pad, lines = pad_of(match), lines_of(match)
    for line, after in received:
        if any(written["id"] == line["id"] for written in lines):
            continue
        if line["type"] != "dealer":
            _require_writer(match, by)
            _require_seen(lines, after)
        else:
            _require_known(lines, after)
        pad.judge(line, lines)
        _append(match, lines, line, by)


@transaction.atomic
def write_scores(
    match: Match, games: Sequence[Sequence[int]], *, after: str, closing: bool = False, by: Link
) -> Result | None:
    """Save finished games of Watten as two numbers each. Once all are there, enter the result.

    `after` is the id of the last line that the sender has seen. Once time is called, they are
    all there if the sender is `closing` the match, or if one stops short of the target.
    """
    match = _lock_pad(match, by)
    _require_writer(match, by)
    pad, lines = WattenPad(match), lines_of(match)
    setup, sheet = pad.setup, pad.sheet(lines)
    rules = setup.rules
    is_short = [max(score, default=0) < rules.target for score in games]
    closing = setup.time_called and bool(games) and (closing or any(is_short))
    if closing:
        booked = watten_scores.booked_at_time(games, match.round.bracket, rules)
    else:
        booked = [
            watten_scores.booked_game(score, n, rules) for n, score in enumerate(games, start=1)
        ]
    # A short game goes into the result alone: on the pad it could not be played on.
    changes = [
        _new("score", game=number, score=score)
        for number, (score, game) in enumerate(zip(booked, sheet.games, strict=False))
        if score != game.final and not is_short[number]
    ] + [
        _new("score", game=number, score=None)
        for number in range(len(booked), len(sheet.scores))
        if sheet.games[number].typed
    ]
    if changes:
        _require_seen(lines, after)
    elif not booked:
        raise BadValue("no_games", _("Enter both numbers of a game that has ended."))
    for line in changes:
        _append(match, lines, line, by)
    # A result can only be corrected as a whole, and entering it says what is missing.
    if setup.games_left(booked) and not (closing or match.standing_results):
        return None
    return results.enter_result(match, games, by=by)


@transaction.atomic
def write_outcome(
    match: Match, games: Sequence[Sequence[int]], *, winner: int | None, by: Link
) -> Result:
    """Enter a whole result as it was typed, whatever the lines on the pad say."""
    match = _lock_pad(match, by)
    _require_writer(match, by)
    return results.enter_result(match, games, winner=winner, by=by)


@transaction.atomic
def send_result(match: Match, *, after: str, by: Link) -> Result:
    """Enter what the pad adds up to."""
    match = _lock_pad(match, by)
    _require_writer(match, by)
    lines = lines_of(match)
    _require_seen(lines, after)
    pad = pad_of(match)
    pad.require_complete(lines)
    reached = pad.progress(lines)
    return results.enter_result(match, reached.games, winner=reached.winner, by=by)


@transaction.atomic
def name_dealer(match: Match, seat: int, *, by: Link) -> None:
    """Anyone at the table says who deals next."""
    match = _lock_pad(match, by)
    if is_written_on(match):
        write_lines(match, [_new("dealer", seat=seat, after="")], by=by)
    elif seat != match.dealer:
        roles.correct_dealer(match, seat, by=by)


@transaction.atomic
def take_over(match: Match, *, by: Link) -> None:
    roles.take_pad(_lock_pad(match, by), by=by)


def _lock_pad(match: Match, by: Link) -> Match:
    match = lock(match)
    results.require_at_table(match, by)
    results.require_correctable(match)
    return match


def _require_writer(match: Match, by: Link) -> None:
    if not may_write(match, by):
        message = _("%(scribe)s has the pad now.") % {"scribe": match.scribe_name}
        raise NotAllowed("not_scribe", message)


def _require_seen(lines: Sequence[Line], after: str) -> None:
    """Two phones that each wrote the same hand down must not make two hands of it."""
    _require_known(lines, after)
    ids = ["", *(line["id"] for line in lines)]
    if any(line["type"] != "dealer" for line in lines[ids.index(after) :]):
        message = _("Someone else has written on the pad in the meantime.")
        raise WrongMoment("pad_changed", message)


def _require_known(lines: Sequence[Line], after: str) -> None:
    """No line is ever removed, so one that a phone has seen can go only with a restore."""
    if after and all(line["id"] != after for line in lines):
        message = _("The site was set back to an earlier state. Check the score, and send again.")
        raise WrongMoment("pad_set_back", message)


def _append(match: Match, lines: list[Line], line: Line, by: Link) -> None:
    if len(lines) >= LINES_PER_MATCH:
        message = _("The pad is full at %(limit)s lines. Please tell the organizer the result.")
        raise BadValue("pad_full", message % {"limit": LINES_PER_MATCH})
    _store(match, line, by)
    lines.append(line)


def _new(kind: str, **fields: object) -> Line:
    return {"id": secrets.token_urlsafe(12), "type": kind, **fields}


def _store(match: Match, line: Line, by: Actor) -> None:
    content = {key: value for key, value in line.items() if key != "id"}
    PadLine(match=match, uid=line["id"], content=content).sign_and_save(by)
