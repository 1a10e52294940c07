"""A step of other operations: a knockout's later rounds follow a changed result."""

from django.utils.translation import gettext as _

from tournament.models import Action, Actor, Match, Round
from tournament.operations import placing
from tournament.operations.steps import log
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
    tournament, field = round_.tournament, Field.of(round_.bracket)
    tree = knockouts.tree_of(round_.bracket, field)
    stale = {
        match.node: match
        for match in round_.matches.in_full()
        if {team.number for team in match.teams} != set(knockouts.opponents(tree[match.node]))
    }
    for match in stale.values():
        _dissolve(match)

    # A match that has only now become due joins its round, unless a later one has been drawn.
    is_latest = round_ == tournament.rounds.last()
    stored = set(Match.objects.filter(round__bracket=round_.bracket).values_list("node", flat=True))
    seated = set(round_.sides.exclude(match=None).values_list("team__number", flat=True))
    due = {
        key: pair
        for key, pairing in tree.items()
        if key in stale or (is_latest and key not in stored and pairing.node.round == round_.stage)
        if (pair := knockouts.opponents(pairing)) and seated.isdisjoint(pair)
    }
    teams = {team.number: team for team in tournament.teams.prefetch_related("players")}
    if is_latest:
        round_.sides.filter(match=None).delete()
    for key, pair in due.items():
        round_.sides.filter(team__number__in=pair).delete()
        table = placing.free_table(round_, [old.table for old in [stale.get(key)] if old])
        made = placing.add_matches(round_, {table: [teams[n] for n in pair]}, {table: key})
        round_.matches.filter(table=table).update(live=key in stale and stale[key].live)
        placing.make_ready(made, by)
        seated.update(pair)
    if is_latest:
        resting = (teams[n] for n in knockouts.still_in(tree, field) if n not in seated)
        placing.add_byes(round_, resting)

    if stale or due:
        log(round_, Action.TREE_FOLLOWED, by)
    if not round_.matches.exists():
        round_.delete()
        for later in tournament.rounds.filter(number__gt=round_.number):
            later.number -= 1
            later.save()


def _dissolve(match: Match) -> None:
    if match.has_entered_result or placing.has_begun(match):
        message = _("That would change who plays in “%(match)s” (%(teams)s), which has begun.")
        facts = {"match": match, "teams": " – ".join(map(str, match.teams))}
        raise WrongMoment("later_match_begun", message % facts)
    placing.dissolve(match)
