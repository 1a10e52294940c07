"""What the desk does at a live table, short of ending its match."""

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.bots import Bot
from tournament.disciplines import discipline_of
from tournament.live_tables import Conditions, live_tables
from tournament.models import Action, Actor, Match
from tournament.operations.steps import lock, log
from tournament.refusals import BadValue, WrongMoment


@transaction.atomic
def pause_table(match: Match, paused: bool, *, by: Actor) -> None:
    match = lock(match)
    if _conditions(match).paused != paused:
        live_tables().pause(match, paused)
        log(match, Action.TABLE_PAUSED if paused else Action.TABLE_RESUMED, by)


@transaction.atomic
def seat_bot(match: Match, seat: int, bot: Bot | None, *, by: Actor) -> None:
    """The bot plays until the seat's player comes. With no bot, the table waits for the player."""
    match = lock(match)
    players = {each.number: each.player.name for each in match.seats.all()}
    if seat not in players:
        raise BadValue("no_such_seat", _("This table has no such seat."))
    if bot is not None and bot not in discipline_of(match.tournament).bots:
        raise BadValue("no_such_bot", _("That bot does not play this game. Choose another."))
    if _conditions(match).bots.get(seat) != bot:
        live_tables().seat_bot(match, seat, bot)
        log(match, Action.BOT_SEATED if bot else Action.BOT_LEFT, by, player=players[seat])


@transaction.atomic
def answer_call(match: Match, *, by: Actor) -> None:
    match = lock(match)
    if _conditions(match).calling:
        live_tables().end_calls(match)
        log(match, Action.CALL_ENDED, by)


def _conditions(match: Match) -> Conditions:
    conditions = live_tables().conditions([match.pk]).get(match.pk)
    if conditions is None:
        message = _("Table %(table)s is not playing live now.") % {"table": match.table}
        raise WrongMoment("not_live", message)
    return conditions
