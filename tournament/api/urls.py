"""The API's one entrance. What lies behind it is imported by the first call, not at the start."""

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, re_path, resolve
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.csrf import csrf_exempt

from tournament.api.errors import NotFound, refuse
from tournament.refusals import Refusal


# No cookie lets anyone in, so no other site can make a call in a visitor's name.
@csrf_exempt
def enter(request: HttpRequest, path: str | None = None) -> HttpResponse:
    language = request.LANGUAGE_CODE if path == "/docs" else _language(request)
    with translation.override(language):
        response = _answer(request, path or "/")
    response["Content-Language"] = language
    response["Cache-Control"] = "no-store"
    return response


def _answer(request: HttpRequest, path: str) -> HttpResponse:
    try:
        found = resolve(path, urlconf="tournament.api.routes")
    except Resolver404:
        message = _("The API has no such path. Its calls are listed at /api/v1/docs.")
        return refuse(NotFound("no_such_path", message))
    response: HttpResponse = found.func(request, **found.kwargs)
    if response.status_code == 405:
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        message = _("This path takes only %(methods)s.") % {"methods": allowed}
        response = refuse(Refusal("method_not_allowed", message))
        response["Allow"] = allowed
    return response


def _language(request: HttpRequest) -> str:
    """Pages are German if in doubt. A program that asks for nothing gets English."""
    asked = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    languages = (tag.partition("-")[0] for tag, weight in asked if weight)
    return next((language for language in languages if language in ("de", "en")), "en")


urlpatterns = [re_path(r"^api/v1(?P<path>/[\s\S]*)?$", enter, name="api")]
