"""Reads from the database what the next round's draw depends on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace

from django.utils.translation import gettext as _

from rules_engine.contract import Json
from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.formats.draws import Draw, Entrant, Note, NoteCode
from tournament.formats.rounds import Task, gives_up
from tournament.models import Bracket, Match, Round, Side, Team, Tournament
from tournament.reading import knockouts, planning
from tournament.reading.fields import Field
from tournament.reading.qualifying import Qualifying
from tournament.reading.schedule import Schedule
from tournament.reading.standings import places
from tournament.refusals import WrongMoment


@dataclass(frozen=True)
class DueRound:
    """While this stays equal, a draw made from its `task` is still good."""

    bracket: Bracket
    number: int
    begins_bracket: bool
    teams: Mapping[int, Team]
    field: Field
    qualifying: Qualifying | None
    task: Task

    @property
    def sitting_out(self) -> list[Team]:
        return [self.teams[n] for n in self.field.active if self.teams[n].sits_out == self.number]


def next_round(tournament: Tournament, number: int, *, replacing: Round | None = None) -> DueRound:
    """Refuses unless the round with this number can be drawn now. The caller holds the lock."""
    rounds = [round_ for round_ in tournament.rounds.all() if round_ != replacing]
    brackets, size = list(tournament.brackets.all()), planning.field_size(tournament)
    schedule = Schedule.after(rounds, brackets, size)
    bracket = _due_bracket(tournament, number, rounds, schedule, size)
    if not rounds:
        planning.require_sense(brackets, size, tournament.game)

    teams = {team.number: team for team in tournament.teams.prefetch_related("players")}
    begins = bracket != schedule.running
    qualifying = Qualifying.of(bracket) if begins and rounds else None
    field = qualifying.field(bracket) if qualifying else _field(bracket, teams, begins=begins)
    playing = [teams[n] for n in field.active if bracket.is_knockout or teams[n].sits_out != number]
    stand_in = next((t for t in teams.values() if _may_stand_in(t, bracket, number)), None)
    _require_lineups([*playing, *filter(None, [stand_in])], tournament)

    stage = 0 if begins else schedule.stages[0]
    task = Task(
        format=Format(bracket.format),
        stage=stage,
        rounds_left=len(schedule.stages)
        or planning.round_count(bracket, len(field.seeded), tournament.game),
        entrants=_entrants(playing, qualifying),
        history=_stored_draws(bracket, up_to=number - 1),
        groups=field.groups,
        stand_in=stand_in.number if stand_in else None,
        table_size=discipline_of(tournament).table_size,
    )
    if bracket.is_knockout:
        task = with_tree(task, bracket, field, before=number)
    elif task.format.goes_by_rank and not begins:
        task = _in_rank_order(task, bracket)
    return DueRound(bracket, number, begins, teams, field, qualifying, task)


def with_tree(task: Task, bracket: Bracket, field: Field, *, before: int) -> Task:
    """A knockout's draw is whatever its tree has due, and has not stored in an earlier round."""
    tree = knockouts.tree_of(bracket, field)
    earlier = Match.objects.filter(round__bracket=bracket, round__number__lt=before)
    stored = set(earlier.values_list("node", flat=True))
    due = {
        key: teams
        for key, pairing in tree.items()
        if key not in stored
        and pairing.node.round == task.stage
        and (teams := knockouts.opponents(pairing))
    }
    alive = set(knockouts.still_in(tree, field)) if tree else set()
    return replace(task, due=due, entrants=[e for e in task.entrants if e.number in alive])


def current_notes(round_: Round) -> list[Json]:
    """What the round gives up as it is seated now, which may differ from how it was drawn."""
    *history, draw = _stored_draws(round_.bracket, up_to=round_.number, with_stand_ins=True)
    entrants = _entrants(Team.objects.filter(sides__round=round_), None)
    kept = [note for note in round_.notes if note["code"] == NoteCode.TIE_AT_CUT]
    return kept + notes_as_json(gives_up(Format(round_.bracket.format), draw, entrants, history))


def stored_draw(round_: Round) -> Draw:
    return _stored_draws(round_.bracket, up_to=round_.number, with_stand_ins=True)[-1]


def notes_as_json(notes: Iterable[Note]) -> list[Json]:
    return [asdict(note) for note in notes]


def _due_bracket(
    tournament: Tournament, number: int, rounds: list[Round], schedule: Schedule, size: int
) -> Bracket:
    if 0 < number <= len(rounds):
        message = _("Round %(round)s has been drawn already.") % {"round": number}
        raise WrongMoment("not_next_round", message)
    if number != len(rounds) + 1:
        message = _("Round %(round)s is the next to be drawn.") % {"round": len(rounds) + 1}
        raise WrongMoment("not_next_round", message)
    if size < 2:
        raise too_few_teams()
    if schedule.next_bracket is None:
        raise WrongMoment("no_round_left", _("The last round has been drawn."))
    if schedule.waits_for_results:
        require_settled(rounds)
    return schedule.next_bracket


def require_settled(rounds: Iterable[Round]) -> None:
    if match := Match.objects.filter(round__in=rounds).unsettled().first():
        if match.round.is_draft:
            message = _("Round %(round)s is still a draft. Publish it, or take it back.")
        else:
            message = _("%(match)s has no settled result yet.")
        facts = {"round": match.round.number, "match": match}
        raise WrongMoment("results_missing", message % facts)


def too_few_teams(sitting_out: Iterable[Team] = ()) -> WrongMoment:
    if names := " / ".join(map(str, sitting_out)):
        message = _("The round would have no match. Let a team play after all: %(teams)s.")
        return WrongMoment("too_few_teams", message % {"teams": names})
    return WrongMoment("too_few_teams", _("A round needs at least two teams."))


def _field(bracket: Bracket, teams: Mapping[int, Team], *, begins: bool) -> Field:
    present = [n for n, team in teams.items() if not team.stand_in and not team.withdrawn]
    if begins:
        return Field.dealt(bracket, present)
    field = Field.of(bracket)
    if not bracket.takes_late_teams:
        return field
    seeded = [*field.seeded, *sorted(set(present).difference(field.seeded))]
    return Field(seeded, [seeded], field.withdrawn)


def _may_stand_in(team: Team, bracket: Bracket, number: int) -> bool:
    is_there = not team.withdrawn and team.sits_out != number
    return team.stand_in and is_there and not bracket.has_schedule


def _require_lineups(teams: Iterable[Team], tournament: Tournament) -> None:
    for team in teams:
        if len(team.lineup) < tournament.team_size:
            message = _("Team %(number)s (%(team)s) still lacks a partner. Add one, or remove it.")
            raise WrongMoment("partner_missing", message % {"number": team.number, "team": team})


def _entrants(teams: Iterable[Team], qualifying: Qualifying | None) -> list[Entrant]:
    """In the first round after groups, a former group is kept apart as a club would be."""
    groups = qualifying.groups if qualifying and len(qualifying.groups) > 1 else []
    former = {team: f"group {index}" for index, group in enumerate(groups) for team in group}
    return [Entrant(t.number, former.get(t.number, t.club), t.fixed_table) for t in teams]


def _in_rank_order(task: Task, bracket: Bracket) -> Task:
    entrants = {entrant.number: entrant for entrant in task.entrants}
    ranked = [
        replace(entrants[place.row.team], games_won=place.row.games_won)
        for place in places(bracket)
        if place.row.team in entrants
    ]
    return replace(task, entrants=ranked)


def _stored_draws(bracket: Bracket, *, up_to: int, with_stand_ins: bool = False) -> list[Draw]:
    """For whose turn it is to rest, meeting the stand-in pair counts as a bye."""
    sides = Side.objects.filter(round__bracket=bracket, round__number__lte=up_to)
    if not with_stand_ins:
        sides = sides.filter(team__stand_in=False)
    rounds: dict[int, dict[int | None, tuple[int, ...]]] = defaultdict(lambda: defaultdict(tuple))
    for number, table, team in sides.order_by("round__number", "position", "pk").values_list(
        "round__number", "match__number", "team__number"
    ):
        rounds[number][table] += (team,)
    return [
        Draw(
            tables={t: teams for t, teams in seated.items() if t is not None and len(teams) > 1},
            byes=tuple(
                team for t, teams in seated.items() if t is None or len(teams) < 2 for team in teams
            ),
        )
        for seated in rounds.values()
    ]
