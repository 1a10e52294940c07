"""The invitation with its form, and each entrant's own page."""

from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournament import mail
from tournament.models import Link, SignUp, Tournament
from tournament.models.links import Key
from tournament.operations import sign_ups
from tournament.rationing.limits import try_entry
from tournament.rationing.visitors import rationed
from tournament.reading.evening import Evening
from tournament.reading.vacancies import Vacancies
from tournament.views.access import link_view
from tournament.views.entry_access import entry_view
from tournament.views.links import last_entry, let_in_to_entry, site_url
from tournament.views.refusing import refusal_as_message, refusal_on_form
from tournament.views.sign_up_forms import CorrectionForm, LostLinkForm, SignUpForm

takes_a_form = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@takes_a_form
@rationed
def invitation(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    form = SignUpForm(request.POST or None, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            try_entry(request)
            entry = sign_ups.sign_up(tournament, form.details, stamp=form.nonce)
            return let_in_to_entry(entry, entry.keys[0])
        if form.has_error(NON_FIELD_ERRORS, "form_used"):
            form.stamp_anew()
    context = {
        "tournament": tournament,
        "evening": Evening.of(tournament),
        "vacancies": Vacancies.of(tournament),
        "form": form,
        "my_entry": last_entry(request, tournament),
    }
    return render(request, "sign_up/invitation.html", context)


@never_cache
@takes_a_form
def lost_link(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    form = LostLinkForm(request.POST or None) if mail.is_set_up() else None
    if form and form.is_valid():
        sign_ups.send_lost_links(tournament, form.cleaned_data["email"])
        message = _("If that address has an entry, its link is on the way. Look in your spam too.")
        messages.success(request, message)
        return redirect(request.path)
    return render(request, "sign_up/lost_link.html", {"tournament": tournament, "form": form})


@require_safe
@entry_view
def show_entry(request: HttpRequest, entry: SignUp, key: Key) -> HttpResponse:
    tournament, keys = entry.tournament, entry.keys
    vacancies = Vacancies.of(tournament)
    is_odd_one = vacancies.singles % 2 and entry == tournament.sign_ups.unpaired().last()
    context = {
        "tournament": tournament,
        "entry": entry,
        "key": key,
        # From the draw on it opens a seat, and so a hand of cards.
        "partner_keys": keys[1:] if key == keys[0] and vacancies.takes_changes else [],
        "vacancies": vacancies,
        "turn": tournament.sign_ups.waiting().filter(pk__lte=entry.pk).count(),
        "is_odd_one": is_odd_one,
        "site_url": site_url(request),
    }
    return render(request, "sign_up/entry.html", context)


@takes_a_form
@rationed
@entry_view
def correct(request: HttpRequest, entry: SignUp, key: Key) -> HttpResponse:
    form = CorrectionForm(request.POST or None, entry=entry, is_sender=key == entry.keys[0])
    if form.is_valid():
        with refusal_on_form(form):
            try_entry(request)
            is_new_partner = form.cleaned_data.get("is_new_partner", False)
            sign_ups.correct_entry(entry, form.details, is_new_partner=is_new_partner)
            messages.success(request, _("Your entry is corrected."))
            return redirect(entry)
    context = {"tournament": entry.tournament, "entry": entry, "form": form}
    return render(request, "sign_up/correct.html", context)


@takes_a_form
@entry_view
def cancel(request: HttpRequest, entry: SignUp, key: Key) -> HttpResponse:
    if request.method != "POST":
        context = {"tournament": entry.tournament, "entry": entry}
        return render(request, "sign_up/cancel.html", context)
    with refusal_as_message(request):
        sign_ups.cancel_entry(entry)
        messages.success(request, _("Your entry is cancelled. Thank you for letting us know."))
        return redirect("public:sign_up", entry.tournament.slug)
    return redirect(entry)


@require_safe
@link_view
def entry_of_player(request: HttpRequest, link: Link) -> HttpResponse:
    """A link's cookie reaches only its own path, so the entry's page needs one of its own."""
    entry = SignUp.objects.of_link(link).first()
    return let_in_to_entry(entry, link) if entry else redirect(link)


urlpatterns = [
    path("lost-link/", lost_link, name="lost_link"),
    path("<int:entry_id>/", show_entry, name="entry"),
    path("<int:entry_id>/correct/", correct, name="correct"),
    path("<int:entry_id>/cancel/", cancel, name="cancel"),
]
