"""The teams of a match agree on another start."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.live_tables import live_tables
from tournament.models import Action, Link, Match, Team
from tournament.operations.online import letters
from tournament.operations.steps import lock, log
from tournament.reading.starts import Start
from tournament.reading.timetable import Timetable
from tournament.refusals import BadValue, WrongMoment
from tournament.time_zones import wall_clock, written


@transaction.atomic
def support_start(match: Match, moment: datetime, *, by: Link) -> None:
    """Propose this start or, if it is the one proposed, accept it. It holds once all teams have.

    So whoever accepts a proposal that has just been replaced makes a counter-proposal.
    """
    start, team = _open_start(match, by)
    match, arrangement, zone = start.match, start.arrangement, start.match.tournament.zone
    if not start.allows(moment):
        message = _("Choose a time still to come within the round: from %(start)s to %(end)s.")
        window = {"start": written(start.line.start, zone), "end": written(start.line.end, zone)}
        raise BadValue("outside_round", message % window)
    if moment == start.at:
        raise BadValue("same_start", _("The match starts then already. Choose another time."))
    is_new = moment != start.proposal
    if not is_new and team in start.supporters:
        return
    arrangement.supporters = [*(() if is_new else arrangement.supporters), team.pk]
    arrangement.proposed = moment
    others = [match.teams[side] for side in match.present]
    undecided = [other for other in others if other.pk not in arrangement.supporters]
    if not undecided:
        arrangement.agreed, arrangement.proposed, arrangement.supporters = moment, None, []
    elif is_new:
        letters.tell_of_proposal(start, team, undecided)
    arrangement.save()
    action = Action.START_PROPOSED if undecided else Action.START_AGREED
    log(match, action, by, start=wall_clock(moment, zone).isoformat())


@transaction.atomic
def drop_proposal(match: Match, moment: datetime, *, by: Link) -> None:
    """Any of the teams turns this proposal down or takes it back. The start stays as it is."""
    start, _team = _open_start(match, by)
    if start.proposal == moment:
        start.arrangement.proposed, start.arrangement.supporters = None, []
        start.arrangement.save()
        log(start.match, Action.PROPOSAL_DROPPED, by)


def _open_start(match: Match, by: Link) -> tuple[Start, Team]:
    match = lock(match)
    start, seat = Start.of(match, Timetable(match.tournament)), match.seat_of(by)
    if start is None or seat is None or seat.side not in match.present:
        raise WrongMoment("no_start", _("Only the players of an online match can move its start."))
    if match.standing_results or live_tables().progress([match.pk]):
        raise WrongMoment("match_begun", _("The match has begun, so its start cannot change."))
    return start, match.teams[seat.side]
