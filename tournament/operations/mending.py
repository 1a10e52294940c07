"""Changing who plays whom in a round that has been drawn."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max, Q
from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Entry, Match, Result, Round, Seat, Side, Team
from tournament.operations.steps import lock, log, placing, regrouping, sittings
from tournament.operations.steps.underway import begun_already, has_begun
from tournament.reading import draws
from tournament.reading.typed_draws import different_groups, not_playing
from tournament.refusals import BadValue, NoByes, WrongMoment


@transaction.atomic
def swap_teams(
    round_: Round, first: Team, second: Team, *, keep_scores: bool = False, by: Actor
) -> None:
    """Two teams change places. Either may have had the bye.

    With `keep_scores` it records who really played whom: what was written stays with each table.
    """
    round_ = lock(round_)
    sides = list(round_.sides.filter(team__in=[first, second]).select_related("team", "match"))
    if len(sides) != 2:
        raise not_two_teams()
    matches = list(round_.matches.filter(sides__in=sides).distinct().in_full())
    begun = [match for match in matches if match.has_entered_result or has_begun(match)]
    if begun and not keep_scores:
        raise begun_already(begun[0])
    _swap_seeds(round_, first, second)

    # Out of the way first, as no team can be in a round twice. Saving puts the row back.
    Side.objects.filter(pk=sides[0].pk).delete()
    sides[0].team, sides[1].team = sides[1].team, sides[0].team
    for side in reversed(sides):
        side.save()
    Seat.objects.filter(match__round=round_, player__team__in=[first, second]).delete()
    placing.seat_teams(sides)
    if not keep_scores:
        swapped_out = round_.byes().filter(team__in=[first, second])
        swapped_out.filter(Q(team__withdrawn=True) | Q(team__stand_in=True)).delete()
    for match in matches:
        if match in begun:
            live_tables().reseat(match)
        else:
            live_tables().stop(match)
            match.results.update(state=Result.State.SUPERSEDED)
            match.sides.filter(team__in=[first, second]).update(absent=False)
            # Those who had cut for the roles are no longer the ones at the table.
            round_.matches.filter(pk=match.pk).update(dealer=None, scribe=None, cut=[])
    log(round_, Action.TEAMS_SWAPPED, by, first=str(first), second=str(second))
    placing.make_ready((match for match in matches if match not in begun), by)
    _edited(round_)


@transaction.atomic
def pair_teams(round_: Round, first: Team, second: Team, *, by: Actor) -> Match:
    """A new match: a late team against the bye, or two teams whose opponents did not come.

    Whoever either was to play misses the round. At dice they play on, or get another seat.
    """
    round_ = lock(round_)
    first, second = lock(first), lock(second)
    if first == second:
        raise not_two_teams()
    _require_no_tree(round_)
    if _enter(round_, first) != _enter(round_, second):
        raise different_groups(first.number, second.number)
    left = [match for team in (first, second) if (match := _leave(round_, team, by))]
    wishes = [first.fixed_table, second.fixed_table, *(match.number for match in left)]
    number = placing.free_number(round_, wishes)
    (match,) = placing.add_matches(round_, {number: [first, second]})
    log(match, Action.PAIRED, by, first=str(first), second=str(second))
    placing.make_ready([match], by)
    if not discipline_of(round_.tournament).has_byes:
        _place_those_left(round_, left, [first, second], by)
    _edited(round_)
    return match


@transaction.atomic
def seat_at_table(round_: Round, team: Team, table: int, sitting: int = 1, *, by: Actor) -> None:
    """A dice player, late or from another table, joins one that has room and has not begun."""
    round_, team = lock(round_), lock(team)
    _require_no_tree(round_)
    _enter(round_, team)
    match = round_.matches.filter(table=table, sitting=sitting).in_full().first()
    if match is None:
        raise no_such_table(table)
    regrouping.require_unplayed(match)
    teams = [*(other for other in regrouping.still_there(match) if other != team), team]
    if not 1 < len(teams) <= discipline_of(round_.tournament).table_size:
        message = _("Table %(table)s is full, or has nobody to play. Choose another table.")
        raise BadValue("no_room", message % {"table": table})
    left = None if team in match.teams else _leave(round_, team, by)
    regrouping.seat_anew(match, teams, by)
    log(match, Action.SEATED, by, player=str(team))
    _place_those_left(round_, [left] if left else [], [team], by)
    _edited(round_)


@transaction.atomic
def give_bye(round_: Round, team: Team, *, by: Actor) -> None:
    """Whoever the team was to play misses the round."""
    round_, team = lock(round_), lock(team)
    if not discipline_of(round_.tournament).has_byes:
        raise NoByes
    _require_no_tree(round_)
    _enter(round_, team)
    _leave(round_, team, by)
    placing.add_byes(round_, [team])
    log(round_, Action.BYE_GIVEN, by, team=str(team))
    _edited(round_)


@transaction.atomic
def take_out(round_: Round, team: Team, *, by: Actor) -> None:
    """The team misses the round. Its opponent plays whoever has the bye, or gets one.

    A dice table plays on, and a player who is left alone gets another seat.
    """
    round_ = lock(round_)
    _require_no_tree(round_)
    if not round_.sides.filter(team=team).exists():
        raise BadValue("not_in_round", _("%(team)s is not in this round.") % {"team": team})
    left = _leave(round_, team, by)
    log(round_, Action.TAKEN_OUT, by, team=str(team))
    _place_those_left(round_, [left] if left else [], [team], by)
    _edited(round_)


def put_back(round_: Round, team: Team, by: Actor) -> None:
    """A step of other operations: the team gets a seat, an opponent with the bye, or a bye."""
    _find_place_for(round_, team, by)
    _edited(round_)


def not_two_teams() -> BadValue:
    return BadValue("not_in_round", _("Choose two different teams of this round."))


def no_such_table(table: int) -> BadValue:
    return BadValue("no_such_table", _("This round has no table %(table)s.") % {"table": table})


def _place_those_left(
    round_: Round, matches: Sequence[Match], leaving: Sequence[Team], by: Actor
) -> None:
    """`matches` are as they were before these teams left them."""
    has_byes = discipline_of(round_.tournament).has_byes
    for match in matches:
        for team in match.teams if has_byes else regrouping.still_there(match):
            if not (team in leaving or team.withdrawn or round_.sides.filter(team=team).exists()):
                _find_place_for(round_, team, by)


def _find_place_for(round_: Round, team: Team, by: Actor) -> None:
    if not discipline_of(round_.tournament).has_byes:
        regrouping.find_seat(round_, team, by)
        return
    resting = round_.byes().filter(team__withdrawn=False).first()
    if resting and not round_.bracket.has_schedule:
        pair_teams(round_, team, resting.team, by=by)
    elif not team.stand_in:
        placing.add_byes(round_, [team])


def _leave(round_: Round, team: Team, by: Actor) -> Match | None:
    """Take the team out of its bye or its unplayed match, which goes unless two are left in it."""
    round_.sides.filter(team=team, match=None).delete()
    match = round_.matches.filter(sides__team=team).in_full().first()
    if match:
        regrouping.require_unplayed(match)
        others = [other for other in regrouping.still_there(match) if other != team]
        if len(others) > 1:
            regrouping.seat_anew(match, others, by)
        else:
            placing.dissolve(match)
    return match


def _enter(round_: Round, team: Team) -> int:
    """Make sure that the team may play in the round, and return its group."""
    bracket = round_.bracket
    entry = bracket.entries.filter(team=team).first()
    joins = not bracket.has_schedule if team.stand_in else bracket.takes_late_teams
    if team.withdrawn or len(team.lineup) < round_.tournament.team_size or not (entry or joins):
        raise not_playing(team.number)
    if entry is None and not team.stand_in:
        seed = bracket.entries.aggregate(last=Max("seed", default=0))["last"] + 1
        Entry.objects.create(bracket=bracket, team=team, seed=seed)
    return entry.group if entry else 0


def _swap_seeds(round_: Round, first: Team, second: Team) -> None:
    """A schedule follows from the seeds, so in its only round so far the two trade those too."""
    bracket = round_.bracket
    if not bracket.has_schedule:
        return
    one, other = bracket.entries.filter(team__in=[first, second])
    if not bracket.rounds.exclude(pk=round_.pk).exists():
        one.seed, one.group, other.seed, other.group = other.seed, other.group, one.seed, one.group
        Entry.objects.bulk_update([one, other], ["seed", "group"])
    elif bracket.is_knockout:
        _require_no_tree(round_)
    elif one.group != other.group:
        raise different_groups(first.number, second.number)


def _require_no_tree(round_: Round) -> None:
    if round_.bracket.is_knockout:
        message = _(
            "In a knockout the tree says who meets whom. Only its first round can be swapped."
        )
        raise WrongMoment("tree_decides", message)


def _edited(round_: Round) -> None:
    if not round_.matches.exists():
        message = _("That would leave round %(round)s without a match. Take it back instead.")
        raise WrongMoment("empty_round", message % {"round": round_.number})
    Round.objects.filter(pk=round_.pk).update(edited=True)
    sittings.arrange(round_)
    for affected in round_.bracket.rounds.filter(number__gte=round_.number):
        affected.notes = draws.current_notes(affected)
        affected.save(update_fields=["notes"])
