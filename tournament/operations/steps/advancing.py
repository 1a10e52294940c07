"""A knockout's later rounds follow a changed result."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from tournament.models import Action, Actor, Match, Round, Team
from tournament.operations.steps import log, placing
from tournament.operations.steps.underway import has_begun
from tournament.reading import knockouts
from tournament.reading.fields import Field
from tournament.refusals import WrongMoment


def follow_result(match: Match, by: Actor) -> None:
    """Refuses, naming the match, if one whose teams would change has begun."""
    bracket = match.round.bracket
    if bracket.is_knockout:
        for round_ in bracket.rounds.filter(number__gt=match.round.number):
            round_.refresh_from_db()
            _follow(round_, by)


def _follow(round_: Round, by: Actor) -> None:
    field = Field.of(round_.bracket)
    # By results alone: a match must not rest on a walkover that reinstating a team would undo.
    tree = knockouts.tree_of(round_.bracket, replace(field, withdrawn=frozenset()))
    stale = {
        match.node: match
        for match in round_.matches.in_full()
        if {team.number for team in match.teams} != set(knockouts.opponents(tree[match.node]))
    }
    for match in stale.values():
        _dissolve(match)

    # A match that has only now become due joins its round, unless a later one has been drawn.
    is_latest = round_ == round_.tournament.rounds.last()
    stored = set(Match.objects.filter(round__bracket=round_.bracket).values_list("node", flat=True))
    due = {
        key: pair
        for key, pairing in tree.items()
        if key in stale or (is_latest and key not in stored and pairing.node.round == round_.stage)
        if (pair := knockouts.opponents(pairing))
    }
    teams = {team.number: team for team in round_.tournament.teams.prefetch_related("players")}
    for key, pair in due.items():
        _seat(round_, key, [teams[number] for number in pair], stale.get(key), by)
    if is_latest:
        round_.byes().delete()
        seated = set(round_.sides.values_list("team__number", flat=True))
        resting = (teams[n] for n in knockouts.still_in(tree, field) if n not in seated)
        placing.add_byes(round_, resting)

    if stale or due:
        pairs = (" – ".join(str(teams[number]) for number in pair) for pair in due.values())
        log(round_, Action.TREE_FOLLOWED, by, about="; ".join(pairs))
    if not round_.matches.exists():
        _drop(round_)


def _seat(round_: Round, node: str, teams: Sequence[Team], old: Match | None, by: Actor) -> None:
    """One that replaces an old match keeps its id, its way of playing and, if free, its table."""
    round_.byes().filter(team__in=teams).delete()
    wishes = [*(team.fixed_table for team in teams), old.number if old else None]
    number = placing.free_number(round_, wishes)
    placing.make_ready(placing.add_matches(round_, {number: teams}, {number: node}, like=old), by)


def _drop(round_: Round) -> None:
    round_.delete()
    for later in round_.tournament.rounds.filter(number__gt=round_.number):
        later.number -= 1
        later.save()


def _dissolve(match: Match) -> None:
    if match.has_entered_result or has_begun(match):
        message = _("That would change who plays in “%(match)s” (%(teams)s), which has begun.")
        facts = {"match": match, "teams": " – ".join(map(str, match.teams))}
        raise WrongMoment("later_match_begun", message % facts)
    placing.dissolve(match)
