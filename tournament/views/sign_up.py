"""The invitation, and signing up."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from tournament.models import Tournament


def invitation(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect(get_object_or_404(Tournament.objects.public(), slug=slug))
