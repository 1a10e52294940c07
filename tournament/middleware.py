"""A tournament's pages use its time zone, and its public ones shorten surnames."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from tournament.models import Tournament
from tournament.names.veil import Veil, current_veil

# The parts of an address that name a tournament, each with its lookup. A link's pages have
# their tournament at hand, and `views.access` takes the zone from there.
LOOKUPS = {"slug": "slug", "tournament_id": "pk"}


class TournamentMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: Mapping[str, Any]
    ) -> None:
        if named := {lookup: kwargs[part] for part, lookup in LOOKUPS.items() if part in kwargs}:
            found = Tournament.objects.filter(**named).values_list("time_zone", "full_names")
            for zone, full_names in found:
                timezone.activate(zone)
                if not full_names and _is_public(request, kwargs):
                    current_veil.set(Veil())

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        timezone.deactivate()
        current_veil.set(None)
        return response


def _is_public(request: HttpRequest, kwargs: Mapping[str, Any]) -> bool:
    """All that is read under a tournament's address, but for an entry, which takes its key."""
    return request.method in ("GET", "HEAD") and "slug" in kwargs and "entry_id" not in kwargs
