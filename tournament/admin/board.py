"""The seating board: a round's draw, from the draft to its publishing."""

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournament.admin.matches import PickRolesForm
from tournament.admin.pages import account, show
from tournament.models import PadLine, Player, Round, Team, Tournament
from tournament.operations import mending, roles, rounds, seating
from tournament.reading import draw_notes
from tournament.reading.evening import Evening
from tournament.refusals import Gone
from tournament.views.refusing import refusal_as_message

# Each swap draws the page again, which for a whole large hall would take half a second.
TABLES_A_PAGE = 48


class SwapForm(forms.Form):
    """Each end of a swap is a player, who may stand for their team."""

    first = forms.ModelChoiceField(Player.objects.all())
    second = forms.ModelChoiceField(Player.objects.all())


def latest(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    evening = Evening.of(tournament)
    if round_ := evening.draft or evening.current:
        return redirect("admin:board", tournament.pk, round_.number)
    return show(request, tournament, "no_round.html", evening=evening)


def board(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    evening = Evening.of(tournament)
    round_ = next((round_ for round_ in evening.rounds if round_.number == number), None)
    if round_ is None:
        return redirect("admin:rounds", tournament.pk)
    tables = list(round_.matches.all())
    pages = [tables[n : n + TABLES_A_PAGE] for n in range(0, len(tables), TABLES_A_PAGE)] or [[]]
    wanted = request.GET.get("match")
    page = next((p for p in pages if any(str(m.number) == wanted for m in p)), pages[0])
    return show(
        request,
        tournament,
        "board.html",
        evening=evening,
        round=round_,
        table_count=len(tables),
        pages=pages,
        page=page,
        matches=list(round_.matches.filter(pk__in=[m.pk for m in page]).for_a_list().with_seats()),
        cuts_on_publishing=round_.is_draft
        and any(m.scribe is None and (m.live or not m.cut_at_table) for m in tables),
        explanation=draw_notes.explanation(round_),
        left_out=_left_out(round_),
        notes=draw_notes.sentences(round_),
        pick_form=_pick_form(None, tournament),
    )


def draw(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    rounds.draw_round(tournament, number, by=account(request))
    return redirect("admin:board", tournament.pk, number)


def draw_all(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    first, *_later = rounds.draw_all_rounds(tournament, by=account(request))
    return redirect("admin:board", tournament.pk, first.number)


def redraw(request: HttpRequest, tournament: Tournament, round_id: int) -> None:
    rounds.redraw_round(_round(tournament, round_id), by=account(request))
    messages.success(request, _("Drawn again."))


def publish(request: HttpRequest, tournament: Tournament, round_id: int) -> HttpResponse:
    round_ = _round(tournament, round_id)
    rounds.publish_round(round_, by=account(request))
    message = _("Round %(round)s is published. The players now see their tables.")
    messages.success(request, message % {"round": round_.number})
    return redirect("admin:desk", tournament.pk)


def publish_all(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    rounds.publish_all_rounds(tournament, by=account(request))
    return redirect("admin:desk", tournament.pk)


def call_time(request: HttpRequest, tournament: Tournament, round_id: int) -> None:
    called = request.POST.get("called") == "true"
    rounds.call_time(_round(tournament, round_id), called, by=account(request))


def take_back(request: HttpRequest, tournament: Tournament, round_id: int) -> HttpResponse:
    with refusal_as_message(request):
        round_ = _round(tournament, round_id)
        if request.method != "POST":
            if round_.is_draft:
                question, answer = (
                    _("Discard the draft of round %(round)s?"),
                    _("Discard the draft"),
                )
            else:
                question, answer = _("Take back round %(round)s?"), _("Take the round back")
            return show(
                request,
                tournament,
                "confirm.html",
                question=question % {"round": round_.number},
                consequence=_("Its draw is forgotten, and you can draw the round anew."),
                warning=PadLine.objects.filter(match__round=round_).exists()
                and _("Scribes have begun to write in it. What is on their pads is lost."),
                answer=answer,
            )
        rounds.take_back_round(round_, by=account(request))
    return redirect("admin:desk", tournament.pk)


def swap(request: HttpRequest, tournament: Tournament, round_id: int) -> None:
    """Partners change seats with each other. Anyone else brings their whole team along."""
    round_, form = _round(tournament, round_id), SwapForm(request.POST)
    if not form.is_valid():
        raise mending.not_two_teams()
    first, second = form.cleaned_data["first"], form.cleaned_data["second"]
    match = round_.matches.filter(seats__player=first).first()
    if match and first.team == second.team:
        seating.swap_seats(match, first, second, by=account(request))
        message = _("%(first)s and %(second)s changed seats.") % {"first": first, "second": second}
    else:
        mending.swap_teams(round_, first.team, second.team, by=account(request))
        teams = {"first": first.team, "second": second.team}
        message = _("%(first)s and %(second)s changed places.") % teams
    messages.success(request, message)


def set_all_live(request: HttpRequest, tournament: Tournament, round_id: int) -> None:
    live = request.POST.get("live") == "true"
    seating.set_all_live(_round(tournament, round_id), live, by=account(request))
    messages.success(request, _("Done, at every table that has no result yet."))


def assign_all_roles(request: HttpRequest, tournament: Tournament, round_id: int) -> None:
    round_, by = _round(tournament, round_id), account(request)
    form = _pick_form(request.POST, tournament)
    if request.POST.get("way") == "site":
        roles.cut_all_by_site(round_, by=by)
    elif request.POST.get("way") == "table":
        roles.leave_all_cuts_to_tables(round_, by=by)
    elif form.is_valid():
        roles.pick_all_roles(round_, **form.cleaned_data, by=by)
    else:
        return
    messages.success(request, _("Done, at every table that has not begun to play."))


def _round(tournament: Tournament, pk: int) -> Round:
    if round_ := tournament.rounds.filter(pk=pk).first():
        return round_
    raise Gone


def _left_out(round_: Round) -> QuerySet[Team]:
    """Those who could play in the round, but have neither a table nor a bye."""
    bracket, teams = round_.bracket, round_.tournament.teams.filter(withdrawn=False, stand_in=False)
    if bracket.is_knockout:
        return teams.none()
    if not bracket.takes_late_teams:
        teams = teams.filter(entries__bracket=bracket)
    return teams.exclude(sides__round=round_).prefetch_related("players")


def _pick_form(data: QueryDict | None, tournament: Tournament) -> PickRolesForm:
    """With the seats that even the smallest table has."""
    seats = {n: _("Seat %(seat)s") % {"seat": n + 1} for n in range(2 * tournament.team_size)}
    return PickRolesForm(data, tournament=tournament, seats=seats)
