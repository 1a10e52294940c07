"""Decides which phones of a tournament are behind, and renders their pages. For one thread."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from django.utils import timezone, translation

from play.frames import Client
from play.storage.reading import read_version
from tournament.models import Link, Tournament
from tournament.reading.agendas import Mark, Marks, agendas
from tournament.views.player_page import BESIDES, NOW, PlayerPages

# How many pages share one reading of the database.
URGENT_BATCH, LEISURELY_BATCH = 600, 24


@dataclass(eq=False)
class Phone:
    client: Client
    link: Link
    language: str
    # Of the tournament, when the whole page was last rendered.
    version: int
    # When its upper part was.
    mark: Mark | None = None
    # By name, the hash of each part that it has been sent.
    shown: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Batch:
    is_urgent: bool
    # For each phone the parts that have changed, or None if its link no longer holds.
    news: Sequence[tuple[Phone, dict[str, str] | None]]


class PhonePages:
    def __init__(self, tournament_id: int) -> None:
        self._tournament_id = tournament_id
        self._read: tuple[PlayerPages, Marks] | None = None

    def next_batch(self, phones: Sequence[Phone], is_rested: bool) -> Batch:
        """The upper parts whose marks have changed, or else, if rested, the oldest whole pages.

        A mark only says who goes first. What it does not cover comes with the whole page.
        """
        try:
            pages, marks = self._current()
        except Tournament.DoesNotExist:
            return Batch(True, [(phone, None) for phone in phones])
        version = pages.tournament.version
        for phone in phones:
            if phone.mark is None and phone.version == version:
                phone.mark = marks.of(phone.link)
        behind = [phone for phone in phones if phone.version != version]
        if urgent := [phone for phone in behind if phone.mark != marks.of(phone.link)]:
            return Batch(True, _render(urgent[:URGENT_BATCH], pages, marks, whole=False))
        if not is_rested:
            return Batch(False, [])
        behind.sort(key=lambda phone: phone.version)
        return Batch(False, _render(behind[:LEISURELY_BATCH], pages, marks, whole=True))

    def _current(self) -> tuple[PlayerPages, Marks]:
        """The version is read first, so it may be older than the rest, but never newer."""
        version = read_version(self._tournament_id)
        if self._read is None or self._read[0].tournament.version != version:
            pages = PlayerPages(Tournament.objects.get(pk=self._tournament_id))
            self._read = pages, Marks(pages.evening, pages.other_pages)
        return self._read


def _render(
    phones: Sequence[Phone], pages: PlayerPages, marks: Marks, *, whole: bool
) -> list[tuple[Phone, dict[str, str] | None]]:
    if not phones:
        return []
    valid = pages.tournament.links.filter(revoked=False).select_related("player__team")
    links = list(valid.filter(pk__in={phone.link.pk for phone in phones}))
    found = zip(links, agendas(links, pages.evening, with_past=whole), strict=True)
    holders = {link.pk: (link, agenda) for link, agenda in found}
    news: dict[Phone, dict[str, str] | None] = dict.fromkeys(phones)
    held = sorted((p for p in phones if p.link.pk in holders), key=lambda phone: phone.language)
    for language, readers in groupby(held, key=lambda phone: phone.language):
        with translation.override(language), timezone.override(pages.tournament.zone):
            for phone in readers:
                parts = pages.parts(*holders[phone.link.pk], (NOW, BESIDES) if whole else (NOW,))
                news[phone] = {
                    n: html for n, html in parts.items() if phone.shown.get(n) != hash(html)
                }
    # Only now that nothing can fail.
    for phone, changed in news.items():
        phone.shown |= {name: hash(html) for name, html in (changed or {}).items()}
        phone.mark = marks.of(phone.link)
        if whole:
            phone.version = pages.tournament.version
    return list(news.items())
