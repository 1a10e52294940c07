"""Fills a site with two invented tournaments, each in its second round. It runs in that site."""

import asyncio
import json
from random import Random

from django.db.models import F

from hauptschlag.owner import ensure_owner
from play.host import Host
from play.models import Event, Table
from play.table.autoplay import play_out
from tests.builders import a_round, a_tournament, finish, fresh, link_of
from tournament.live_tables import live_tables
from tournament.models import Token
from tournament.operations.results import enter_result
from tournament.operations.teams import add_team

PASSWORD = "an invented password"


def arrange():
    """Prints what a visitor needs to know."""
    owner = ensure_owner()
    owner.set_password(PASSWORD)
    owner.save()
    watten = a_tournament(5, by=owner, name="Watten (invented)", slug="watten", games=1)
    add_team(watten, ["Girgl Öttl", "Zenzi Weiß"], name="D'Gräsober 🥨", by=owner)
    dice = a_tournament(8, by=owner, name="Dice (invented)", slug="dice", game="dice")

    first = a_round(watten, live=[1])
    _play(first, play_out)
    finish(first, [[15, 8]])
    enter_result(fresh(first.matches.last()), [[9, 15]], reason="Sides swapped", by=owner)
    second = a_round(watten, live=[1])
    enter_result(fresh(second.matches.get(table=2)), [[15, 14]], by=owner)

    first_of_dice = a_round(dice, live=[1])
    _play(first_of_dice, play_out)
    finish(first_of_dice)
    second_of_dice = a_round(dice, live=[1])
    _play(second_of_dice, lambda table, _rng: table.hurry())

    link = link_of(second.matches.get(table=3), 0)
    facts = {
        "owner": {"name": owner.username, "password": PASSWORD},
        "token": Token.objects.issue(owner),
        "link": {"path": link.secret_path, "code": link.code, "player": link.player.name},
        "played_live": [each.matches.get(table=1).pk for each in (first, first_of_dice)],
        "sockets": {"watten": _sockets(second), "dice": _sockets(second_of_dice)},
    }
    print(json.dumps(facts))


def let_an_hour_pass():
    Event.objects.update(at=F("at") - 3600)


def _play(round_, how):
    table_id = Table.objects.get(match__round=round_).pk

    async def at_the_table():
        host, rng = Host(), Random(1)
        try:
            with host.table(table_id, rng) as table:
                await how(table, rng)
        finally:
            await host.close()

    asyncio.run(at_the_table())


def _sockets(round_):
    match = round_.matches.get(table=1)
    seats = [seat.number for seat in match.seats.all()]
    return [live_tables().socket_path(link_of(match, seat), match) for seat in seats]
