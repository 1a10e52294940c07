"""Every refusal leaves the API in one shape, and with the status of its kind."""

from django.http import JsonResponse

from tournament.refusals import Gone, NotAllowed, Refusal, WrongMoment


class NotFound(Refusal):
    """The path names something that is not there."""


_STATUS_BY_CODE = {
    "no_token": 401,
    "bad_token": 401,
    "method_not_allowed": 405,
    "slug_taken": 409,
    "body_too_large": 413,
    "disk_full": 507,
}
_STATUS_BY_KIND = {NotAllowed: 403, NotFound: 404, Gone: 404, WrongMoment: 409}


def status_of(refusal: Refusal) -> int:
    by_kind = (status for kind, status in _STATUS_BY_KIND.items() if isinstance(refusal, kind))
    return _STATUS_BY_CODE.get(refusal.code) or next(by_kind, 422)


def refuse(refusal: Refusal) -> JsonResponse:
    body = {"error": refusal.code, "message": str(refusal.message)}
    response = JsonResponse(body, status=status_of(refusal))
    if response.status_code == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response
