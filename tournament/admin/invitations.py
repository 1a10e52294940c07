"""Where the owner hands a helper the link to choose a password, and takes it back."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tournament import mail
from tournament.admin.links import is_out_of_reach
from tournament.admin.pages import for_owner
from tournament.models import Account, PasswordLink
from tournament.operations import accounts
from tournament.views.links import site_url
from tournament.views.refusing import refusal_as_message


class MailForm(forms.Form):
    email = forms.EmailField(label=gettext_lazy("Or have it mailed to"), max_length=254)


def page(request: HttpRequest, account_id: int) -> HttpResponse:
    helper = _helper(account_id)
    link = PasswordLink.objects.filter(account=helper).first()
    form = MailForm(request.POST or None) if mail.is_set_up() else None
    if link and not link.has_expired and form and form.is_valid():
        accounts.mail_invitation(link, form.cleaned_data["email"])
        messages.success(request, _("The link is on its way to %(email)s.") % form.cleaned_data)
        return redirect(request.path)
    context = {
        "has_permission": True,
        "title": _("A link for %(name)s") % {"name": helper},
        "helper": helper,
        "link": link,
        "form": form,
        "site_url": site_url(request),
        "out_of_reach": is_out_of_reach(request),
    }
    return TemplateResponse(request, "organizer/helper_invitation.html", context)


@require_POST
def invite(request: HttpRequest, account_id: int) -> HttpResponse:
    with refusal_as_message(request):
        accounts.invite(_helper(account_id))
        messages.success(request, _("Here is the new link. No earlier one works any more."))
    return redirect("admin:helper_invitation", account_id)


@require_POST
def withdraw(request: HttpRequest, account_id: int) -> HttpResponse:
    accounts.withdraw_invitation(_helper(account_id))
    messages.success(request, _("The link is withdrawn."))
    return redirect("admin:tournament_account_changelist")


def _helper(pk: int) -> Account:
    """Never an owner: whoever finds the desk unattended must not get the site for good."""
    return get_object_or_404(Account, pk=pk, is_superuser=False)


urlpatterns = [
    path("<int:account_id>/link/", for_owner(page), name="helper_invitation"),
    path("<int:account_id>/link/new/", for_owner(invite), name="invite_helper"),
    path("<int:account_id>/link/withdraw/", for_owner(withdraw), name="withdraw_invitation"),
]
