"""The guide's pages. They are open to anyone, and read no tournament."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

PAGES = {
    "organizers": pgettext_lazy("guide", "Organizers"),
    "checklist": pgettext_lazy("guide", "Checklist"),
    "players": pgettext_lazy("guide", "Players"),
    "scribes": pgettext_lazy("guide", "Scribes"),
}


@require_safe
def show(request: HttpRequest, page: str) -> HttpResponse:
    # Most runs of the site never show the guide, and need not load a Markdown parser.
    from hauptschlag.guide.reading import read

    context = {
        "page": page,
        "text": read(page, request.LANGUAGE_CODE),
        "tabs": [(name, f"guide:{name}", label) for name, label in PAGES.items()],
        "back": _way_back(request),
    }
    return render(request, "guide/page.html", context)


def _way_back(request: HttpRequest) -> str:
    """The page whose link led here, if it is one of this site."""
    back = request.GET.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return back if is_ours else ""


app_name = "guide"
urlpatterns = [
    path("" if page == "organizers" else f"{page}/", show, {"page": page}, name=page)
    for page in PAGES
]
