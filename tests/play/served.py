"""Players on real sockets, for tests against the real `serve`."""

import json
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect as open_socket

from tests.play.players import Player

A_LIVE_MATCH = """
    import json
    from tournament.live_tables import live_tables
    from tournament.operations import rounds, seating, teams, tournaments

    tournament = Tournament(name="Probe", **{settings!r})
    tournaments.create_tournament(tournament, [Bracket(games={games})], by=None)
    for number in (1, 2):
        teams.add_team(tournament, [f"Sepp {{number}}", f"Resi {{number}}"], by=None)
    draft = rounds.draw_round(tournament, 1, by=None)
    seating.set_all_live(draft, True, by=None)
    rounds.publish_round(draft, by=None)
    match = draft.matches.get()
    links = [seat.player.links.get() for seat in match.seats.all()]
    print(json.dumps([live_tables().socket_path(link, match) for link in links]))
"""
WHAT_IS_STORED = """
    import json
    from tournament.live_tables import live_tables

    match = Match.objects.latest("pk")
    print(json.dumps([match.result.games, live_tables().records(match)]))
"""


def a_live_match(server, games=3, **settings):
    """The paths of its four seats."""
    return json.loads(server.shell(A_LIVE_MATCH.format(games=games, settings=settings)))


def what_is_stored(server):
    """The latest match's booked games, and its records."""
    return json.loads(server.shell(WHAT_IS_STORED))


@contextmanager
def sockets():
    with ExitStack() as opened:

        def connect(server, path, **options):
            url = f"ws://127.0.0.1:{server.port}{path}"
            options = {"max_queue": None, "proxy": None} | options
            return Player(opened.enter_context(open_socket(url, **options)))

        yield connect
