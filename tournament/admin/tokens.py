"""Where the owner sees the API's tokens, and revokes one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _

from tournament.admin.pages import for_owner
from tournament.models import Token


def page(request: HttpRequest) -> HttpResponse:
    tokens = Token.objects.select_related("account").order_by("-pk")
    context = {"has_permission": True, "title": _("API tokens"), "tokens": tokens}
    return TemplateResponse(request, "organizer/tokens.html", context)


def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens = Token.objects.filter(pk=token_id)
    if request.method != "POST" and (token := tokens.first()):
        names = {"beginning": token.beginning, "name": token.account}
        context = {
            "has_permission": True,
            "question": _("Revoke the token %(beginning)s… of %(name)s?") % names,
            "consequence": _("The program that uses it is shut out at once."),
            "answer": _("Revoke"),
            "way_back": reverse("admin:tokens"),
            "title": _("API tokens"),
        }
        return TemplateResponse(request, "organizer/confirm.html", context)
    tokens.delete()
    messages.success(request, _("The token is revoked."))
    return redirect("admin:tokens")


urlpatterns = [
    path("tokens/", for_owner(page), name="tokens"),
    path("tokens/<int:token_id>/revoke/", for_owner(revoke), name="revoke_token"),
]
