"""Everything that changes a friendly, apart from playing at it."""

import secrets

from django.db import transaction
from django.db.models import Count
from django.utils.translation import gettext as _

from play import clock
from play.bus import site_bus
from play.friendly import clearing
from play.friendly.guests import free_seats
from play.models import Control, Friendly, FriendlySettings, Guest, Table
from play.storage.controls import append_control, conducts_at
from play.storage.tables import lay_table
from tournament.languages import active_language
from tournament.live_tables import Progress
from tournament.refusals import NotAllowed, WrongMoment
from tournament.typed_text import tidy


@transaction.atomic
def open_friendly(friendly: Friendly, name: str, secret: str) -> Friendly:
    """Store it, with its opener on seat 0. It replaces one of its kind that they had alone."""
    settings = _locked_settings()
    if not settings.allowed:
        raise NotAllowed("switched_off", _("This site offers play only in its tournaments."))
    of_its_kind = Friendly.objects.filter(with_bots=friendly.with_bots, game=friendly.game)
    alone = of_its_kind.annotate(company=Count("guests")).filter(company=1).values("pk")
    clearing.clear_away(Friendly.objects.filter(pk__in=alone, guests__secret=secret))
    clearing.clear_idle()
    if Friendly.objects.count() >= settings.most_tables:
        clearing.make_room()
    if Friendly.objects.count() >= settings.most_tables:
        message = _("All tables are taken just now. Please try again in a few minutes.")
        raise WrongMoment("tables_taken", message)
    friendly.language, friendly.touched_at = active_language(), clock.now()
    friendly.save()
    _seat_guest(friendly, 0, name, secret)
    _start_game(friendly)
    return friendly


@transaction.atomic
def join(friendly: Friendly, seat: int, name: str, secret: str) -> None:
    friendly = _touch(friendly)
    if friendly.guests.filter(secret=secret).exists():
        return
    if seat not in free_seats(friendly):
        raise WrongMoment("seat_taken", _("Someone has just taken that seat. Choose another."))
    _seat_guest(friendly, seat, name, secret)
    for table in friendly.tables.open():
        append_control(table, Control.RESEATED, absent=[])


@transaction.atomic
def fill_with_bots(guest: Guest) -> None:
    """Also the seats of friends who are not at the table. Whoever comes has the seat back."""
    friendly = _touch(guest.friendly)
    friendly.with_bots = True
    friendly.save()
    for table in friendly.tables.open():
        there = site_bus.present(table.pk) | {guest.seat}
        _seat_bots(friendly, table, [seat for seat in range(friendly.seats) if seat not in there])


@transaction.atomic
def play_again(friendly: Friendly) -> None:
    """Whoever asks second finds the new table laid. Only the game before it is kept."""
    friendly = _touch(friendly)
    last = friendly.tables.latest("pk")
    if not last.is_open:
        friendly.tables.exclude(pk=last.pk).delete()
        _start_game(friendly)


@transaction.atomic
def change_settings(edited: FriendlySettings) -> None:
    _locked_settings()
    edited.save()
    if not edited.allowed:
        clearing.clear_away(Friendly.objects.all())


def _locked_settings() -> FriendlySettings:
    return FriendlySettings.objects.select_for_update().get_or_create(pk=FriendlySettings.ONLY)[0]


def _touch(friendly: Friendly) -> Friendly:
    """Lock it, and return it as it is now."""
    same = Friendly.objects.filter(pk=friendly.pk)
    if not same.update(touched_at=clock.now()):
        raise WrongMoment("cleared_away", _("That table has been cleared away. Open a new one."))
    return same.get()


def _seat_guest(friendly: Friendly, seat: int, name: str, secret: str) -> None:
    name = tidy(name) or _("Guest %(number)s") % {"number": seat + 1}
    friendly.guests.create(seat=seat, name=name, secret=secret)


def _start_game(friendly: Friendly) -> None:
    progress = Progress(secrets.randbelow(friendly.seats), score=(0,) * friendly.sides)
    table = lay_table(friendly, friendly.game, friendly.seats, friendly.rules, progress)
    if friendly.with_bots:
        _seat_bots(friendly, table, free_seats(friendly))


def _seat_bots(friendly: Friendly, table: Table, seats: list[int]) -> None:
    seated = conducts_at([table.pk])[table.pk].bots
    for seat in seats:
        if seated.get(seat) != friendly.bot:
            append_control(table, Control.BOT_SEATED, seat=seat, bot=friendly.bot)
