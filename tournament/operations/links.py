from django.db import transaction
from django.utils.translation import gettext as _

from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Link, Match, Tournament
from tournament.operations.steps import lock, log
from tournament.operations.steps.sittings import issue_table_links
from tournament.refusals import WrongMoment


@transaction.atomic
def renew_link(link: Link, *, by: Actor) -> Link:
    """Revoke a link and its code, and issue new ones to the same holder.

    Whoever had the link could open its player's side events, so those get new links too.
    A side event is the younger tournament, so the locks are taken in the order of their ids.
    """
    link = lock(link, even_if_closed=True)
    if link.revoked:
        raise WrongMoment("link_revoked", _("That link has been replaced already."))
    link.revoked = True
    link.save()
    renewed = Link.objects.create(tournament=link.tournament, player=link.player, table=link.table)
    for match in Match.objects.open_to(link).filter(live=True).without_result():
        live_tables().reseat(match)
    log(link, Action.LINK_RENEWED, by, holder=str(link))
    for side_link in Link.objects.valid().filter(player__entered_from__links=link):
        renew_link(side_link, by=by)
    return renewed


@transaction.atomic
def prepare_tables(tournament: Tournament, count: int, *, by: Actor) -> None:
    """Give tables their links ahead of any draw, so that their numbers can be printed at home."""
    tournament = lock(tournament)
    issue_table_links(tournament, range(1, count + 1))
    log(tournament, Action.TABLES_PREPARED, by, count=count)
