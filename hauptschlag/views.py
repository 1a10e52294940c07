"""What the site answers apart from its apps."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.middleware.http import ConditionalGetMiddleware
from django.utils import translation
from django.utils.decorators import decorator_from_middleware
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django.views.i18n import JavaScriptCatalog


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
@cache_control(no_cache=True)
@vary_on_headers("Accept-Language", "Cookie")
@decorator_from_middleware(ConditionalGetMiddleware)
def javascript_catalog(request: HttpRequest) -> HttpResponse:
    script = _catalog_script(translation.get_language())
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@cache
def _catalog_script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["hauptschlag"]).get(HttpRequest()).content
