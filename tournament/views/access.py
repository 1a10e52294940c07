"""Lets a link's holder in, to what the link is for and to nothing else."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from tournament.models import Link, Match

View = Callable[Concatenate[HttpRequest, ...], HttpResponse]


def link_view(view: Callable[Concatenate[HttpRequest, Link, ...], HttpResponse]) -> View:
    """For an address under `p/<int:link_id>/`: the view gets the link."""

    @wraps(view)
    def guarded(request: HttpRequest, /, link_id: int, **kwargs: Any) -> HttpResponse:
        link = Link.objects.held(link_id, request.COOKIES)
        if link is None:
            return render(request, "player/no_link.html", status=403)
        timezone.activate(link.tournament.zone)
        return view(request, link, **kwargs)

    return never_cache(guarded)


def match_view(view: Callable[Concatenate[HttpRequest, Link, Match, ...], HttpResponse]) -> View:
    """For an address that goes on with `matches/<int:match_id>/`: the view gets both."""

    @wraps(view)
    def with_match(
        request: HttpRequest, link: Link, /, match_id: int, **kwargs: Any
    ) -> HttpResponse:
        match = get_object_or_404(Match.objects.open_to(link).in_full(), pk=match_id)
        return view(request, link, match, **kwargs)

    return link_view(with_match)
