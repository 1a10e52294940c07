"""Who deals first and who writes: by the site's cut, by a cut at the table, or by choice."""

from collections.abc import Mapping, Sequence
from copy import copy

from django.db import transaction
from django.utils.translation import gettext as _

from rules_engine.contract import RuleError
from rules_engine.watten.opening_cut import OpeningCut, read_cut
from tournament.disciplines import discipline_of
from tournament.live_tables import Progress, live_tables
from tournament.models import Action, Actor, Link, Match, Round
from tournament.operations.steps import lock, log
from tournament.operations.steps.underway import has_begun
from tournament.refusals import BadValue, MatchIsLive, NotAllowed, WrongMoment


def cut_so_far(match: Match) -> OpeningCut | None:
    """What has been cut, if anything. After a tie it says who must cut again."""
    return read_cut(len(match.seats.all()), _cards_cut(match)) if match.cut else None


@transaction.atomic
def cut_by_site(match: Match, *, by: Actor) -> None:
    match = lock(match)
    cut = copy(match)
    discipline_of(match.tournament).cut_for_roles(cut)
    _assign(match, cut.dealer, cut.scribe, _cards_cut(cut), by)


@transaction.atomic
def leave_cut_to_table(match: Match, *, by: Actor) -> None:
    match = lock(match)
    _require_dealer(match)
    _require_paper(match)
    match.cut_at_table = True
    _assign(match, None, None, [], by)


@transaction.atomic
def enter_cut(match: Match, ranks: Mapping[int, str], *, by: Actor) -> None:
    """Book the cards cut at the table: everyone's, or after a tie those of the tied seats."""
    match = lock(match)
    _require_dealer(match)
    _require_paper(match)
    if match.dealer is not None and isinstance(by, Link):
        raise WrongMoment("roles_settled", _("Someone has just settled dealer and scribe."))
    earlier = _cards_cut(match) if match.dealer is None else []
    try:
        cut = read_cut(len(match.seats.all()), [*earlier, dict(ranks)])
    except RuleError:
        raise BadValue("bad_cut", _("Choose a card for each player who had to cut.")) from None
    match.cut_at_table = True
    dealer, scribe = (None, None) if cut.again else (cut.dealer, cut.scribe)
    _assign(match, dealer, scribe, cut.rounds, by)


@transaction.atomic
def pick_roles(match: Match, *, dealer: int | None = None, scribe: int, by: Actor) -> None:
    """At dice there is just a scribe."""
    match = lock(match)
    seats = {seat.number for seat in match.seats.all() if seat.side in match.present}
    if dealer is None and not discipline_of(match.tournament).has_dealer:
        if scribe not in seats:
            raise BadValue("bad_roles", _("The scribe must be one of the players at the table."))
    else:
        _require_dealer(match)
        if dealer == scribe or not {dealer, scribe} <= seats:
            raise BadValue("bad_roles", _("Dealer and scribe must be two different players."))
    _assign(match, dealer, scribe, [], by)


@transaction.atomic
def take_pad(match: Match, *, by: Link) -> None:
    """A player becomes the scribe."""
    match = lock(match)
    _require_paper(match)
    seat = match.seat_of(by)
    if seat is None:
        raise NotAllowed("not_seated", _("Only a player of this table can take the pad."))
    _assign(match, match.dealer, seat.number, match.cut, by)


@transaction.atomic
def correct_dealer(match: Match, dealer: int, *, by: Actor) -> None:
    match = lock(match)
    _require_dealer(match)
    _require_paper(match)
    if dealer not in {seat.number for seat in match.seats.all()}:
        raise BadValue("bad_roles", _("The dealer must be one of the table's players."))
    _assign(match, dealer, match.scribe, [], by)


@transaction.atomic
def cut_all_by_site(round_: Round, *, by: Actor) -> None:
    for match in _not_begun(lock(round_)):
        cut_by_site(match, by=by)


@transaction.atomic
def leave_all_cuts_to_tables(round_: Round, *, by: Actor) -> None:
    for match in _not_begun(lock(round_)):
        if not match.live:
            leave_cut_to_table(match, by=by)


@transaction.atomic
def pick_all_roles(round_: Round, *, dealer: int | None = None, scribe: int, by: Actor) -> None:
    for match in _not_begun(lock(round_)):
        pick_roles(match, dealer=dealer, scribe=scribe, by=by)


def _assign(
    match: Match,
    dealer: int | None,
    scribe: int | None,
    cut: Sequence[Mapping[int, str]],
    by: Actor,
) -> None:
    if match.live and dealer is not None and dealer != match.dealer:
        _deal_live_from(match, dealer)
    match.set_roles(dealer, scribe, cut)
    match.save()
    if not discipline_of(match.tournament).has_dealer:
        log(match, Action.SCRIBE_SET, by, scribe=match.scribe_name)
    elif dealer is None or scribe is None:
        log(match, Action.ROLES_OPEN, by)
    else:
        log(match, Action.ROLES_SET, by, dealer=match.dealer_name, scribe=match.scribe_name)


def _deal_live_from(match: Match, dealer: int) -> None:
    stopped_at = live_tables().stop(match)
    if has_begun(match):
        message = _("Table %(table)s has begun to play, so its dealer stays.")
        raise WrongMoment("match_begun", message % {"table": match.table})
    if stopped_at:
        live_tables().open(match, Progress(dealer=dealer))


def _not_begun(round_: Round) -> list[Match]:
    matches = round_.matches.prefetch_related("results")
    return [match for match in matches if not (match.standing_results or has_begun(match))]


def _require_dealer(match: Match) -> None:
    if not discipline_of(match.tournament).has_dealer:
        raise BadValue("no_dealer", _("At dice nobody cuts or deals. Choose just the scribe."))


def _require_paper(match: Match) -> None:
    if match.live:
        raise MatchIsLive(match.table)


def _cards_cut(match: Match) -> list[dict[int, str]]:
    return [{int(seat): card for seat, card in cards.items()} for cards in match.cut]
