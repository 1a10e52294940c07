"""Tournaments in a given state, made through the operations. All names are invented."""

from contextlib import contextmanager

import pytest
from django.test import Client

from tournament.models import Account, Bracket, Link, Match, Tournament
from tournament.operations.results import enter_result
from tournament.operations.rounds import draw_round, publish_round
from tournament.operations.seating import set_live
from tournament.operations.teams import add_team
from tournament.operations.tournaments import create_tournament
from tournament.refusals import Refusal

WIN = [[15, 8], [11, 15], [15, 0]]
LOSS = [[8, 15], [15, 11], [0, 15]]


def an_account(name="organizer", **fields):
    return Account.objects.create_user(name, password="a long password", is_staff=True, **fields)


def a_tournament(teams=4, *brackets, rounds=None, games=3, by=None, name="Watt-Turnier", **fields):
    """Each of `brackets` is a format's name, or a dict of a `Bracket`'s fields."""
    stages = [{"format": b} if isinstance(b, str) else b for b in brackets or ["random"]]
    unsaved = [Bracket(**{"round_count": rounds, "games": games} | stage) for stage in stages]
    tournament = create_tournament(Tournament(name=name, **fields), unsaved, by=by)
    for number in range(1, teams + 1):
        players = [f"Sepp {number}", f"Resi {number}"][: tournament.team_size]
        name = "" if tournament.game == "dice" else f"Team {number}"
        add_team(tournament, players, name=name, by=by)
    return tournament


def a_draft(tournament):
    number = tournament.rounds.count() + 1
    return draw_round(tournament, number, seed=number, by=None)


def a_round(tournament, *, live=()):
    """The next round, published. `live` lists the tables that play in the browser."""
    round_ = a_draft(tournament)
    for match in round_.matches.filter(table__in=live):
        set_live(match, True, by=None)
    publish_round(round_, by=None)
    round_.refresh_from_db()
    return round_


def a_match(*, live=False, **tournament):
    """Table 1 of a new tournament's first round."""
    return fresh(a_round(a_tournament(**tournament), live=[1] if live else []).matches.first())


def finish(round_, games=None):
    """By default the first side wins at every table."""
    for match in round_.matches.without_result().in_full():
        enter_result(match, games or a_win(match), by=None)


def a_win(match, side=0):
    """The games of a match that this side wins. At dice each other player wins one round."""
    if match.tournament.game == "dice":
        return [[3 if position == side else 1 for position in range(len(match.teams))]]
    return LOSS if side else WIN


def fresh(match):
    return Match.objects.in_full().get(pk=match.pk)


def link_of(match, seat):
    return Link.objects.valid().get(player__seats__match=match, player__seats__number=seat)


def table_link_of(match):
    return match.tournament.links.valid().get(table=match.table)


def holding(link):
    """A client that has opened the link."""
    client = Client()
    client.get(link.secret_path)
    return client


def signed_in(account):
    client = Client()
    client.force_login(account)
    return client


def pairings(round_):
    """Team numbers by table."""
    return {m.table: [team.number for team in m.teams] for m in round_.matches.in_full()}


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
