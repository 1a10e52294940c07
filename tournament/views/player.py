from django.http import HttpRequest, HttpResponse

from tournament.models import Link
from tournament.views.access import link_view


@link_view
def home(request: HttpRequest, link: Link) -> HttpResponse:
    return HttpResponse()
