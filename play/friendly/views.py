"""The pages on which a friendly is opened, joined and played."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.friendly import operations
from play.friendly.forms import OPENING_FORMS, JoiningForm, OpeningForm
from play.friendly.guests import free_seats, guest_at, secret_in
from play.models import Friendly, FriendlySettings, Guest
from play.room import Room, WayBack
from play.storage.names import names_at
from tournament.cookies import keep_cookie
from tournament.models import Tournament
from tournament.models.callables import new_secret
from tournament.views.links import site_url
from tournament.views.refusing import refusal_as_message, refusal_on_form

form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_POST
def practise(request: HttpRequest, game: str) -> HttpResponse:
    form = _form_for(game).for_practice()
    form.full_clean()
    with refusal_as_message(request):
        return _open(request, form, with_bots=True)
    return redirect("public:front")


@never_cache
@form_page
def new(request: HttpRequest, game: str) -> HttpResponse:
    form = _form_for(game)(request.POST or None)
    if not FriendlySettings.current().allowed:
        messages.error(request, _("This site offers play only in its tournaments."))
        return redirect("public:front")
    if form.is_valid():
        with refusal_on_form(form):
            return _open(request, form, with_bots="bots" in request.POST)
    context = {"form": form, "game": Tournament.Game(game).label}
    return render(request, "friendly/new.html", context)


@never_cache
@form_page
def join(request: HttpRequest, secret: str) -> HttpResponse:
    friendly = Friendly.objects.filter(secret=secret).first() if secret.isprintable() else None
    if friendly is None:
        return render(request, "friendly/gone.html", status=404)
    if guest_at(friendly.pk, request.COOKIES):
        return redirect(friendly)
    form, own = JoiningForm(friendly, request.POST or None), _secret(request)
    if form.is_valid():
        with refusal_on_form(form):
            operations.join(friendly, form.cleaned_data["seat"], form.cleaned_data["name"], own)
            return _let_in(friendly, own)
    context = {"form": form, "friendly": friendly, "has_room": bool(free_seats(friendly))}
    return render(request, "friendly/join.html", context)


def guest_view(
    view: Callable[[HttpRequest, Guest], HttpResponse],
) -> Callable[[HttpRequest, int], HttpResponse]:
    @never_cache
    @wraps(view)
    def for_guest(request: HttpRequest, friendly_id: int) -> HttpResponse:
        guest = guest_at(friendly_id, request.COOKIES)
        return view(request, guest) if guest else render(request, "friendly/gone.html", status=404)

    return for_guest


@guest_view
@require_safe
def table(request: HttpRequest, guest: Guest) -> HttpResponse:
    friendly = guest.friendly
    room = replace(
        room_at(friendly),
        seat=guest.seat,
        socket=f"{friendly.get_absolute_url()}socket",
        replay_path=reverse("play:friendly_replay", args=[friendly.pk]),
    )
    is_practice = friendly.with_bots and friendly.guests.count() == 1
    context = {
        "room": room,
        "game_template": f"play/{friendly.game}.html",
        "friendly": friendly,
        "is_practice": is_practice,
        "site_url": site_url(request),
    }
    return render(request, "friendly/table.html", context)


@guest_view
@require_POST
def fill_with_bots(request: HttpRequest, guest: Guest) -> HttpResponse:
    with refusal_as_message(request):
        operations.fill_with_bots(guest)
    return redirect(guest.friendly)


@guest_view
@require_POST
def play_again(request: HttpRequest, guest: Guest) -> HttpResponse:
    with refusal_as_message(request):
        operations.play_again(guest.friendly)
    return redirect(guest.friendly)


def room_at(friendly: Friendly) -> Room:
    names = names_at(friendly)
    return Room(
        game=friendly.game,
        title=_("%(game)s, just for fun") % {"game": friendly.get_game_display()},
        back=WayBack(reverse("public:front"), _("Back to the front page")),
        rules_path=reverse("public:game_rules", args=[friendly.game]),
        players=names.players,
        teams=names.teams,
    )


def _form_for(game: str) -> type[OpeningForm]:
    if game not in OPENING_FORMS:
        raise Http404
    return OPENING_FORMS[game]


def _open(request: HttpRequest, form: OpeningForm, *, with_bots: bool) -> HttpResponse:
    friendly, secret = form.friendly(with_bots=with_bots), _secret(request)
    operations.open_friendly(friendly, form.cleaned_data["name"], secret)
    return _let_in(friendly, secret)


def _secret(request: HttpRequest) -> str:
    return secret_in(request.COOKIES) or new_secret()


def _let_in(friendly: Friendly, secret: str) -> HttpResponse:
    response = redirect(friendly)
    keep_cookie(response, Guest.COOKIE, secret, "/")
    return response
