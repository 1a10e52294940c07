"""All calls, put together."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.operation import Operation

from tournament.api import input_faults, matches, reference, rounds, standings, teams, tournaments
from tournament.api.access import TokenAuth
from tournament.api.errors import refuse
from tournament.api.input_faults import StrictParser
from tournament.full_disk import DiskFull, is_full
from tournament.refusals import Gone, Refusal

ROOT = "/api/v1/"

DESCRIPTION = (
    "Runs tournaments through the same operations as the pages.\n\n"
    "`hauptschlag api_token` prints a token. Send it as `Authorization: Bearer TOKEN`."
    " A refused call changes nothing; `docs/api.md` lists the codes."
)

REFUSED = {
    401: "No valid token",
    403: "Not for this account",
    404: "Not there",
    409: "Not at this moment",
    413: "Too large a body",
    422: "Bad values",
    507: "The disk is full",
}
REFUSAL = {
    "type": "object",
    "required": ["error", "message"],
    "properties": {"error": {"type": "string"}, "message": {"type": "string"}},
}

AS_REFUSAL: dict[type[Exception], Callable[[Any], Refusal]] = {
    Refusal: lambda refusal: refusal,
    ValidationError: input_faults.invalid,
    HttpError: input_faults.unparsable,
    RequestDataTooBig: input_faults.too_large,
    TooManyFieldsSent: input_faults.too_many_parameters,
    # Someone else removed it between a call's change and its answer.
    ObjectDoesNotExist: lambda _error: Gone(),
}


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def on_exception(self, request: HttpRequest, exc: Any) -> HttpResponse:
        if is_full(exc):
            return refuse(DiskFull())
        for kind, as_refusal in AS_REFUSAL.items():
            if isinstance(exc, kind):
                return refuse(as_refusal(exc))
        return super().on_exception(request, exc)


api = Api(
    title="Hauptschlag",
    version="1",
    description=DESCRIPTION,
    auth=TokenAuth(),
    parser=StrictParser(),
    openapi_url=None,
)
for module in (tournaments, teams, rounds, matches, standings):
    api.add_router("", module.router)


@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_schema())


@cache
def _schema() -> dict[str, Any]:
    """Anyone may ask for it, and it takes a quarter of a second to make."""
    schema = api.get_openapi_schema(path_prefix=ROOT)
    schema["components"]["schemas"]["Refusal"] = REFUSAL
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
    for calls in schema["paths"].values():
        for call in calls.values():
            for status, meaning in REFUSED.items():
                call["responses"][status] = {"description": meaning, "content": content}
    return schema


@require_safe
def documentation(request: HttpRequest) -> HttpResponse:
    """A page of our own, since ninja's Swagger UI fails WCAG in its markup, not only in colours."""
    context = {
        "root": request.build_absolute_uri(ROOT),
        "topics": reference.calls_by_topic(_schema()),
        "refusals": REFUSED,
        "shapes": reference.shapes(_schema()),
    }
    return render(request, "api/docs.html", context)


@require_safe
def root(request: HttpRequest) -> HttpResponse:
    return redirect(f"{ROOT}docs")


urlpatterns = [
    path("", root),
    path("docs", documentation),
    path("openapi.json", openapi),
    path("", api.urls),
]
