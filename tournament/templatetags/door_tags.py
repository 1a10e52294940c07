from django import template
from django.http import HttpRequest

from tournament.models import Tournament
from tournament.reading.door import Turnout
from tournament.reading.reach import Reach
from tournament.views.links import site_url

register = template.Library()


@register.simple_tag
def turnout_of(tournament: Tournament) -> Turnout:
    return Turnout.of(tournament)


@register.simple_tag
def reach_of(tournament: Tournament, request: HttpRequest) -> Reach:
    return Reach.of(tournament, site_url(request))
