"""What the site answers apart from its apps."""

from functools import cache

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.middleware.http import ConditionalGetMiddleware
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.decorators import decorator_from_middleware
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers
from django.views.i18n import JavaScriptCatalog

from hauptschlag import owner
from hauptschlag.forms import OwnerForm
from hauptschlag.health import failing


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """It names what has failed, but tells strangers no more."""
    if failed := [f"{name}: no answer\n" for name in failing()]:
        return HttpResponse(failed, content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def setup(request: HttpRequest, secret: str) -> HttpResponse:
    if not owner.link_is_open(secret):
        return _spent_link(request)
    answers = request.POST if request.method == "POST" else None
    form = OwnerForm(answers, instance=owner.find_owner())
    if not form.is_valid():
        return render(request, "owner/setup.html", {"form": form})
    try:
        account = owner.claim_site(
            secret, name=form.cleaned_data["username"], password=form.cleaned_data["password1"]
        )
    except owner.LinkSpent:
        return _spent_link(request)
    login(request, account, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")


def _spent_link(request: HttpRequest) -> HttpResponse:
    return render(request, "owner/spent.html", status=404)


@require_safe
@gzip_page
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
