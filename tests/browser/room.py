"""A live match to sit down at, and the parts of its page beside the game."""

import json
from dataclasses import dataclass

from tests.browser.live_table import LiveTable

NAMES = ("Anni", "<b>Beni</b>", "Cilli", "Dammerl")
A_LIVE_MATCH = """
    import json
    from tournament.live_tables import live_tables
    from tournament.operations import rounds, seating, teams, tournaments

    names, games, settings = json.loads({given!r})
    tournament = Tournament(name="Probe", team_size=1, published=True, game=settings.pop("game"))
    tournaments.create_tournament(tournament, [Bracket(games=games)], by=None)
    Tournament.objects.update(**settings)
    for name in names:
        teams.add_team(tournament, [name], by=None)
    draft = rounds.draw_round(tournament, 1, by=None)
    seating.set_all_live(draft, True, by=None)
    rounds.publish_round(draft, by=None)

    match = Match.objects.get()
    seats = list(match.seats.all())
    for seat, name in zip(seats, names):
        Player.objects.filter(pk=seat.player_id).update(name=name)
    links = [seat.player.links.get().secret_path for seat in seats]
    print(json.dumps([match.pk, links, live_tables().watch_path(match)]))
"""


@dataclass(frozen=True)
class LiveMatch:
    id: int
    link_paths: list[str]
    watch_path: str

    @classmethod
    def arrange(cls, server, *, game="watten", players=2, games=1, **settings):
        """Of single players. The tournament's settings may be lower than its form allows."""
        given = json.dumps([NAMES[:players], games, settings | {"game": game}])
        return cls(*json.loads(server.shell(A_LIVE_MATCH.format(given=given))))

    def open(self, page, site_url, seat):
        return Room.open(page, site_url + self.link_paths[seat], self.id)


class Room(LiveTable):
    def __init__(self, page):
        super().__init__(page)
        self.notices = page.locator("#notices")
        self.curtain = page.locator("#curtain")
        self.offline = page.locator("#offline")

    def tap(self, name):
        self.page.get_by_role("button", name=name).tap()

    def choose_from_menu(self, name):
        self.tap("Menü")
        self.tap(name)

    def move_without_waiting(self, step):
        Hasty(self.page).take_turn(step)


class Hasty(LiveTable):
    def catch_up(self, seq=0):
        return None


def due_first(rooms):
    """The two players, the one whose turn it is first, and what that one may do."""
    seq = 0
    for room in rooms * 2:
        step = room.catch_up(seq)
        seq = step["seq"]
    due = step["due"][0]
    return rooms[due], rooms[1 - due], rooms[due].catch_up(seq)
