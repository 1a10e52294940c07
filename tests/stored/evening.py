"""An evening under way on a real site, and the check that another site goes on with it.

The facts are plain JSON and are read through the public interfaces, so they outlast a release.
"""

import json
from html import unescape
from pathlib import Path

from tests.play.players import make, play, seated
from tests.play.served import sockets
from tests.visitor import Visitor

GAMES = ("watten", "dice")
CHECKOUT = Path(__file__).parents[2]
COLUMNS = ("rank", "team", "games_won", "points_for", "points_against")


def in_site(site, call, module="arranging"):
    """Call a function of this package in the site's own process."""
    path = f"import sys; sys.path.insert(0, {str(CHECKOUT)!r})"
    return site.shell(f"{path}; from tests.stored import {module}; {module}.{call}")


def begin(site):
    """Start the site, and leave it running with a card on the table. Returns the facts."""
    facts = json.loads(in_site(site.start(), "arrange()"))
    with sockets() as connect:
        tables = _sit_down(site, facts, connect)
        play(tables["watten"], until=lambda frame: frame["view"]["trick"])
        facts["tables"] = {game: _state_of(players) for game, players in tables.items()}
    program = Visitor(site, facts["token"])
    return facts | {"standings": {game: standings(program, game) for game in GAMES}}


def go_on(site, facts):
    """Check the running site against the facts, and make the next move at both tables."""
    program = Visitor(site, facts["token"])
    assert {game: standings(program, game) for game in GAMES} == facts["standings"]

    link = facts["link"]
    for page in Visitor(site).get(link["path"]), Visitor(site).submit("/", code=link["code"]):
        assert "/p/" in page.url
        assert link["player"] in unescape(page.text)
    assert "Watten (invented)" in Visitor(site).sign_in(**facts["owner"]).text

    with sockets() as connect:
        tables = _sit_down(site, facts, connect)
        assert {game: _state_of(players) for game, players in tables.items()} == facts["tables"]
        for players in tables.values():
            clock = players[-1].table["clock"]
            assert clock["ms"] > clock["of"] / 2
        passer = next(each for each in tables["dice"] if {"type": "pass"} in each.latest["moves"])
        make(tables["dice"], passer, {"type": "pass"})
        play(tables["watten"], until=lambda frame: frame["view"]["tricks"])
        return facts | {"tables": {game: _state_of(each) for game, each in tables.items()}}


def standings(program, slug):
    rows = program.call("GET", f"/tournaments/{slug}/standings").json()["rows"]
    return [[row[column] for column in COLUMNS] for row in rows]


def _sit_down(site, facts, connect):
    seats = facts["sockets"].items()
    return {game: seated([connect(site, path) for path in paths]) for game, paths in seats}


def _state_of(players):
    held = [player.view.get("cards") or player.view["faces"] for player in players]
    return {"seq": players[0].seq, "held": held}
