"""A tournament that takes sign-ups, and people who sign up for it."""

import re
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from tests.builders import a_tournament
from tournament.operations.inviting import open_sign_up, set_invitation
from tournament.operations.sign_ups import Details, sign_up

PAIR = {"player1": "Sepp Huber", "player2": "Resi Maier"}


def inviting(teams=0, **fields):
    tournament = a_tournament(teams, **fields)
    open_sign_up(tournament, by=None)
    tournament.refresh_from_db()
    return tournament


def enter(tournament, *names, **details):
    return sign_up(tournament, Details(names, **details), stamp=uuid4().hex)


def make_room(tournament, capacity):
    set_invitation(tournament, invitation="", sign_up_deadline=None, capacity=capacity, by=None)


def teams(tournament):
    return [team.player_names for team in tournament.teams.all()]


def waiting(tournament):
    return [str(entry) for entry in tournament.sign_ups.waiting()]


def form_of(tournament):
    return reverse("public:sign_up", args=[tournament.slug])


def stamp_on(page):
    return re.search(r'name="stamp" value="([^"]+)"', page.text)[1]


def send_form(tournament, client=None, **typed):
    """Open the invitation, fill its form in, and return the page that follows."""
    client = client or Client()
    stamp = stamp_on(client.get(form_of(tournament)))
    return client.post(form_of(tournament), {"stamp": stamp, **typed}, follow=True)


def links_in(text):
    return list(dict.fromkeys(re.findall(r"/go/[\w-]+/", text)))
