"""The page that a phone opens to show that it reaches the site."""

from datetime import timedelta

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Tournament
from tournament.operations.addresses import note_phone
from tournament.views.links import site_url

SALT = "phone test"
CODE_LASTS = timedelta(hours=2)


def path_for(tournament: Tournament) -> str:
    return reverse("public:phone_test", args=[signing.dumps(tournament.pk, salt=SALT)])


@never_cache
@require_safe
def arrive(request: HttpRequest, ticket: str) -> HttpResponse:
    """With an old code the phone has still arrived, but the desk is not told."""
    try:
        pk = signing.loads(ticket, salt=SALT, max_age=CODE_LASTS)
    except signing.BadSignature:
        pk = None
    if tournament := Tournament.objects.filter(pk=pk).first():
        note_phone(tournament, site_url(request))
    return render(request, "public/phone_test.html", {"is_noted": tournament is not None})
