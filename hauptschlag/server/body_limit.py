"""How large a request's body may be, and the page for one that `serve` has therefore not read."""

from typing import Any

from django.conf.global_settings import DATA_UPLOAD_MAX_MEMORY_SIZE
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

# Only organizers upload files. Each of their forms has a lower limit, and says more about it.
MOST_UPLOAD_BYTES = 40 * 1024 * 1024


def most_body_bytes(path: str) -> int:
    return MOST_UPLOAD_BYTES if path.startswith("/admin/") else DATA_UPLOAD_MAX_MEMORY_SIZE


class BodyLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _is_too_large(request):
            return None
        return render(request, "413.html", {"limit": most_body_bytes(request.path)}, status=413)

    async def __acall__(self, request: HttpRequest) -> Any:
        """Spares all other requests a change of thread."""
        answer: Any = super().__acall__ if _is_too_large(request) else self.get_response
        return await answer(request)


def _is_too_large(request: HttpRequest) -> bool:
    """The API says so itself, in JSON."""
    length = int(request.META.get("CONTENT_LENGTH") or 0)
    return length > most_body_bytes(request.path) and not request.path.startswith("/api/")
