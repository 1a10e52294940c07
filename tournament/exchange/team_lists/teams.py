"""Makes teams of a table's rows, and points out what deserves a look."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from .entries import EntryReader
from .listing import ListedTeam, TeamList, UnreadableList
from .names import fold, has_letters
from .rows import excerpt
from .table import Role, Table, UnclearColumns, column_letters


def read_teams(table: Table, team_size: int) -> TeamList:
    _refuse_two_team_columns(table)
    reader = EntryReader(table)
    teams = list(reader)
    if not teams:
        raise UnreadableList(
            _(
                "No players were found. Write one team a row, as in “Sepp Huber & Resi Maier”, "
                "or use the headings “Team”, “Player 1”, “Player 2”."
            )
        )
    mostly_alone = 2 * sum(len(team.players) == 1 for team in teams) > len(teams)
    if team_size > reader.players_per_row == 1 and mostly_alone:
        teams = [_merge(entries) for entries in _group(teams, team_size)]
        _refuse_unpaired(teams)
    _refuse_oversized(teams, team_size)
    problems = [
        *table.problems,
        *table.doubts,
        *_columns_left_out(table),
        *reader.problems,
        *_short_teams(teams, team_size),
        *_repeats(teams),
    ]
    return TeamList(tuple(_without_repeated_numbers(teams)), tuple(problems))


def _refuse_two_team_columns(table: Table) -> None:
    used = [
        index for index in table.indexes(Role.TEAM) if any(row.cell(index) for row in table.rows)
    ]
    if len(used) > 1:
        raise UnclearColumns(
            _("Both column %(first)s and column %(second)s seem to hold the team's name.")
            % {"first": column_letters(used[0]), "second": column_letters(used[1])},
            _("Rename one of them, or put all teams one below the other."),
            table,
        )


def _group(entries: Sequence[ListedTeam], team_size: int) -> list[list[ListedTeam]]:
    """With one player a row, those belong together who share a team's name or number."""
    # Shared numbers are the teams'; otherwise they count the people.
    by_number = _has_repeats(entry.number for entry in entries)
    by_name = _has_repeats(fold(entry.name) for entry in entries)
    groups: dict[object, list[ListedTeam]] = {}
    previous: list[ListedTeam] = []
    for entry in entries:
        key: object = fold(entry.name) or ("row", entry.row)
        if by_number and entry.number and not (by_name and entry.name):
            key = entry.number
        # Merged cells name a team in its first row only.
        if not (by_name or by_number) and _continues(previous, entry, team_size):
            previous.append(replace(entry, paid=previous[0].paid))
        else:
            previous = groups.setdefault(key, [])
            previous.append(entry)
    return list(groups.values())


def _has_repeats(keys: Iterable[object]) -> bool:
    given = [key for key in keys if key]
    return len(set(given)) < len(given)


def _continues(group: Sequence[ListedTeam], entry: ListedTeam, team_size: int) -> bool:
    return (
        bool(group and (group[0].name or group[0].number))
        and not (entry.name or entry.number)
        and entry.row == group[-1].row + 1
        and sum(len(member.players) for member in (*group, entry)) <= team_size
    )


def _merge(entries: Sequence[ListedTeam]) -> ListedTeam:
    numbers = {entry.number for entry in entries if entry.number}
    return ListedTeam(
        name=next((entry.name for entry in entries if entry.name), ""),
        players=tuple(player for entry in entries for player in entry.players),
        row=entries[0].row,
        number=numbers.pop() if len(numbers) == 1 else None,
        club=next((entry.club for entry in entries if entry.club), ""),
        email=next((entry.email for entry in entries if entry.email), ""),
        paid=all(entry.paid for entry in entries),
    )


def _refuse_unpaired(teams: Sequence[ListedTeam]) -> None:
    if not any(team.name or len(team.players) > 1 for team in teams):
        raise UnreadableList(
            _(
                "From row %(row)d on there is one name a row, and nothing says who plays together. "
                "Write partners in one row, or add a column “Team”."
            )
            % {"row": teams[0].row}
        )


def _refuse_oversized(teams: Sequence[ListedTeam], team_size: int) -> None:
    for team in teams:
        if len(team.players) > team_size:
            raise UnreadableList(
                ngettext(
                    "The team in row %(row)d has more than %(size)d player: “%(text)s”. "
                    "Remove a name, or make two teams of it.",
                    "The team in row %(row)d has more than %(size)d players: “%(text)s”. "
                    "Remove a name, or make two teams of it.",
                    team_size,
                )
                % {"row": team.row, "size": team_size, "text": excerpt(*team.players)}
            )


def _columns_left_out(table: Table) -> Iterator[str]:
    for index in table.indexes(Role.UNKNOWN):
        if row := next((row for row in table.rows if has_letters(row.cell(index))), None):
            yield _("Column %(column)s was left out; in row %(row)d it says “%(text)s”.") % {
                "column": column_letters(index),
                "row": row.number,
                "text": excerpt(row.cell(index)),
            }


def _short_teams(teams: Sequence[ListedTeam], team_size: int) -> Iterator[str]:
    for team in teams:
        if len(team.players) < team_size:
            yield _("Row %(row)d: %(name)s has no partner yet.") % {
                "row": team.row,
                "name": ", ".join(team.players),
            }


def _repeats(teams: Sequence[ListedTeam]) -> Iterator[str]:
    yield from _each_repeat(
        _("The name %(value)s is listed more than once (rows %(rows)s). All were kept."),
        ((player, team.row) for team in teams for player in team.players),
    )
    yield from _each_repeat(
        _("Several teams are called “%(value)s” (rows %(rows)s). All were kept."),
        ((team.name, team.row) for team in teams if team.name),
    )
    yield from _each_repeat(
        _("Several teams have the number %(value)s (rows %(rows)s). Only the first keeps it."),
        ((str(team.number), team.row) for team in teams if team.number),
    )


def _each_repeat(message: str, mentions: Iterable[tuple[str, int]]) -> Iterator[str]:
    found = defaultdict(list)
    for value, row in mentions:
        found[fold(value)].append((value, row))
    for same in found.values():
        if len(same) > 1:
            yield message % {
                "value": same[0][0],
                "rows": excerpt(*(str(at) for _value, at in same)),
            }


def _without_repeated_numbers(teams: Sequence[ListedTeam]) -> Iterator[ListedTeam]:
    taken = set()
    for team in teams:
        yield replace(team, number=None) if team.number in taken else team
        taken.add(team.number)
