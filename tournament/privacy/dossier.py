"""All that is stored of a person, as a text to read. It has no link's secret and no draft."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from django.conf import settings
from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.exchange.team_lists.import_plan import as_listed
from tournament.live_tables import GuestSeat
from tournament.models import (
    Entrant,
    HistoryEntry,
    Match,
    PadLine,
    Parting,
    Player,
    Reply,
    Result,
    Round,
    SignUp,
    Tournament,
)
from tournament.names.keys import word_keys
from tournament.privacy.mentions import Mentions, logged_names
from tournament.privacy.traces import Remnant, Trace, names_in, own_address, whereabouts


def dossier(traces: Sequence[Trace], *, for_organizer: bool) -> str:
    """An organizer's also has the log's loose mentions, which may be of someone else."""
    lines = [_("What this site stores about you"), _moment(timezone.now())]
    for trace in traces:
        heading = whereabouts(trace)
        lines += ["", "", heading, "=" * min(len(heading), 78), _fact(_("Name"), trace.name)]
        if isinstance(trace, Player):
            lines += _of_player(trace, for_organizer)
        elif isinstance(trace, Entrant):
            lines += _of_entrant(trace, for_organizer)
        elif isinstance(trace, Remnant):
            lines += _part(_("Log"), map(_logged, reversed(trace.entries)))
        else:
            lines += _of_guest(trace)
    return "\n".join(lines) + "\n"


def _of_player(player: Player, for_organizer: bool) -> Iterator[str]:
    team = player.team
    prefetch_related_objects([team], "players")
    partners = [each.name for each in team.players.all() if each != player]
    address = own_address(player)
    if team.email and not address:
        address = _("The team has one, which may be your partner's.")
    yield from _facts(
        (_("Team"), team.name),
        (_("With"), ", ".join(partners)),
        (_("Club"), team.club),
        (_("Mail address"), address),
        (_("Paid"), _yes_or_no(team.paid)),
        (_("Checked in"), _yes_or_no(team.checked_in)),
        (_("Withdrawn"), _yes_or_no(team.withdrawn)),
        (_("Fixed table"), team.fixed_table),
        (_("Earlier spelling, from the list of teams"), _listed_name(player)),
        *((_("All-time table"), each.name) for each in Parting.objects.filter(player=player)),
    )
    for entry in SignUp.objects.filter(player=player):
        yield from _of_entry(entry)
    matches = Match.objects.published().filter(seats__player=player).for_a_list()
    yield from _part(_("Matches"), map(_played, matches))
    adjustments = team.adjustments.all()
    yield from _part(_("Penalties and bonuses"), (f"{each} {each.reason}" for each in adjustments))
    yield from _part(_("What you have entered"), _entered(player))
    yield from _part(_("Log"), _log_of(player, team.tournament, for_organizer))


def _listed_name(player: Player) -> str:
    """A team keeps its names from the list in no order, so only a clear remainder is theirs."""
    now = {each: as_listed([each.name])[0] for each in player.team.players.all()}
    listed = player.team.listed_as
    left = [name for name in listed if name not in now.values()]
    renamed = [each for each, name in now.items() if name not in listed]
    is_theirs = (
        renamed == [player] and len(left) == 1 and word_keys(left[0]) & word_keys(player.name)
    )
    return str(left[0]).title() if is_theirs else ""


def _of_entrant(entrant: Entrant, for_organizer: bool) -> Iterator[str]:
    entry = entrant.sign_up
    yield from _facts(
        (_("Team"), entry.team_name),
        (_("With"), ", ".join(each.name for each in entry.entrants.exclude(pk=entrant.pk))),
        (_("Club"), entry.club),
        (_("Mail address"), own_address(entrant)),
        (_("Waiting list"), _yes_or_no(entry.is_waiting)),
    )
    yield from _of_entry(entry)
    yield from _part(_("Log"), _log_of(entrant, entry.tournament, for_organizer))


def _of_entry(entry: SignUp) -> Iterator[str]:
    language = dict(settings.LANGUAGES).get(entry.language, entry.language)
    return _facts((_("Signed up"), _moment(entry.created_at)), (_("Language"), language))


def _of_guest(guest: GuestSeat) -> Iterator[str]:
    yield from _facts((_("Game"), Tournament.Game(guest.game).label))
    yield _("The table and its moves are deleted after half an hour without a move.")


def _played(match: Match) -> str:
    result = match.result or _("no result yet")
    remark = _("(played live: its replay has the moves)") if match.live else ""
    return f"{match}: {' – '.join(map(str, match.teams))}: {result} {remark}".rstrip()


def _entered(player: Player) -> Iterator[str]:
    own = {"by_link__player": player}
    for result in Result.objects.filter(**own).order_by("pk"):
        yield f"{_moment(result.created_at)}  {result} {result.reason}".rstrip()
    for reply in Reply.objects.filter(**own).select_related("result").order_by("pk"):
        verdict = _("confirmed") if reply.agrees else _("disputed")
        yield f"{_moment(reply.created_at)}  {reply.result}: {verdict} {reply.reason}".rstrip()
    if count := PadLine.objects.filter(**own).count():
        yield _fact(_("Lines on the pad"), count)


def _log_of(person: Player | Entrant, tournament: Tournament, for_organizer: bool) -> Iterator[str]:
    mentions = Mentions([person.name], names_in(tournament, but=[person]))
    drafts = list(
        tournament.rounds.filter(state=Round.State.DRAFT).values_list("number", flat=True)
    )
    is_player = isinstance(person, Player)
    label = f"{person.team.number} ({person.team})" if isinstance(person, Player) else ""
    for entry in tournament.history.select_related("by_link").order_by("pk"):
        is_theirs = (
            (is_player and entry.by_link and entry.by_link.player_id == person.pk)
            or (is_player and entry.details.get("team") == label)
            or person.name in logged_names(entry.details)
            or (for_organizer and mentions.are_in_details(entry.details))
        )
        if is_theirs and entry.details.get("round") not in drafts:
            yield _logged(entry)


def _logged(entry: HistoryEntry) -> str:
    return "  ".join(filter(None, [_moment(entry.created_at), entry.where, str(entry)]))


def _part(heading: str, lines: Iterable[str]) -> list[str]:
    listed = [f"- {line}" for line in lines]
    return ["", heading, *listed] if listed else []


def _facts(*facts: tuple[str, object]) -> Iterator[str]:
    return (_fact(label, value) for label, value in facts if value)


def _fact(label: str, value: object) -> str:
    return f"{label}: {value}"


def _yes_or_no(is_so: bool) -> str:
    return _("yes") if is_so else _("no")


def _moment(moment: datetime) -> str:
    return date_format(timezone.localtime(moment), "SHORT_DATETIME_FORMAT")
