"""Players join and leave tables of more than two, before play begins.

Seats follow from the order of a table's sides, so a table that changes is seated anew.
"""

from collections.abc import Sequence

from tournament.disciplines import discipline_of
from tournament.models import Actor, Match, Round, Team
from tournament.operations.steps import placing
from tournament.operations.steps.underway import begun_already, has_begun


def require_unplayed(match: Match) -> None:
    if has_begun(match) or any(result.games for result in match.standing_results):
        raise begun_already(match)


def still_there(match: Match) -> list[Team]:
    """Without those who are absent or have withdrawn: they miss a table that is seated anew."""
    gone = {*match.missing, *(match.result.absent if match.result else ())}
    return [team for side, team in enumerate(match.teams) if side not in gone]


def seat_anew(match: Match, teams: Sequence[Team], by: Actor) -> None:
    """The match keeps its id, its table and its way of playing."""
    placing.dissolve(match)
    placing.make_ready(placing.add_matches(match.round, {match.number: teams}, like=match), by)


def find_seat(round_: Round, team: Team, by: Actor) -> None:
    """At the smallest table that has not begun, which is split in two if it is full.

    If all have begun, the player misses the round.
    """
    unplayed = (m for m in round_.matches.in_full() if not (m.standing_results or has_begun(m)))
    waiting = [match for match in unplayed if still_there(match)]
    if not waiting:
        return
    match = min(waiting, key=lambda match: len(still_there(match)))
    teams = [*still_there(match), team]
    if len(teams) <= discipline_of(round_.tournament).table_size:
        seat_anew(match, teams, by)
        return
    # Whoever has this as their fixed table stays.
    *staying, one, other = sorted(teams, key=lambda each: each.fixed_table != match.table)
    seat_anew(match, staying, by)
    number = placing.free_number(round_, [one.fixed_table, other.fixed_table])
    new = placing.add_matches(round_, {number: [one, other]}, like=Match(live=match.live))
    placing.make_ready(new, by)
