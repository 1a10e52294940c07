"""The scribe's sheet of paper, two to a page."""

from collections.abc import Iterator, Sequence
from math import ceil

from django.utils.translation import gettext as _

from rules_engine.dice.tally import PLAYERS
from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import PLAIN_STAKE
from tournament.models import Round
from tournament.prints.job import Job, numbered
from tournament.prints.lineups import Lineup, Table
from tournament.prints.typesetting import Copy

GAMES_PER_SHEET = 5
MOST_LINES = 12
DICE_LINES = 10

Sheet = dict[str, object]


def blank_sheets(job: Job) -> Copy:
    tournament = job.tournament
    players = [{"name": "", "deals": False, "writes": False}] * tournament.team_size
    sides = [{"name": "", "players": players}] * (PLAYERS[-1] if tournament.is_dice else 2)
    games = max(bracket.games for bracket in job.evening.brackets)
    blank = {"round": "", "table": "", "remark": "", "sides": sides}
    return _copy(job, [blank | {"games": titles} for titles in _game_titles(games)] * 2)


def filled_sheets(job: Job, rounds: Sequence[Round]) -> Copy:
    """For the tables that play on paper."""
    return _copy(job, [sheet for round_ in rounds for sheet in _sheets_of(job, round_)])


def _sheets_of(job: Job, round_: Round) -> Iterator[Sheet]:
    lineup = job.lineups.get(round_, Lineup())
    parts = _game_titles(round_.bracket.games)
    sitting = _("Sitting %(sitting)s") if lineup.has_sittings else ""
    for table in lineup.tables:
        if table.live:
            continue
        sheet: Sheet = {
            "round": str(round_.number),
            "table": str(table.number),
            "remark": sitting % {"sitting": table.sitting},
            "sides": _sides(table),
        }
        yield from (sheet | {"games": titles} for titles in parts)


def _sides(table: Table) -> list[dict[str, object]]:
    return [
        {
            "name": numbered(team),
            "players": [
                {"name": name, "deals": seat == table.dealer, "writes": seat == table.scribe}
                for seat, name in table.seats_of(side).items()
            ],
        }
        for side, team in enumerate(table.teams)
    ]


def _game_titles(games: int) -> list[list[str]]:
    """For each of the sheets that a match takes."""
    titles = [_("Game %(number)s") % {"number": number + 1} for number in range(games)]
    return [titles[first:][:GAMES_PER_SHEET] for first in range(0, games, GAMES_PER_SHEET)]


def _copy(job: Job, sheets: Sequence[object]) -> Copy:
    rules = job.tournament.house_rules
    lines = DICE_LINES
    if isinstance(rules, Rules):
        # A side that wins only plain hands needs the most lines.
        lines = min(ceil(rules.target / PLAIN_STAKE), MOST_LINES)
    words = {
        "round": _("Round"),
        "table": _("Table"),
        "dealer": _("Dealer"),
        "scribe": _("Scribe"),
        "total": _("Total"),
        "signature": _("Signed for"),
        "rounds_won": _("Rounds won"),
        "winner": _("Winner"),
        "legend": _(
            "One box for each throw, in the thrower’s column: a tick for a good figure,"
            " a cross for a mistake."
        ),
    }
    data = {"sheets": sheets, "lines": lines, "words": words}
    return Copy("score_sheets", _("Score sheets"), data)
