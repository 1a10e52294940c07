"""The projector's page. It shows nothing that the public pages do not."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.hall_screen.programme import Programme
from tournament.models import Account, Tournament
from tournament.reading.evening import Evening
from tournament.views.links import site_url

# What matters changes with the time too, of which no socket tells.
POLL_SECONDS = 30


@never_cache
@require_safe
def screen(request: HttpRequest, slug: str) -> HttpResponse:
    named = Tournament.objects.filter(slug=slug)
    tournament = named.public().first()
    if tournament is None and isinstance(request.user, Account):
        tournament = named.staffed_by(request.user).first()
    if tournament is None:
        return render(request, "hall/waiting.html", status=404)
    # Until the tournament is public, phones have only the front page, which takes their codes.
    path = tournament.get_absolute_url() if tournament.published else "/"
    context = {
        "tournament": tournament,
        "programme": Programme(Evening.of(tournament), timezone.now()),
        "address": site_url(request) + path,
        "poll": POLL_SECONDS,
    }
    return render(request, "hall/screen.html", context)
