"""Reading a list of teams: a preview first, and only then anything is stored."""

from dataclasses import dataclass

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.core.signing import BadSignature
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from tournament.admin.list_forms import ColumnsForm, ListForm, OverlongListForm, unpack
from tournament.admin.pages import account, show
from tournament.admin.teams import JUST_IMPORTED, TeamForm, list_page
from tournament.exchange.team_lists import UnclearColumns, UnreadableList, read_teams
from tournament.exchange.team_lists.import_plan import ImportPlan
from tournament.models import Tournament
from tournament.operations import teams
from tournament.views.refusing import refusal_on_form

# More than a hall holds, and than anyone checks.
TEAMS_SHOWN = 300
PROBLEMS_SHOWN = 30


@dataclass(frozen=True)
class Understood:
    """What a list says with these columns, or why it says nothing."""

    plan: ImportPlan | None = None
    problems: tuple[str, ...] = ()
    refusal: str = ""


@csrf_exempt
def read(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Checks the CSRF token itself: the middleware would meet too long a paste before we do."""
    try:
        return _read(request, tournament)
    except RequestDataTooBig:
        form = OverlongListForm({}, tournament=tournament)
        return list_page(request, tournament, TeamForm(tournament=tournament), form)


@csrf_protect
def _read(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return redirect("admin:teams", tournament.pk)
    form = ListForm(request.POST, request.FILES, tournament=tournament)
    if form.is_valid():
        data = form.cleaned_data
        columns = ColumnsForm(table=data["table"], team_size=tournament.team_size)
        unclear = data["unclear"]
        understood = Understood(refusal=unclear) if unclear else _understand(tournament, columns)
        if understood.plan or columns.can_help:
            return _preview(request, tournament, data["packed"], columns, understood)
        form.add_error(None, understood.refusal)
    return list_page(request, tournament, TeamForm(tournament=tournament), form)


def confirm(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Stores only what the preview has shown. After any other choice it shows that first."""
    packed = request.POST.get("table", "")
    try:
        form = ColumnsForm(request.POST, table=unpack(packed), team_size=tournament.team_size)
    except BadSignature:
        messages.error(request, _("That preview is no longer valid. Read the list again."))
        return redirect("admin:teams", tournament.pk)
    understood = _understand(tournament, form) if form.is_valid() else Understood()
    if understood.plan and "store" in request.POST:
        if request.POST.get("shown") != form.choice:
            messages.info(request, _("With your columns the list reads like this. Is it right?"))
        else:
            with refusal_on_form(form):
                listed = [team.listed for team in understood.plan.teams]
                done = teams.import_teams(tournament, listed, by=account(request))
                messages.success(request, _report(tournament, done))
                request.session[JUST_IMPORTED] = [team.pk for team in done.added]
                return redirect("admin:teams", tournament.pk)
    return _preview(request, tournament, packed, form, understood)


def undo(request: HttpRequest, tournament: Tournament) -> None:
    imported = tournament.teams.filter(pk__in=request.session.get(JUST_IMPORTED, []))
    teams.remove_teams(list(imported), by=account(request))
    messages.success(request, _("That list is taken out again."))


def _understand(tournament: Tournament, form: ColumnsForm) -> Understood:
    try:
        listed = read_teams(form.assigned(), tournament.team_size)
    except UnclearColumns as error:
        return Understood(refusal=error.cause)
    except UnreadableList as error:
        return Understood(refusal=str(error))
    plan = ImportPlan.of(tournament, listed.teams)
    return Understood(plan, (*listed.problems, *plan.notes))


def _preview(
    request: HttpRequest,
    tournament: Tournament,
    packed: str,
    form: ColumnsForm,
    understood: Understood,
) -> HttpResponse:
    planned = understood.plan.teams if understood.plan else []
    return show(
        request,
        tournament,
        "list_preview.html",
        packed=packed,
        form=form,
        plan=understood.plan,
        refusal=understood.refusal,
        teams=planned[:TEAMS_SHOWN],
        more_teams=len(planned[TEAMS_SHOWN:]),
        problems=understood.problems[:PROBLEMS_SHOWN],
        more_problems=len(understood.problems[PROBLEMS_SHOWN:]),
    )


def _report(tournament: Tournament, done: teams.Import) -> str:
    if not tournament.is_dice:
        return str(done)
    counts = {"added": len(done.added), "known": done.already_there}
    return _("Players added: %(added)s. There already: %(known)s.") % counts
