"""The rules of a game: the usual ones, or those that a tournament plays by."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Link, Tournament
from tournament.rulebook.games import rulebook_of
from tournament.views.access import link_view


@require_safe
def of_game(request: HttpRequest, game: str) -> HttpResponse:
    if game not in Tournament.Game.values:
        raise Http404
    return _show(request, Tournament(game=game), back=reverse("public:front"))


@never_cache
@require_safe
def of_tournament(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    return _show(request, tournament, back=tournament.get_absolute_url())


@require_safe
@link_view
def for_player(request: HttpRequest, link: Link) -> HttpResponse:
    """A link's cookie reaches only its own path. Here it opens an unpublished tournament's too."""
    return _show(request, link.tournament, back=link.get_absolute_url())


def _show(request: HttpRequest, tournament: Tournament, *, back: str) -> HttpResponse:
    book = rulebook_of(tournament)
    context = {
        "tournament": tournament,
        "games": Tournament.Game,
        "book": book,
        "rules": book.rules,
        "unusual": [rule for rule in book.house_rules if not rule.is_usual],
        "back": back,
    }
    return render(request, book.template, context)
