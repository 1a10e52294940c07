"""Within one match: which partner sits where, and whether it is played on paper or live."""

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Match, Player, Round, Seat
from tournament.operations.steps import lock, log, placing, sittings
from tournament.operations.steps.cutting import cut_where_due
from tournament.operations.steps.underway import begun_already, has_begun
from tournament.reading import pads
from tournament.refusals import BadValue, MatchEnded, WrongMoment


@transaction.atomic
def swap_seats(match: Match, first: Player, second: Player, *, by: Actor) -> None:
    """Two partners change seats. Their roles and the cards that they cut go with them."""
    match = lock(match)
    seats = [seat for seat in match.seats.all() if seat.player in (first, second)]
    if len(seats) != 2 or first.team_id != second.team_id:
        raise BadValue("not_partners", _("Only two partners can change seats with each other."))
    one, other = seats
    moved: dict[int | None, int] = {one.number: other.number, other.number: one.number}
    if match.has_entered_result or has_begun(match):
        raise begun_already(match)
    live_tables().stop(match)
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
    placing.make_ready([match], by)
    log(match, Action.SEATS_SWAPPED, by, first=first.name, second=second.name)


@transaction.atomic
def set_live(match: Match, live: bool, *, by: Actor) -> None:
    """Move a match between paper and the browser. In mid-game it keeps its score."""
    match = lock(match)
    if match.live == live:
        return
    if match.standing_results:
        raise MatchEnded(match.table)
    match.live = live
    if match.tournament.table_count:
        if not live and not match.tournament.has_table(match.table):
            match.table = 0
        sittings.arrange(match.round, [match])
    match.save()
    if match.round.is_published and live:
        cut_where_due([match])
        progress = pads.progress(match)
        if not match.round.bracket.games_left(progress.games):
            message = _("All games of table %(table)s are on the pad. Only the result is missing.")
            raise WrongMoment("match_ended", message % {"table": match.table})
        live_tables().open(match, progress)
    else:
        live_tables().stop(match)
    log(match, Action.SET_LIVE if live else Action.SET_PAPER, by)


@transaction.atomic
def set_all_live(round_: Round, live: bool, *, by: Actor) -> None:
    for match in lock(round_).matches.filter(live=not live).in_full():
        if not match.standing_results:
            set_live(match, live, by=by)
