"""A live match of Watten with known cards, and its players' phones. All names are invented."""

import json

from rules_engine.watten.cards import DECK
from tests.browser.live_table import LiveTable

SMALL_PHONE = {"width": 360, "height": 640}
A_LIVE_MATCH = """
    import json
    from play.models import Event, Table
    from tournament.operations import rounds, seating, teams, tournaments

    given = json.loads({given!r})
    tournament = Tournament(name="Probe", team_size=given["players"] // 2, rules={{"target": 7}})
    # On a slow machine the clock would otherwise play for the test.
    tournament.move_seconds = 600
    tournaments.create_tournament(tournament, [Bracket(games=given["games"])], by=None)
    for number in (1, 2):
        names = [f"Sepp {{number}}", f"Resi {{number}}"][: tournament.team_size]
        teams.add_team(tournament, names, by=None)
    draft = rounds.draw_round(tournament, 1, by=None)
    seating.set_all_live(draft, True, by=None)
    rounds.publish_round(draft, by=None)

    table = Table.objects.get(match__round=draft)
    table.setup |= {{"dealer": given["players"] - 1, "score": given["score"]}}
    table.save()
    for seq, event in enumerate(given["events"], 1):
        Event.objects.create(table=table, seq=seq, content=event, seat=event.get("seat"))
    seats = list(table.match.seats.all())
    for seat, name in zip(seats, given["names"]):
        Player.objects.filter(pk=seat.player_id).update(name=name)
    print(json.dumps([table.match_id, [seat.player.links.get().secret_path for seat in seats]]))
"""
NAMES = ("Anni", "Beni", "Cilli", "<b>Dammerl</b>")
# With Unter and Gras named, Anni holds the Hauptschlag and Beni one trump.
HANDS = ("GU HA H10 E9 S8", "G8 EA EK H9 S9", "HK GA SO E10 H7", "EU SA SK HO E8")
# Anni holds the three Kritische.
MASCHINE = ("HK S7 E7 E9 S8", HANDS[1], "GU GA SO E10 H7", HANDS[3])


def dealt(hands=HANDS):
    """The events that deal these hands. Seat 3 deals, so seat 0 names the Schlag and leads."""
    held = [hand.split() for hand in hands]
    packets = [card for part in (slice(3), slice(3, 5)) for cards in held for card in cards[part]]
    spare = [card for card in DECK if card not in packets]
    spare.sort(key=lambda card: card in ("HK", "S7", "E7"))
    return [
        {"type": "shuffle", "deck": spare[:3] + packets + spare[3:]},
        {"type": "cut", "seat": 2, "at": 3},
    ]


def named(hands=HANDS):
    schlag = {"type": "schlag", "seat": 0, "rank": "U"}
    return [*dealt(hands), schlag, {"type": "trump", "seat": 3, "suit": "G"}]


def played(*tricks):
    """The events of tricks such as "0:HA 1:H9", in which a seat stands before each card."""
    plays = [play.split(":") for trick in tricks for play in trick.split()]
    return [{"type": "play", "seat": int(seat), "card": card} for seat, card in plays]


def open_seats(
    server, phone, events=(), *, players=4, games=1, score=(0, 0), names=NAMES, ready=True
):
    """Arrange a match to 7 and open its seats' pages; `ready` has them tap the button."""
    given = {"events": events, "players": players, "games": games, "score": score, "names": names}
    match_id, paths = json.loads(server.shell(A_LIVE_MATCH.format(given=json.dumps(given))))
    tables = [
        LiveTable.open(phone(viewport=SMALL_PHONE), server.url + path, match_id) for path in paths
    ]
    for table in tables if ready else ():
        table.get_ready()
    return tables
