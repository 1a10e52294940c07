"""Every published match as a row. Each score has a cell of its own, as 15:8 would become a time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from string import ascii_uppercase

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.exchange.results.sheet import Cell, Sheet
from tournament.models import Side, Team, Tournament
from tournament.reading.evening import Evening
from tournament.reading.meetings import Meeting, meetings
from tournament.reading.stage_names import node_name
from tournament.reading.stages import begun


def match_sheet(evening: Evening) -> Sheet:
    tournament = evening.tournament
    played = {bracket: meetings(bracket) for bracket in begun(evening)}
    byes = list(
        Side.objects.filter(round__in=evening.published, match=None)
        .order_by("team__number")
        .values_list("round__number", "team__number")
    )
    teams = {team.number: team for team in tournament.teams.prefetch_related("players")}
    results = [meeting.result for each in played.values() for meeting in each if meeting.result]
    # A dice table is one game, whose score is the tally itself.
    games = 0 if tournament.is_dice else max((len(r.games) for r in results), default=0)
    letters = ascii_uppercase[: discipline_of(tournament).table_size]

    header = _header(tournament, letters, games)
    rows: list[list[Cell]] = []
    for bracket, of_bracket in played.items():
        size = bracket.entries.count()
        for round_ in (r for r in evening.published if r.bracket == bracket):
            of_round = (meeting for meeting in of_bracket if meeting.round == round_.number)
            for meeting in sorted(of_round, key=lambda each: (each.sitting, each.table)):
                stage = node_name(meeting.node, bracket, size) or str(bracket)
                row: list[Cell] = [round_.number, stage, meeting.sitting, meeting.table]
                row += _sides(meeting, teams, len(letters))
                row += _scores(meeting, games, len(letters))
                row += [_winner(meeting, teams)] if tournament.is_dice else []
                rows.append([*row, _remark(meeting, teams)])
            for number in (team for bye_round, team in byes if bye_round == round_.number):
                row = [round_.number, str(bracket), None, None, number, str(teams[number])]
                rows.append([*_padded(row, len(header) - 1), _("Bye")])
    return Sheet(_("Matches"), header, rows)


def _header(tournament: Tournament, letters: str, games: int) -> list[str]:
    entrant = _("Player") if tournament.is_dice else _("Team")
    tally = _("Rounds won") if tournament.is_dice else _("Games won")
    scores = [_("Game %(number)s") % {"number": game + 1} for game in range(games)]
    return [
        *(_("Round"), _("Stage"), _("Sitting"), _("Table")),
        *(f"{word} {letter}" for letter, word in product(letters, [_("No."), entrant])),
        *(f"{word} {letter}" for word, letter in product([tally, *scores], letters)),
        *([_("Winner")] if tournament.is_dice else []),
        _("Remark"),
    ]


def _sides(meeting: Meeting, teams: Mapping[int, Team], seats: int) -> list[Cell]:
    cells: list[Cell] = [cell for n in meeting.teams for cell in (n, str(teams[n]))]
    return _padded(cells, 2 * seats)


def _scores(meeting: Meeting, games: int, seats: int) -> Iterator[Cell]:
    played = meeting.result.games if meeting.result else []
    yield from _padded([meeting.tally_of(team) for team in meeting.teams] if played else [], seats)
    yield from _padded([score for game in played[:games] for score in game], games * seats)


def _winner(meeting: Meeting, teams: Mapping[int, Team]) -> Cell:
    position = meeting.result.winner if meeting.result else None
    return None if position is None else str(teams[meeting.teams[position]])


def _remark(meeting: Meeting, teams: Mapping[int, Team]) -> str:
    if (result := meeting.result) is None:
        return _("Still out")
    if absent := [str(teams[team]) for team in meeting.teams if meeting.missed_by(team)]:
        return _("Absent: %(teams)s.") % {"teams": " / ".join(absent)}
    return "" if result.kind == result.Kind.PLAYED else result.get_kind_display()


def _padded(cells: Sequence[Cell], length: int) -> list[Cell]:
    return [*cells, *[None] * (length - len(cells))]
