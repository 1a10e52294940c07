"""What an organizer does at a live table, from that table's page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, match_of
from tournament.bots import Bot
from tournament.disciplines import discipline_of
from tournament.models import Match, Player, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations import absences, live
from tournament.reading.live_status import live_statuses
from tournament.refusals import BadValue
from tournament.views.links import site_url

# Scores and who is connected are not in the history, so no socket tells of them.
POLL_SECONDS = 5

BOT_NAMES = {
    Bot.PLAIN: _("Stand-in: only keeps the game going"),
    Bot.STRONG: _("Strong: plays to win"),
    Bot.SLOW: _("Slow: takes long over a figure"),
    Bot.STEADY: _("Steady: lays at a middling pace"),
    Bot.QUICK: _("Quick: is hard to beat to the bowl"),
}


class SeatForm(forms.Form):
    seat = forms.TypedChoiceField(label=_("For whom?"), coerce=int)

    def __init__(self, *args: Any, match: Match, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._players = {seat.number: seat.player for seat in match.seats.all()}
        self.fields["seat"].choices = [("", "–"), *self._players.items()]  # type: ignore[attr-defined]

    @property
    def player(self) -> Player:
        return self._players[self.cleaned_data["seat"]]

    def require_valid(self) -> None:
        """The browser has checked it, so a fault needs no page to show it on."""
        for name, faults in self.errors.items():
            raise BadValue("bad_value", f"{self[name].label} {faults[0]}")


class BotForm(SeatForm):
    prefix = "bot"

    kind = forms.TypedChoiceField(
        label=_("Which bot?"), coerce=Bot, initial=Bot.PLAIN, widget=forms.RadioSelect
    )

    def __init__(self, *args: Any, match: Match, **kwargs: Any) -> None:
        super().__init__(*args, match=match, **kwargs)
        bots = [(bot.value, BOT_NAMES[bot]) for bot in discipline_of(match.tournament).bots]
        self.fields["kind"].choices = bots  # type: ignore[attr-defined]


class NewcomerForm(SeatForm):
    prefix = "newcomer"

    name = forms.CharField(label=_("Who takes the seat?"), max_length=NAME_LENGTH)


def panel(request: HttpRequest, match: Match) -> dict[str, Any]:
    """What the table's page needs while its match is being played live."""
    status = live_statuses([match]).get(match.pk)
    if status is None:
        return {}
    initial = {"seat": next((s.seat.number for s in status.seats if s.is_missing), None)}
    return {
        "live": status,
        "poll": POLL_SECONDS,
        "bot_form": BotForm(match=match, initial=initial),
        "newcomer_form": NewcomerForm(match=match, initial=initial),
        "links": match.tournament.links.valid().filter(player__seats__match=match).order_by("-pk"),
        "site_url": site_url(request),
    }


def pause(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    paused = request.POST.get("paused") == "true"
    live.pause_table(match_of(tournament, match_id), paused, by=account(request))


def answer_call(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    live.answer_call(match_of(tournament, match_id), by=account(request))


def seat_bot(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    match = match_of(tournament, match_id)
    form = BotForm(request.POST, match=match)
    form.require_valid()
    live.seat_bot(match, form.cleaned_data["seat"], form.cleaned_data["kind"], by=account(request))


def remove_bot(request: HttpRequest, tournament: Tournament, match_id: int, seat: int) -> None:
    live.seat_bot(match_of(tournament, match_id), seat, None, by=account(request))


def seat_substitute(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse:
    form = NewcomerForm(request.POST, match=match_of(tournament, match_id))
    form.require_valid()
    if (position := form.player.position) is None:
        raise BadValue("bad_substitute", gettext("That player has been replaced already."))
    new = absences.substitute(
        form.player.team, position, form.cleaned_data["name"], by=account(request)
    )
    messages.success(request, _("%(player)s has the seat. Hand them their link.") % {"player": new})
    page = [tournament.pk, match_id]
    return redirect(reverse("admin:match", args=page, query={"links": "open"}, fragment="links"))
