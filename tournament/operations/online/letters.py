"""Steps of other operations: what the teams of an online match are told by mail."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from tournament import mail
from tournament.models import Link, SignUp, Team
from tournament.operations.steps.sign_up_mail import may_write
from tournament.reading.stage_names import stage_name
from tournament.reading.starts import Start
from tournament.time_zones import spoken


@dataclass(frozen=True)
class Reader:
    address: str
    language: str
    links: list[Link]


def tell_of_start(start: Start) -> None:
    soon, later = gettext_lazy("Your match starts soon"), gettext_lazy("Your next match")
    topic = soon if start.is_near else later
    for side in start.match.present:
        for reader in _readers(start.match.teams[side]):
            _write(reader, start, topic, gettext_lazy("Your match starts %(start)s."))


def tell_of_proposal(start: Start, proposer: Team, others: Sequence[Team]) -> None:
    """Anyone at the table can send these, so they draw on the mailbox's daily allowance."""
    topic = gettext_lazy("Another start is proposed")
    news = gettext_lazy(
        "%(team)s would rather start %(proposal)s. You can answer on your page."
        " Until all agree, the match starts %(start)s."
    )
    for team in others:
        for reader in _readers(team):
            if may_write(reader.address, was_asked_for=True):
                _write(reader, start, topic, news, team=proposer)


def _write(
    reader: Reader, start: Start, topic: StrOrPromise, news: StrOrPromise, **facts: object
) -> None:
    match, zone = start.match, start.match.tournament.zone
    with translation.override(reader.language):
        facts["start"] = f"{spoken(start.at, zone)} ({zone.key})"
        facts["proposal"] = spoken(start.proposal or start.at, zone)
        occasion = filter(None, (match.tournament, match.round, stage_name(match)))
        paragraphs = [
            f"{', '.join(map(str, occasion))}\n{' – '.join(map(str, match.teams))}",
            str(news) % facts,
            _(
                "Open your link, tap “Play live” and then “I am ready”."
                " Whoever is 15 minutes late loses the match."
            ),
            *(f"{link}\n{mail.url_of(link.secret_path)}" for link in reader.links),
        ]
        mail.send(reader.address, f"{match.tournament}: {topic}", "\n\n".join(paragraphs) + "\n")


def _readers(team: Team) -> Iterator[Reader]:
    """Whoever signed up gets their own link. An address from a list gets the team's."""
    if not mail.is_set_up():
        return
    links = list(Link.objects.valid().filter(player__in=team.lineup).order_by("player"))
    entries = list(SignUp.objects.filter(player__team=team))
    for entry in entries:
        if own := [link for link in links if link.player_id == entry.player_id]:
            yield Reader(entry.email, entry.language, own)
    addresses = {entry.email for entry in entries}
    if team.email not in addresses and not any(entry.is_single for entry in entries):
        yield Reader(team.email, settings.LANGUAGE_CODE, links)
