"""Checks a draw that was made in the hall and typed in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.formats.draws import Draw
from tournament.formats.rounds import gives_up
from tournament.reading.draws import DueRound, with_tree
from tournament.reading.fields import Field
from tournament.refusals import BadValue, NoByes


def checked(
    due: DueRound, tables: Sequence[Sequence[int]], byes: Sequence[int]
) -> tuple[DueRound, Draw]:
    """The round and its draw. In a knockout's first round, the draw also sets the seeds."""
    _require_teams(due, tables, byes)
    if due.bracket.is_knockout:
        due = _seeded_by(due, tables, byes) if due.begins_bracket else due
        _require_tree(due, tables)
        seated = set(chain(*tables))
        byes = [entrant.number for entrant in due.task.entrants if entrant.number not in seated]
    groups = due.field.group_of
    for first, second, *_others in tables:
        if groups.get(first, 0) != groups.get(second, 0):
            raise different_groups(first, second)
    draw = Draw({n: tuple(teams) for n, teams in enumerate(tables, start=1)}, tuple(byes))
    task = due.task
    return due, replace(draw, notes=gives_up(task.format, draw, task.entrants, task.history))


def different_groups(first: int, second: int) -> BadValue:
    message = _("Teams %(first)s and %(second)s are in different groups.")
    return BadValue("different_groups", message % {"first": first, "second": second})


def not_playing(number: int) -> BadValue:
    message = _("Team %(number)s has withdrawn, lacks a partner or is not in this stage.")
    return BadValue("team_not_playing", message % {"number": number})


def _require_teams(due: DueRound, tables: Sequence[Sequence[int]], byes: Sequence[int]) -> None:
    discipline = discipline_of(due.bracket.tournament)
    if not tables or not all(2 <= len(teams) <= discipline.table_size for teams in tables):
        raise BadValue("bad_tables", str(discipline.wording.bad_tables))
    if byes and not discipline.has_byes:
        raise NoByes
    allowed = {*due.field.active, due.task.stand_in, *chain(*due.task.due.values())}
    for number, times in Counter(chain(*tables, byes)).items():
        facts = {"number": number}
        if number not in due.teams:
            raise BadValue("no_such_team", _("There is no team %(number)s.") % facts)
        if times > 1:
            raise BadValue("team_twice", _("Team %(number)s is in the draw twice.") % facts)
        team = due.teams[number]
        if number not in allowed or len(team.lineup) < due.bracket.tournament.team_size:
            raise not_playing(number)


def _seeded_by(due: DueRound, tables: Sequence[Sequence[int]], byes: Sequence[int]) -> DueRound:
    """Each typed table takes a first-round match of the tree; the rest fill the byes in order."""
    nodes, tables = sorted(due.task.due.values(), key=len), sorted(tables, key=len)
    if list(map(len, tables)) != list(map(len, nodes)):
        if discipline_of(due.bracket.tournament).has_byes:
            message = _(
                "Tables in the first round of this knockout: %(tables)s. The others have a bye."
            )
        else:
            message = _("The first round of this knockout has tables of these sizes: %(sizes)s.")
        sizes = ", ".join(str(len(node)) for node in nodes)
        raise BadValue("not_the_tree", message % {"tables": len(nodes), "sizes": sizes})
    moved = dict(zip(chain(*nodes), chain(*tables), strict=True))
    named = {*moved.values(), *byes}
    resting = chain(byes, (team for team in due.field.seeded if team not in named))
    seeded = [moved.get(team) or next(resting) for team in due.field.seeded]
    field = Field.dealt(due.bracket, seeded)
    return replace(
        due, field=field, task=with_tree(due.task, due.bracket, field, before=due.number)
    )


def _require_tree(due: DueRound, tables: Sequence[Sequence[int]]) -> None:
    if set(map(frozenset, tables)) != set(map(frozenset, due.task.due.values())):
        pairs = ", ".join("–".join(map(str, teams)) for teams in due.task.due.values())
        message = _("In a knockout the tree says who meets whom: %(pairs)s.") % {"pairs": pairs}
        raise BadValue("not_the_tree", message)
