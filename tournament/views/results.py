"""What anyone may read afterwards: a tournament's results, and the all-time table."""

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.all_time.people import may_tidy
from tournament.all_time.table import all_time_table
from tournament.models import Account, Tournament
from tournament.names.alphabet import alphabetical
from tournament.reading import figures
from tournament.reading.chart import Chart
from tournament.reading.climbs import Climbs
from tournament.reading.evening import Evening
from tournament.reading.overview import Overview
from tournament.views.links import site_url
from tournament.views.result_files import result_file

PEOPLE_A_PAGE = 200


@never_cache
@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    evening = _evening(slug)
    prefetch_related_objects([evening.tournament], "teams__players")
    climbs = Climbs([], []) if evening.hides_standings else Climbs.of(evening)
    by_number = {str(climb.final.team.number): climb for climb in climbs.teams}
    teams = [climb.final.team for climb in climbs.teams]
    overview = Overview.for_public(evening)
    # Figures explain the order only if they all come from one table.
    is_one_table = [(b.is_knockout, b.groups) for b in overview.brackets] == [(False, 1)]
    context = {
        "tournament": evening.tournament,
        "evening": evening,
        "overview": overview,
        "columns": figures.columns(evening.tournament.criteria) if is_one_table else [],
        "climbs": climbs,
        "chart": Chart(climbs, by_number.get(request.GET.get("team", ""))),
        "teams": sorted(teams, key=lambda team: alphabetical(str(team))),
        "address": site_url(request) + request.path,
    }
    return render(request, "results/page.html", context)


@never_cache
@require_safe
def download(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    evening = _evening(slug)
    if evening.hides_standings:
        return redirect("public:results", slug)
    return result_file(Overview.for_public(evening), name)


@never_cache
@require_safe
def all_time(request: HttpRequest, game: str) -> HttpResponse:
    if game not in Tournament.Game.values:
        raise Http404
    rows = all_time_table(game)
    context = {
        "game": game,
        "games": Tournament.Game.choices,
        "page": Paginator(rows, PEOPLE_A_PAGE).get_page(request.GET.get("page")),
        "tournaments": Tournament.objects.finished().filter(game=game),
        "may_tidy": isinstance(request.user, Account) and may_tidy(request.user),
    }
    return render(request, "results/all_time.html", context)


def _evening(slug: str) -> Evening:
    return Evening.of(get_object_or_404(Tournament.objects.public(), slug=slug))
