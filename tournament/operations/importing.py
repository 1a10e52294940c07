"""A tournament from another site's export."""

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.exchange.exports import read_export
from tournament.exchange.exports.faults import tried
from tournament.exchange.exports.rehearsal import rehearse
from tournament.exchange.exports.rows import Rows
from tournament.live_tables import live_tables
from tournament.models import Account, Action, Actor, Match, Tournament
from tournament.operations.steps import check_fields, log
from tournament.operations.steps.sittings import issue_table_links
from tournament.operations.tournaments import store_settings
from tournament.reading import pads
from tournament.refusals import BadValue
from tournament.slugs import free_slug


class SlugTaken(BadValue):
    def __init__(self, slug: str, *, is_the_files: bool) -> None:
        self.free = free_slug(slug)
        if is_the_files:
            message = _(
                "This tournament is probably here already: there is one with its short name"
                " “%(slug)s”. To import it all the same, give it another, such as “%(free)s”."
            )
        else:
            message = _("Another tournament has the short name “%(slug)s”. “%(free)s” is free.")
        super().__init__("slug_taken", message % {"slug": slug, "free": self.free})


def import_tournament(data: bytes, *, slug: str = "", by: Actor) -> Tournament:
    """All of it or nothing. Nobody gets a right by it, but an account that imports organizes it.

    The file is read and its games are replayed before the transaction begins, since on SQLite that
    holds up every move.
    """
    export = read_export(data)
    if slug:
        check_fields(Tournament(name="…", slug=slug))
    slug = slug or export.tournament.slug
    _require_free(slug, export.tournament.slug)
    rows = Rows(export)
    tournament = rows.tournament
    tournament.slug = slug
    with transaction.atomic():
        try:
            with tried("tournament"):
                store_settings(tournament)
        except BadValue:
            _require_free(slug, export.tournament.slug)  # Someone may have taken it meanwhile.
            raise
        rows.store()
        rehearse(tournament)
        _make_ready(tournament)
        if isinstance(by, Account):
            tournament.organizers.add(by)
        log(tournament, Action.IMPORTED, by)
    return tournament


def _require_free(slug: str, in_file: str) -> None:
    if Tournament.objects.filter(slug=slug).exists():
        raise SlugTaken(slug, is_the_files=slug == in_file)


def _make_ready(tournament: Tournament) -> None:
    """A live match that was running goes on at a new table, from the score on its pad."""
    matches = Match.objects.filter(round__tournament=tournament)
    tables = matches.values_list("table", flat=True)
    issue_table_links(tournament, filter(tournament.has_table, tables))
    for match in matches.published().filter(live=True).without_result().in_full():
        progress = pads.progress(match)
        if match.standing_results or not match.round.bracket.games_left(progress.games):
            matches.filter(pk=match.pk).update(live=False)  # Nothing is left to play.
            continue
        live_tables().open(match, progress)
        # Or the site would award walkovers against players who have no link yet.
        if tournament.online:
            live_tables().pause(match, True)
