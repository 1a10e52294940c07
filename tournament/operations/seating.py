"""Who sits where, and whether a table plays on paper or live."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from tournament import draws
from tournament.live_tables import Progress, live_tables
from tournament.models import Action, Actor, Match, Player, Round, Seat, Side, Team
from tournament.operations import pad
from tournament.operations.roles import cut_where_due
from tournament.operations.steps import lock, log
from tournament.refusals import BadValue, WrongMoment


def seat_teams(sides: Sequence[Side]) -> None:
    """A step of other operations: put each side's lineup on its empty seats."""
    Seat.objects.bulk_create(
        Seat(match=side.match, number=side.position + 2 * place, player=player)
        for side in sides
        if side.match and side.team
        for place, player in enumerate(side.team.lineup)
    )


@transaction.atomic
def swap_teams(round_: Round, first: Team, second: Team, *, by: Actor) -> None:
    """Two teams change places. Either may have had the bye."""
    round_ = lock(round_)
    sides = list(round_.sides.filter(team__in=[first, second]).select_related("team", "match"))
    if len(sides) != 2:
        raise BadValue("not_in_round", _("Choose two different teams of this round."))
    matches = round_.matches.filter(sides__in=sides).distinct()
    with _reseating(matches.in_full()):
        Side.objects.filter(pk=sides[0].pk).update(team=None)
        sides[0].team, sides[1].team = sides[1].team, sides[0].team
        for side in reversed(sides):
            side.save()
        Seat.objects.filter(match__round=round_, player__team__in=[first, second]).delete()
        seat_teams(sides)
        # Those who had cut for the roles are no longer the ones at the table.
        Match.objects.filter(pk__in=matches).update(dealer=None, scribe=None, cut=[])
    round_.notes = draws.current_notes(round_)
    round_.save()
    log(round_, Action.TEAMS_SWAPPED, by, first=str(first), second=str(second))


@transaction.atomic
def swap_seats(match: Match, first: Player, second: Player, *, by: Actor) -> None:
    """Two partners change seats. Their roles and the cards that they cut go with them."""
    match = lock(match)
    seats = [seat for seat in match.seats.all() if seat.player in (first, second)]
    if len(seats) != 2 or first.team_id != second.team_id:
        raise BadValue("not_partners", _("Only two partners can change seats with each other."))
    one, other = seats
    moved: dict[int | None, int] = {one.number: other.number, other.number: one.number}
    with _reseating([match]):
        match.seats.filter(pk__in=[one.pk, other.pk]).delete()
        Seat.objects.bulk_create(
            Seat(match=match, number=moved[seat.number], player=seat.player) for seat in seats
        )
        match.dealer = moved.get(match.dealer, match.dealer)
        match.scribe = moved.get(match.scribe, match.scribe)
        match.cut = [
            {moved.get(int(seat), int(seat)): card for seat, card in cards.items()}
            for cards in match.cut
        ]
        match.save()
    log(match, Action.SEATS_SWAPPED, by, first=first.name, second=second.name)


@contextmanager
def _reseating(matches: Iterable[Match]) -> Iterator[None]:
    """Refuses once play has begun. Afterwards a published match is ready to be played again."""
    published = [match for match in matches if match.round.is_published]
    for match in published:
        live_tables().stop(match)
        if match.results.all() or pad.has_begun(match) or live_tables().has_begun([match.pk]):
            message = _("Table %(table)s has begun to play, so its seats stay as they are.")
            raise WrongMoment("match_begun", message % {"table": match.table})
    yield
    reseated = list(Match.objects.filter(pk__in=[match.pk for match in published]).in_full())
    cut_where_due(reseated)
    for match in reseated:
        if match.live:
            live_tables().open(match, Progress(dealer=match.dealer or 0))


@transaction.atomic
def set_live(match: Match, live: bool, *, by: Actor) -> None:
    """Move a match between paper and the browser. In mid-game it keeps its score."""
    match = lock(match)
    if match.live == live:
        return
    if match.standing_results:
        message = _("Table %(table)s has a result already.") % {"table": match.table}
        raise WrongMoment("match_ended", message)
    match.live = live
    match.save()
    if match.round.is_published and live:
        cut_where_due([match])
        progress = pad.progress(match)
        if not match.round.bracket.games_left(progress.games):
            message = _("All games of table %(table)s are on the pad. Only the result is missing.")
            raise WrongMoment("match_ended", message % {"table": match.table})
        live_tables().open(match, progress)
    elif stopped_at := live_tables().stop(match):
        pad.carry_over(match, stopped_at)
    log(match, Action.SET_LIVE if live else Action.SET_PAPER, by)


@transaction.atomic
def set_all_live(round_: Round, live: bool, *, by: Actor) -> None:
    for match in lock(round_).matches.filter(live=not live, results=None):
        set_live(match, live, by=by)
