"""Where a person appears. The site knows only names, so the organizer says which ones are meant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from django.utils.translation import gettext as _

from tournament.all_time.people import People
from tournament.live_tables import GuestSeat, live_tables
from tournament.models import Account, Entrant, HistoryEntry, Player, SignUp, Tournament
from tournament.names.keys import name_key, word_keys
from tournament.privacy.mentions import Mentions, is_one_word, logged_names, split_names

# Fewer letters are in nearly every name.
SHORTEST_PART = 3


@dataclass(frozen=True)
class Remnant:
    """A name that only a tournament's log still has: of a cancelled entry, say, or misspelt."""

    tournament: Tournament
    name: str
    entries: Sequence[HistoryEntry]

    @property
    def pk(self) -> int:
        return self.tournament.pk


Trace = Player | Entrant | GuestSeat | Remnant


def find_traces(query: str, account: Account) -> list[Trace]:
    """By a name, a part of one or a mail address, in all that the account organizes."""
    tournaments = Tournament.objects.organized_by(account)
    wanted = set(name_key(query).split())
    if not wanted:
        return []
    person = People().named(query)
    same_person = set(person.players if person else [])

    def is_meant(name: str, address: str = "") -> bool:
        words = {*name_key(name).split(), *(() if "@" in name else word_keys(name))}
        is_named = all(_is_among(part, words) for part in wanted)
        return is_named or address.casefold() == query.casefold()

    players = Player.objects.filter(team__tournament__in=tournaments).order_by("pk")
    entrants = Entrant.objects.filter(sign_up__tournament__in=tournaments)
    senders = dict(SignUp.objects.filter(tournament__in=tournaments).values_list("player", "email"))
    rows: list[Player | Entrant] = [
        *(
            player
            for player in players.select_related("team__tournament")
            if is_meant(player.name, senders.get(player.pk, player.team.email))
            or player in same_person
        ),
        *(
            entrant
            for entrant in entrants.select_related("sign_up__tournament")
            if is_meant(entrant.name, entrant.sign_up.email)
        ),
    ]
    remnants = [each for tournament in tournaments for each in _remnants(tournament, is_meant)]
    guests = live_tables().guests() if account.is_superuser else []
    return [*rows, *remnants, *(guest for guest in guests if is_meant(guest.name))]


def _is_among(part: str, words: set[str]) -> bool:
    return part in words or (len(part) >= SHORTEST_PART and any(part in word for word in words))


def _remnants(tournament: Tournament, is_meant: Callable[[str], bool]) -> Iterator[Remnant]:
    """One for each name as the log has it: a surname that was searched for may be a family's."""
    logged = names_in_log(tournament)
    meant = {name_key(name): name for name in sorted(logged) if is_meant(name)}
    if not meant:
        return
    people = names_in(tournament)
    teams = [
        *tournament.teams.values_list("name", flat=True),
        *tournament.sign_ups.values_list("team_name", flat=True),
    ]
    halves = [half for team in teams for half in split_names(team) if is_one_word(half)]
    entries = tournament.history.select_related("by_account", "by_link__player")
    for key in sorted(meant.keys() - set(map(name_key, [*people, *teams, *halves]))):
        mentions = Mentions([meant[key]], people, logged)
        if found := [entry for entry in entries if mentions.are_in_details(entry.details)]:
            yield Remnant(tournament, meant[key], found)


def names_in_log(tournament: Tournament) -> set[str]:
    entries = tournament.history.values_list("details", flat=True)
    return {name for details in entries for name in logged_names(details)}


def names_in(tournament: Tournament, but: Iterable[Trace] = ()) -> list[str]:
    left_out = list(but)
    players = Player.objects.filter(team__tournament=tournament)
    entrants = Entrant.objects.filter(sign_up__tournament=tournament)
    rows: list[Player | Entrant] = [*players, *entrants]
    return [row.name for row in rows if row not in left_out]


def tournament_of(trace: Player | Entrant | Remnant) -> Tournament:
    if isinstance(trace, Player):
        return trace.team.tournament
    return trace.sign_up.tournament if isinstance(trace, Entrant) else trace.tournament


def key_of(trace: Trace) -> str:
    key = f"{type(trace).__name__.lower()}-{trace.pk}"
    return f"{key}-{quote(name_key(trace.name))}" if isinstance(trace, Remnant) else key


def whereabouts(trace: Trace) -> str:
    """Enough to tell namesakes apart."""
    if isinstance(trace, GuestSeat):
        return _("At a table among friends")
    tournament = tournament_of(trace)
    parts = [tournament.name, str(tournament.date.year) if tournament.date else ""]
    if isinstance(trace, Player):
        team = trace.team
        parts += [_("No. %(number)s") % {"number": team.number}, team.name, team.club]
    elif isinstance(trace, Entrant):
        parts += [_("signed up, in no team yet"), trace.sign_up.club]
    else:
        parts += [_("only in the log: “%(entry)s”") % {"entry": trace.entries[0]}]
    return " · ".join(filter(None, parts))


def own_address(trace: Player | Entrant) -> str:
    """The one that is known to be theirs. That of a listed pair may be the partner's."""
    if isinstance(trace, Entrant):
        return trace.sign_up.email if trace.sign_up.entrants.first() == trace else ""
    entries = SignUp.objects.filter(player__team=trace.team)
    if entries:
        return next((entry.email for entry in entries if entry.player_id == trace.pk), "")
    return trace.team.email if trace.team.players.count() == 1 else ""
