from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from django.db import transaction
from django.db.models import RestrictedError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.disciplines import discipline_of
from tournament.exchange.team_lists import ListedTeam
from tournament.exchange.team_lists.import_plan import ImportPlan, PlannedTeam, as_listed
from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Link, Match, Player, Team, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations.steps import lock, log
from tournament.operations.steps.waiting_list import move_up
from tournament.reading.evening import Evening
from tournament.refusals import BadValue, NoByes, WrongMoment
from tournament.typed_text import tidy

HIGHEST_TABLE = 9999


@dataclass(frozen=True)
class Import:
    added: list[Team]
    already_there: int
    notes: Sequence[str]

    def __str__(self) -> str:
        added, known = len(self.added), self.already_there
        text = ngettext("%(count)s team added.", "%(count)s teams added.", added) % {"count": added}
        if known:
            more = ngettext("%(count)s was there already.", "%(count)s were there already.", known)
            text += " " + more % {"count": known}
        return text


@transaction.atomic
def add_team(
    tournament: Tournament,
    players: Sequence[str],
    *,
    name: str = "",
    club: str = "",
    fixed_table: int | None = None,
    stand_in: bool = False,
    by: Actor,
) -> Team:
    """A team that comes late joins the next draw."""
    tournament = lock(tournament)
    if not stand_in:
        require_open_field(tournament)
    elif not discipline_of(tournament).has_byes:
        raise NoByes
    _require_full_lineup(tournament, players)
    number = max(tournament.teams.values_list("number", flat=True), default=0) + 1
    team = Team(
        tournament=tournament, number=number, name=checked_name(name), club=checked_name(club)
    )
    team.fixed_table, team.stand_in = _checked_table(fixed_table, tournament), stand_in
    _store([(team, players)])
    log(team, Action.TEAM_ADDED, by)
    return team


def copy_teams(source: Tournament, target: Tournament, *, by: Actor) -> None:
    """A step of other operations: the same people under the same numbers, with new links."""
    kept = "number", "name", "club", "email", "fixed_table", "stand_in"
    teams = source.teams.filter(withdrawn=False).prefetch_related("players")
    copies = [
        (
            Team(tournament=target, **{name: getattr(team, name) for name in kept}),
            [player.name for player in team.lineup],
        )
        for team in teams
    ]
    _store(copies)
    log(target, Action.TEAMS_IMPORTED, by, count=len(copies))


@transaction.atomic
def import_teams(tournament: Tournament, listed: Sequence[ListedTeam], *, by: Actor) -> Import:
    """Add those of the list that are not there yet, and to the others what they lack.

    A team may still be without a partner.
    """
    tournament = lock(tournament)
    plan = ImportPlan.of(tournament, listed)
    new = [(_team_of(planned, tournament), planned.listed.players) for planned in plan.new]
    if new:
        require_open_field(tournament)
        _store(new)
    completed = plan.completed
    for planned in completed:
        _complete(planned)
    if new or completed:
        log(tournament, Action.TEAMS_IMPORTED, by, count=len(new))
    return Import([team for team, _players in new], len(listed) - len(new), plan.notes)


def _team_of(planned: PlannedTeam, tournament: Tournament) -> Team:
    row = planned.listed
    return Team(
        tournament=tournament,
        number=planned.number,
        name=checked_name(row.name),
        club=checked_name(row.club),
        email=row.email,
        paid=row.paid,
        listed_as=as_listed(row.players),
    )


def _complete(planned: PlannedTeam) -> None:
    team = cast(Team, planned.known)
    if planned.partner:
        name = checked_name(planned.partner)
        player = Player.objects.create(team=team, position=len(team.lineup), name=name)
        Link.objects.create(tournament_id=team.tournament_id, player=player)
    Team.objects.filter(pk=team.pk).update(**planned.news)


@transaction.atomic
def change_team(
    team: Team,
    players: Sequence[str],
    *,
    name: str,
    club: str = "",
    fixed_table: int | None = None,
    by: Actor,
) -> None:
    """Mend a name, or add a missing partner. Every link stays as it is."""
    team = lock(team)
    _require_full_lineup(team.tournament, players)
    team.name, team.club = checked_name(name), checked_name(club)
    team.fixed_table = _checked_table(fixed_table, team.tournament)
    team.save()
    for position, player_name in enumerate(players):
        player, is_new = team.players.update_or_create(
            position=position, defaults={"name": checked_name(player_name)}
        )
        if is_new:
            Link.objects.create(tournament=team.tournament, player=player)
    for match in Match.objects.published().filter(live=True, sides__team=team).without_result():
        live_tables().reseat(match)
    log(team, Action.TEAM_CHANGED, by)


@transaction.atomic
def remove_team(team: Team, *, by: Actor) -> None:
    team = lock(team)
    if team.sides.exists() or any(entry.bracket.has_schedule for entry in team.entries.all()):
        message = _("%(team)s is in a draw, and so cannot be removed. It can withdraw instead.")
        raise WrongMoment("team_drawn", message % {"team": team})
    log(team, Action.TEAM_REMOVED, by)
    try:
        team.delete()
    except RestrictedError:
        message = _("%(team)s is in the history, and so must stay. It can withdraw instead.")
        raise WrongMoment("team_drawn", message % {"team": team}) from None
    move_up(team.tournament)


@transaction.atomic
def remove_teams(teams: Iterable[Team], *, by: Actor) -> None:
    for team in teams:
        remove_team(team, by=by)


def _store(teams: Sequence[tuple[Team, Sequence[str]]]) -> None:
    Team.objects.bulk_create(team for team, _names in teams)
    players = Player.objects.bulk_create(
        Player(team=team, position=position, name=checked_name(name))
        for team, names in teams
        for position, name in enumerate(names)
    )
    Link.objects.bulk_create(
        Link(tournament_id=player.team.tournament_id, player=player) for player in players
    )


def _require_full_lineup(tournament: Tournament, players: Sequence[str]) -> None:
    if len(players) != tournament.team_size or not all(map(checked_name, players)):
        message = _("A team needs a name for each of its players: %(size)s in this tournament.")
        raise BadValue("bad_lineup", message % {"size": tournament.team_size})


def checked_name(name: str) -> str:
    if len(name := tidy(name)) > NAME_LENGTH:
        message = _("“%(start)s…” is too long. A name can have %(limit)s characters.")
        raise BadValue("name_too_long", message % {"start": name[:20], "limit": NAME_LENGTH})
    return name


def _checked_table(table: int | None, tournament: Tournament) -> int | None:
    highest = tournament.table_count or HIGHEST_TABLE
    if table is not None and not 1 <= table <= highest:
        message = _("A table's number is from 1 to %(limit)s.") % {"limit": highest}
        raise BadValue("bad_table", message)
    return table


def require_open_field(tournament: Tournament) -> None:
    latest = tournament.rounds.select_related("bracket").last()
    if latest is None:
        return
    evening = Evening.of(tournament)
    if latest.bracket.number > 1 or (
        evening.schedule.later and evening.is_complete(latest.bracket)
    ):
        message = _("No round is left that a new team could join.")
        raise WrongMoment("field_closed", message)
    if latest.bracket.has_schedule:
        message = _("No team can join once “%(format)s” is drawn, unless the draw is taken back.")
        raise WrongMoment("field_closed", message % {"format": latest.bracket})
