"""Takes a person out of the data. Seats and results stay, under a name that says nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from tournament.all_time.people import People
from tournament.exchange.team_lists.import_plan import as_listed
from tournament.live_tables import GuestSeat, live_tables
from tournament.models import (
    Action,
    Actor,
    Adjustment,
    Entrant,
    HistoryEntry,
    Match,
    Merger,
    Parting,
    Player,
    Reply,
    Result,
    SignUp,
    Team,
    Tournament,
)
from tournament.names.keys import name_key, word_keys
from tournament.operations.links import renew_link
from tournament.operations.people import lock_all
from tournament.operations.steps import log, sign_up_mail, waiting_list
from tournament.privacy.mentions import Mentions, Reach, words_of
from tournament.privacy.traces import (
    Remnant,
    Trace,
    names_in,
    names_in_log,
    own_address,
    tournament_of,
)
from tournament.refusals import Gone

# It is stored, and so cannot follow a reader's language. Both can read this.
NOBODY = "Anonym"

InTournament = Player | Entrant | Remnant


class Surroundings:
    """Where a single word of their name means the person: their team, matches and announcements."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.teams = Team.objects.filter(pk__in=[player.team_id for player in players])
        self.matches = Match.objects.filter(sides__team__in=self.teams)
        self._labels = {f"{team.number} ({team})" for team in self.teams}
        self._places = set(self.matches.values_list("round__number", "table", "sitting"))

    def has(self, entry: HistoryEntry) -> bool:
        details = entry.details
        place = details.get("round"), details.get("table")
        return (
            entry.action == Action.ANNOUNCED
            or details.get("team") in self._labels
            or any(
                (round_, table) == place and details.get("sitting", sitting) == sitting
                for round_, table, sitting in self._places
            )
        )


@transaction.atomic
def erase_person(traces: Sequence[Trace], *, by: Actor) -> None:
    """Also in closed tournaments. It cannot be undone."""
    lock_all()
    rows = [_as_it_is_now(trace) for trace in traces if not isinstance(trace, GuestSeat)]
    players = [row for row in rows if isinstance(row, Player)]
    new_names = _new_names(players)
    partings = Parting.objects.filter(player__in=players)
    spellings = {row.name for row in rows} | set(partings.values_list("name", flat=True))
    partings.delete()

    by_tournament = defaultdict[Tournament, list[InTournament]](list)
    for row in rows:
        by_tournament[tournament_of(row)].append(row)
    for tournament, own in by_tournament.items():
        _erase_in(tournament, own, spellings, new_names, by)
        log(tournament, Action.PERSON_ERASED, by)
    _drop_mergers(spellings)
    live_tables().erase_guests([trace.pk for trace in traces if isinstance(trace, GuestSeat)])


def _as_it_is_now(trace: InTournament) -> InTournament:
    if isinstance(trace, Remnant):
        exists = Tournament.objects.filter(pk=trace.pk).exists()
        current: InTournament | None = trace if exists else None
    else:
        current = type(trace).objects.filter(pk=trace.pk).first()
    if current is None or current.name != trace.name:
        raise Gone
    return current


def _new_names(players: Sequence[Player]) -> dict[int, str]:
    """Who was one entry of the all-time table stays one, so that nobody else's rank moves."""
    numbers = {player.pk: player.pk for player in players}
    for person in People().all:
        erased = [player.pk for player in person.players if player.pk in numbers]
        numbers |= dict.fromkeys(erased, min(erased, default=0))
    return {pk: f"{NOBODY} #{number}" for pk, number in numbers.items()}


def _erase_in(
    tournament: Tournament,
    rows: Sequence[InTournament],
    spellings: set[str],
    new_names: dict[int, str],
    by: Actor,
) -> None:
    players = [row for row in rows if isinstance(row, Player)]
    others = names_in(tournament, but=rows)
    # A spelling from another tournament may be someone else's name in this one.
    spellings = (spellings - set(others)) | {row.name for row in rows}
    addresses = {own_address(row) for row in rows if not isinstance(row, Remnant)} - {""}
    new = new_names[players[0].pk] if len(players) == 1 else NOBODY

    for row in rows:
        if isinstance(row, Player):
            _erase_player(row, new_names[row.pk], by)
        elif isinstance(row, Entrant):
            _erase_entrant(row)
    for address in addresses:
        _erase_address(tournament, address)
    own = Surroundings(players)
    _erase_mentions(tournament, Mentions(addresses), "…", own)
    _erase_mentions(tournament, Mentions(spellings, others, names_in_log(tournament)), new, own)
    if not tournament.closed:
        waiting_list.move_up(tournament)


def _erase_player(player: Player, new: str, by: Actor) -> None:
    team = Team.objects.get(pk=player.team_id)
    old_team_name = team.name
    Player.objects.filter(pk=player.pk).update(name=new, entered_from=None)
    player.side_entries.clear()
    if _is_named_after(team.name, player.name):
        team.name = ""
    if not SignUp.objects.filter(player__team=team, email__iexact=team.email).exists():
        sign_up_mail.forget(team.email)
        team.email = ""  # It came with a list, and may be this player's.
    team.listed_as = as_listed(each.name for each in team.lineup) if team.listed_as else []
    team.save()
    for entry in SignUp.objects.filter(player__team=team):
        if _is_named_after(entry.team_name, player.name):
            entry.team_name = ""
            entry.save()

    _relabel(team)
    if old_team_name != team.name:
        everyone = [
            player.name,
            *names_in(team.tournament),
            *map(str, team.tournament.teams.exclude(name="")),
        ]
        mentions = Mentions([old_team_name], everyone)
        _rewrite_log(team.tournament, mentions, str(team), Surroundings([player]), Reach.NAMES)
    for link in player.links.filter(revoked=False):
        renew_link(link, by=by)


def _is_named_after(team_name: str, name: str) -> bool:
    """As "Die Huberbuam" are, but "Gute Laune" is not after Ute."""
    starts = tuple(map(name_key, words_of(name)))
    return any(word.startswith(starts) for word in word_keys(team_name))


def _relabel(team: Team) -> None:
    """The log names a team as it was called then, and so keeps spellings since mended."""
    for entry in team.tournament.history.all():
        if str(entry.details.get("team")).startswith(f"{team.number} ("):
            if entry.action == Action.TEAM_REMOVED:  # From here back it was another's number.
                return
            entry.details["team"] = f"{team.number} ({team})"
            entry.save(update_fields=["details"])


def _erase_entrant(entrant: Entrant) -> None:
    """They have no results to keep. A partner stays on the list, as a single."""
    Entrant.objects.filter(pk=entrant.pk).delete()
    entry = SignUp.objects.filter(pk=entrant.sign_up_id)
    entry.update(is_single=True, team_name="")
    entry.filter(entrants=None).delete()


def _erase_address(tournament: Tournament, address: str) -> None:
    tournament.sign_ups.filter(email__iexact=address).update(email="")
    for team in tournament.teams.filter(email__iexact=address):
        left = SignUp.objects.filter(player__team=team).values_list("email", flat=True)
        team.email = next(filter(None, left), "")
        team.save(update_fields=["email"])
    sign_up_mail.forget(address)


def _erase_mentions(
    tournament: Tournament, mentions: Mentions, new: str, own: Surroundings
) -> None:
    _rewrite_log(tournament, mentions, new, own, Reach.WORDS)
    for rows, field, reach in _typed_texts(tournament, own):
        longest = getattr(rows.model._meta.get_field(field), "max_length", None)
        for pk, text in rows.exclude(**{field: ""}).values_list("pk", field):
            if (changed := mentions.replace(text, new, reach)) != text:
                rows.filter(pk=pk).update(**{field: changed[:longest]})
    for team in tournament.teams.prefetch_related("players"):
        there = as_listed(player.name for player in team.players.all())
        kept = [name for name in team.listed_as if name in there or not mentions.are_in(name)]
        if kept != team.listed_as:
            tournament.teams.filter(pk=team.pk).update(listed_as=kept)


def _typed_texts(
    tournament: Tournament, own: Surroundings
) -> Iterator[tuple[QuerySet[Any], str, Reach]]:
    """The rows, the field, and what means the person there."""
    itself = Tournament.objects.filter(pk=tournament.pk)
    yield Result.objects.filter(match__in=own.matches), "reason", Reach.WORDS
    yield Reply.objects.filter(result__match__in=own.matches), "reason", Reach.WORDS
    yield Adjustment.objects.filter(team__in=own.teams), "reason", Reach.WORDS
    yield itself, "announcement", Reach.WORDS
    elsewhere: list[tuple[QuerySet[Any], str]] = [
        (Result.objects.filter(match__round__tournament=tournament), "reason"),
        (Reply.objects.filter(result__match__round__tournament=tournament), "reason"),
        (Adjustment.objects.filter(team__tournament=tournament), "reason"),
        (itself, "invitation"),
        (tournament.slots.all(), "break_name"),
        *((tournament.teams.all(), field) for field in ("name", "club")),
        *((tournament.sign_ups.all(), field) for field in ("team_name", "club")),
    ]
    for rows, field in elsewhere:
        yield rows, field, Reach.FULL_NAMES


def _rewrite_log(
    tournament: Tournament, mentions: Mentions, new: str, own: Surroundings, in_own: Reach
) -> None:
    changed = []
    for entry in tournament.history.all():
        reach = in_own if own.has(entry) else Reach.FULL_NAMES
        details = mentions.replace_in_details(entry.details, new, in_prose=reach)
        if details != entry.details:
            entry.details = details
            changed.append(entry)
    HistoryEntry.objects.bulk_update(changed, ["details"], batch_size=200)


def _drop_mergers(spellings: set[str]) -> None:
    """But for those that someone of the same name still needs."""
    mentions = Mentions(spellings)
    in_use = {name_key(name) for name in Parting.objects.values_list("name", flat=True)}
    for pk, name in Player.objects.values_list("pk", "name"):
        in_use |= {name_key(name), name_key(f"{name} #{pk}")}
    for merger in Merger.objects.all():
        if any(
            mentions.are_in(n) and name_key(n) not in in_use for n in (merger.name, merger.into)
        ):
            merger.delete()
