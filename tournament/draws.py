"""Reads from the database what the pure draws in `formats` need."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from django.utils.translation import gettext as _

from rules_engine.contract import Json
from tournament.formats.draws import Draw, Entrant, Note, review
from tournament.formats.lots import draw_by_lot
from tournament.models import Bracket, Round, Side, Team, Tournament
from tournament.refusals import WrongMoment


@dataclass(frozen=True)
class Task:
    """All that one round's draw depends on. Equal tasks have the same draws."""

    bracket: Bracket
    number: int
    teams: Mapping[int, Team]
    entrants: list[Entrant]
    history: list[Draw]
    rounds_left: int

    def draw(self, seed: int) -> Draw:
        return draw_by_lot(self.entrants, self.history, rounds_left=self.rounds_left, seed=seed)


def task_for(tournament: Tournament, number: int, *, replacing: Round | None = None) -> Task:
    """Refuses unless the round with this number can be drawn now."""
    rounds = [round_ for round_ in tournament.rounds.all() if round_ != replacing]
    if number <= len(rounds) and number > 0:
        message = _("Round %(round)s has been drawn already.") % {"round": number}
        raise WrongMoment("not_next_round", message)
    if number != len(rounds) + 1:
        message = _("Round %(round)s is the next to be drawn.") % {"round": len(rounds) + 1}
        raise WrongMoment("not_next_round", message)
    if rounds and not rounds[-1].is_published:
        message = _("Publish round %(round)s first.") % {"round": rounds[-1].number}
        raise WrongMoment("draft_waiting", message)

    bracket = tournament.brackets.get()
    if len(rounds) >= bracket.round_count:
        raise WrongMoment("no_round_left", _("The last round has been drawn."))

    teams = {team.number: team for team in tournament.teams.prefetch_related("players")}
    if len(teams) < 2:
        raise WrongMoment("too_few_teams", _("A round needs at least two teams."))
    for team in teams.values():
        if len(team.lineup) < tournament.team_size:
            message = _("Team %(number)s (%(team)s) still lacks a partner. Add one, or remove it.")
            raise WrongMoment("partner_missing", message % {"number": team.number, "team": team})
    return Task(
        bracket=bracket,
        number=number,
        teams=teams,
        entrants=_entrants(teams.values()),
        history=_stored_draws(bracket, up_to=number - 1),
        rounds_left=bracket.round_count - len(rounds),
    )


def current_notes(round_: Round) -> list[Json]:
    """What the round gives up as it is seated now, which may differ from how it was drawn."""
    *history, draw = _stored_draws(round_.bracket, up_to=round_.number)
    teams = Team.objects.filter(sides__round=round_)
    return notes_as_json(review(draw, _entrants(teams), history))


def notes_as_json(notes: Iterable[Note]) -> list[Json]:
    return [asdict(note) for note in notes]


def _entrants(teams: Iterable[Team]) -> list[Entrant]:
    return [Entrant(number=team.number) for team in teams]


def _stored_draws(bracket: Bracket, *, up_to: int) -> list[Draw]:
    sides = Side.objects.filter(round__bracket=bracket, round__number__lte=up_to)
    rounds: dict[int, dict[int | None, tuple[int, ...]]] = defaultdict(lambda: defaultdict(tuple))
    for number, table, team in sides.order_by("round__number", "position", "pk").values_list(
        "round__number", "match__table", "team__number"
    ):
        rounds[number][table] += (team,)
    return [
        Draw(
            tables={table: teams for table, teams in seated.items() if table is not None},
            byes=seated[None],
        )
        for seated in rounds.values()
    ]
