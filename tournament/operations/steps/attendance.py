"""A table of more than two plays on without those who are missing.

A side is marked as absent only while two others are left. Beyond that the match is a walkover,
whose result says who was missing, so that setting it aside leaves a table that can play.
"""

from collections.abc import Collection

from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Match
from tournament.operations.steps import lock, log
from tournament.operations.steps.cutting import cut_where_due


def can_play_without(match: Match, absent: Collection[int]) -> bool:
    return len(set(match.present).difference(absent)) > 1


def play_on_without(match: Match, absent: Collection[int], by: Actor, reason: str = "") -> Match:
    """Returns the match as it now is. If its scribe has left, the lot picks another."""
    leaving = [side for side in match.present if side in absent]
    if not leaving:
        return match
    match.sides.filter(position__in=leaving).update(absent=True)
    match = lock(match)
    cut_where_due([match])
    live_tables().reseat(match)
    names = " / ".join(str(match.teams[side]) for side in leaving)
    log(match, Action.PLAYS_ON_WITHOUT, by, players=names, reason=reason)
    return match


def welcome_back(match: Match, side: int, by: Actor) -> Match:
    """Returns the match as it now is."""
    if side in match.present:
        return match
    match.sides.filter(position=side).update(absent=False)
    match = lock(match)
    live_tables().reseat(match)
    log(match, Action.BACK_AT_TABLE, by, player=str(match.teams[side]))
    return match
