"""The cards that hand each player, and each table, its private link."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.admin.pages import account, show
from tournament.models import Address, Tournament
from tournament.operations.addresses import note_codes
from tournament.operations.links import renew_link
from tournament.reading.reach import is_this_machine_only
from tournament.views.links import site_url
from tournament.views.refusing import refusal_as_message

# Each QR code takes some milliseconds. The cards' PDF has them all.
CARDS_A_PAGE = 40


@require_safe
def cards(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    by_team = F("player__team__number").asc(nulls_last=True)
    links = tournament.links.valid().order_by(by_team, "player__position", "table")
    page = Paginator(links, CARDS_A_PAGE).get_page(request.GET.get("page"))
    if page:
        note_codes(tournament, Address.Use.LINKS, site_url(request), by=account(request))
    return show(
        request,
        tournament,
        "links.html",
        page=page,
        player_links=[link for link in page if link.player],
        table_links=[link for link in page if not link.player],
        site_url=site_url(request),
        out_of_reach=is_out_of_reach(request),
    )


def is_out_of_reach(request: HttpRequest) -> bool:
    """Whether links handed out now would open on no phone."""
    return is_this_machine_only(site_url(request))


def renew(request: HttpRequest, tournament: Tournament, link_id: int) -> HttpResponse:
    link = get_object_or_404(tournament.links.valid(), pk=link_id)
    if request.method != "POST":
        consequence = _("The old link, its QR code and its code stop working at once.")
        if link.player and link.player.side_entries.exists():
            consequence += " " + _("So do those for the dice side event. The new page leads there.")
        return show(
            request,
            tournament,
            "confirm.html",
            question=_("Give %(holder)s a new link?") % {"holder": link},
            consequence=consequence,
            answer=_("Issue a new link"),
        )
    with refusal_as_message(request):
        renew_link(link, by=account(request))
        messages.success(request, _("%(holder)s has a new link.") % {"holder": link})
    if link.player:
        return redirect("admin:team", tournament.pk, link.player.team.number)
    return redirect("admin:links", tournament.pk)
