import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.urls import reverse
from django.utils.translation import gettext as _

from hauptschlag import owner, whereabouts
from hauptschlag.demo import evening
from play.frames import Refused
from tournament.models import Link, Tournament
from tournament.reading.evening import Evening
from tournament.reading.standings import Place, latest_bracket, places
from tournament.refusals import Refusal

TEAMS = range(2, 1001)


class Command(BaseCommand):
    help = _("Create a tournament with invented teams, to try the site with.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--game", metavar=_("GAME"), default="watten", help=_("watten (the default) or dice")
        )
        parser.add_argument(
            "--teams", metavar="N", default="12", help=_("how many teams (default: 12)")
        )
        parser.add_argument(
            "--seed", metavar="N", help=_("the same seed gives the same teams, draws and bots")
        )
        parser.add_argument(
            "--play", action="store_true", help=_("have bots play it to the end, at live tables")
        )
        parser.add_argument(
            "--json", action="store_true", help=_("print the slug and the standings as JSON")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        self.stderr.style_func = None  # Progress is no error, and should not be red.
        teams, rng = _team_count(str(options["teams"])), Random(options["seed"])
        tournament = evening.create(_game(options["game"]), teams, rng)
        try:
            if options["play"]:
                self._play(tournament, rng)
            else:
                evening.open_first_round(tournament, rng)
        except (Refusal, Refused) as refusal:
            message = _("The demo could not go on: %(reason)s") % {"reason": refusal.message}
            raise CommandError(message) from refusal

        standings = places(latest_bracket(tournament))
        report = _report(tournament, standings if options["play"] else [])
        (self.stderr if options["json"] else self.stdout).write("\n".join(report))
        if options["json"]:
            rows = [_row(place) for place in standings]
            self.stdout.write(json.dumps({"slug": tournament.slug, "standings": rows}))

    def _play(self, tournament: Tournament, rng: Random) -> None:
        rounds = Evening.of(tournament).round_count
        for number in range(1, rounds + 1):
            evening.play_round(tournament, number, rng, partial(self._progress, number, rounds))

    def _progress(self, number: int, rounds: int, finished: int, tables: int) -> None:
        facts = {"round": number, "rounds": rounds, "finished": finished, "tables": tables}
        line = _("Round %(round)s of %(rounds)s, tables finished: %(finished)s of %(tables)s")
        in_place = self.stderr.isatty() and finished < tables
        self.stderr.write(line % facts, ending="\r" if in_place else "\n")
        self.stderr.flush()


def _game(text: str) -> Tournament.Game:
    if text not in Tournament.Game.values:
        message = _("“%(game)s” is no game here; give --game watten or --game dice.")
        raise CommandError(message % {"game": text})
    return Tournament.Game(text)


def _team_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) not in TEAMS:
        raise CommandError(
            _("“%(teams)s” is no size for a demo; give --teams a number from %(min)s to %(max)s.")
            % {"teams": text, "min": TEAMS[0], "max": TEAMS[-1]}
        )
    return int(text)


def _row(place: Place) -> dict[str, int]:
    fields = ("rank", "team", "games_won", "points_for", "points_against")
    return {name: getattr(place.row, name) for name in fields}


def _report(tournament: Tournament, standings: Sequence[Place]) -> Iterator[str]:
    yield f"{tournament.name}\n"
    for place in standings:
        row = place.row
        points = f"{row.points_for:>3}"
        if tournament.game == Tournament.Game.WATTEN:
            points += f":{row.points_against:<3}"
        yield f"{row.rank:>4}.  {row.games_won}  {points}  {place.team}"
    if standings:
        yield ""
    site = whereabouts.known_url()
    for role, path in _ways_in(tournament):
        yield f"{role}\n  {site or whereabouts.DEFAULT_URL}{path}"
    if not site:
        yield "\n" + whereabouts.advice()


def _ways_in(tournament: Tournament) -> Iterator[tuple[str, str]]:
    if setup_path := owner.setup_path():
        yield _("Owner: create your account first"), setup_path
    yield _("Organizer's desk"), reverse("admin:desk", args=[tournament.pk])

    links = Link.objects.valid().filter(tournament=tournament)
    first, *others = tournament.rounds.latest("number").matches.in_full()[:2]
    for seat in first.seats.all():
        role = _("Player at live table 1: %(name)s") % {"name": seat.player.name}
        yield role, links.get(player=seat.player).secret_path
    for match in others:
        if not match.live and match.scribe is not None:
            scribe = links.get(player__seats__match=match, player__seats__number=match.scribe)
            role = _("Scribe at paper table %(table)s: %(name)s")
            yield role % {"table": match.table, "name": scribe}, scribe.secret_path
    table = (others or [first])[0].table
    yield _("The code on table %(table)s") % {"table": table}, links.get(table=table).secret_path
    yield _("Public page"), tournament.get_absolute_url()
