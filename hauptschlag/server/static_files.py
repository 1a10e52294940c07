"""Lets a browser keep the static files for good, and sends them compressed.

A live table is some sixty files. On a weak line, just asking whether each is still current
takes seconds.
"""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import cast

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

STAMPED = re.compile(r"/static/v-(?P<stamp>[0-9a-f]+)/(?P<name>.+)")
TEXT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
FOR_GOOD = "max-age=31536000, public, immutable"


@cache
def stamp() -> str:
    """Changes when any static file does."""
    digest = hashlib.sha256()
    for name, path in sorted(_files().items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


class StampedStorage(StaticFilesStorage):
    """The stamp is a folder, so that a module's relative imports carry it too."""

    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"v-{stamp()}/{name}")


class StaticFilesMiddleware(ServeStaticMiddleware):  # type: ignore[misc]
    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        asked = STAMPED.fullmatch(request.path_info)
        if not asked or asked["name"] not in _files():
            return cast(HttpResponseBase, await super().__call__(request))
        name = asked["name"]
        request.path_info = settings.STATIC_URL + name
        response = _compressed_response(request, name) or await super().__call__(request)
        response["Vary"] = "Accept-Encoding"
        # A page from before an upgrade gets today's file, but must not keep it.
        response["Cache-Control"] = FOR_GOOD if asked["stamp"] == stamp() else "no-cache"
        return response


def _compressed_response(request: HttpRequest, name: str) -> HttpResponse | None:
    kind = TEXT_TYPES.get(Path(name).suffix)
    is_wanted = request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", "")
    if not kind or not is_wanted:
        return None
    body = _compressed(name)
    headers = {"Content-Encoding": "gzip", "Content-Length": len(body)}
    return HttpResponse(body, content_type=f"{kind}; charset=utf-8", headers=headers)


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name].read_bytes(), compresslevel=6)


@cache
def _files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list(None):
            parts = Path(getattr(storage, "prefix", None) or "", name)
            files.setdefault(parts.as_posix(), Path(storage.path(name)))
    return files
