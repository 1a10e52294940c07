"""Runs in `hauptschlag shell`: reads plans as JSON, and makes them through the operations."""

import json
import sys
from random import Random

from django.conf import settings
from django.db import transaction
from django.test import Client

from benchmarks.live.site import Arranged, Plan
from benchmarks.swiss import play
from hauptschlag.demo.names import invent_teams
from hauptschlag.owner import ensure_owner
from tournament.bots import Bot
from tournament.live_tables import live_tables
from tournament.models import Bracket, Round, Tournament
from tournament.models.brackets import MOST_GAMES, MOST_ROUNDS
from tournament.operations import live, rounds, seating, teams, tournaments

BOT_SEAT = 3
LONGEST_MOVE_SECONDS = 600


@transaction.atomic
def main() -> None:
    plans = [Plan(*plan) for plan in json.load(sys.stdin)]
    arranged = [_arrange(plan, Random(seed)) for seed, plan in enumerate(plans)]
    json.dump([_owners_cookie(), arranged], sys.stdout)


def _owners_cookie() -> str:
    browser = Client()
    browser.force_login(ensure_owner())
    session = browser.cookies[settings.SESSION_COOKIE_NAME]
    return f"{session.key}={session.value}"


def _arrange(plan: Plan, rng: Random) -> Arranged:
    unsaved = Tournament(
        name="Preiswatten",
        move_seconds=LONGEST_MOVE_SECONDS,
        rules={"target": 7} if plan.short else {},
    )
    bracket = Bracket(
        format="random" if plan.live else "swiss",
        round_count=min(2 * plan.tables - 1, MOST_ROUNDS if plan.live else 3),
        games=(1 if plan.short else MOST_GAMES) if plan.live else 3,
    )
    tournament = tournaments.create_tournament(unsaved, [bracket], by=None)
    teams.import_teams(tournament, invent_teams(2 * plan.tables, rng), by=None)
    round_ = rounds.draw_round(tournament, 1, seed=1, by=None)
    if plan.live:
        return Arranged(tournament.pk, tournament.slug, _open_tables(round_, bots=plan.bots))
    rounds.publish_round(round_, by=None)
    play(round_, rng)
    return Arranged(tournament.pk, tournament.slug, [])


def _open_tables(draft: Round, *, bots: bool) -> list[list[str]]:
    for match in draft.matches.all():
        seating.set_live(match, True, by=None)
    rounds.publish_round(draft, by=None)
    links = {link.player_id: link for link in draft.tournament.links.valid()}
    sockets = []
    for match in draft.matches.in_full():
        seats = sorted(match.seats.all(), key=lambda seat: seat.number)
        if bots:
            live.seat_bot(match, seats.pop(BOT_SEAT).number, Bot.STRONG, by=None)
        sockets.append([live_tables().socket_path(links[seat.player_id], match) for seat in seats])
    return sockets
