"""The site's own cookies, all with the same safeguards."""

from django.conf import settings
from django.http import HttpResponse

COOKIE_AGE = 180 * 24 * 60 * 60


def keep_cookie(
    response: HttpResponse, name: str, value: str, path: str, age: int = COOKIE_AGE
) -> None:
    response.set_cookie(
        name,
        value,
        max_age=age,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
