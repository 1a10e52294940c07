"""A helper's phone as the door's scanner.

Over plain HTTP a page gets no camera, so the phone's own opens the player's link. For a helper who
has the door open, that link leads to the team's check-in instead of the player's page.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournament.models import Account, Link, Tournament

# Names the tournament whose door this browser has had open. It grants nothing by itself.
DOOR_COOKIE = "door"
DOOR_COOKIE_AGE = 60 * 60
# In the session: the link scanned last, whose page the helper may still open.
SCANNED = "scanned_link"


def to_the_door(request: HttpRequest, link: Link) -> HttpResponse | None:
    if link.player is None or request.COOKIES.get(DOOR_COOKIE) != str(link.tournament_id):
        return None
    helper = request.user
    if not isinstance(helper, Account):
        return None
    if not Tournament.objects.staffed_by(helper).filter(pk=link.tournament_id).exists():
        return None
    request.session[SCANNED] = link.pk
    return redirect("admin:door", link.tournament_id, link.player.team.number)
