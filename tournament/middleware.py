"""Every page of a tournament shows and reads times in that tournament's zone."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from tournament.models import Tournament

# The parts of an address that name a tournament, each with its lookup. A link's pages have
# their tournament at hand, and `views.access` takes the zone from there.
LOOKUPS = {"slug": "slug", "tournament_id": "pk"}


class TimeZoneMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: Mapping[str, Any]
    ) -> None:
        if named := {lookup: kwargs[part] for part, lookup in LOOKUPS.items() if part in kwargs}:
            for zone in Tournament.objects.filter(**named).values_list("time_zone", flat=True):
                timezone.activate(zone)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        timezone.deactivate()
        return response
