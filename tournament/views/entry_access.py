"""Lets in those whom an entry names, by the secret of their link, whether or not it is one yet."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from tournament.models import SignUp
from tournament.models.links import Key
from tournament.views.access import View
from tournament.views.links import ENTRY_COOKIE


def entry_view(view: Callable[Concatenate[HttpRequest, SignUp, Key, ...], HttpResponse]) -> View:
    """For an address under `t/<slug>/sign-up/<int:entry_id>/`: the view gets entry and key."""

    @wraps(view)
    def guarded(request: HttpRequest, /, slug: str, entry_id: int) -> HttpResponse:
        secret = request.COOKIES.get(ENTRY_COOKIE, "")
        for entry in SignUp.objects.in_full().filter(pk=entry_id, tournament__slug=slug):
            for key in entry.keys:
                if constant_time_compare(key.secret, secret):
                    return view(request, entry, key)
        return render(request, "sign_up/no_entry.html", {"slug": slug}, status=403)

    return never_cache(guarded)
