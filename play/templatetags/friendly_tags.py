from typing import Any

from django import template
from django.http import HttpRequest

from play.friendly.guests import secret_in
from play.models import Friendly, FriendlySettings
from tournament.models import Tournament

register = template.Library()


@register.inclusion_tag("friendly/offer.html")
def friendly_offer(request: HttpRequest) -> dict[str, Any]:
    """For the front page, whose view belongs to an app that knows nothing of friendlies."""
    own = Friendly.objects.filter(guests__secret=secret_in(request.COOKIES))
    return {
        "allowed": FriendlySettings.current().allowed,
        "games": Tournament.Game.choices,
        "own": own.order_by("touched_at").last(),
    }
