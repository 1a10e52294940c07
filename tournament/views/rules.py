"""The rules of a game: the usual ones, or those that a tournament plays by."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Link, Tournament
from tournament.views.access import link_view


@require_safe
def of_game(request: HttpRequest, game: str) -> HttpResponse:
    if game not in Tournament.Game.values:
        raise Http404
    return _show(request, Tournament(game=game))


@never_cache
@require_safe
def of_tournament(request: HttpRequest, slug: str) -> HttpResponse:
    return _show(request, get_object_or_404(Tournament.objects.public(), slug=slug))


@require_safe
@link_view
def for_player(request: HttpRequest, link: Link) -> HttpResponse:
    """A link's cookie reaches only its own path. Here it opens an unpublished tournament's too."""
    return _show(request, link.tournament)


def _show(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return render(request, "rules/page.html", {"tournament": tournament})
