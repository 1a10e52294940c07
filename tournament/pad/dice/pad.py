"""The pad of a dice table, and which lines a phone may add to it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules_engine.contract import Json
from rules_engine.dice.rules import Rules
from tournament.live_tables import Progress
from tournament.models import Match
from tournament.pad.dice.sheet import Setup, Sheet, read_sheet
from tournament.pad.dice.table import tally_table
from tournament.pad.lines import Line, Shapes, require_time_called, require_undoable, unreadable
from tournament.refusals import BadValue, WrongMoment

# The site itself writes one more type: "carry".
SHAPES: Shapes = {
    "good": {"seat": int},
    "mistake": {"seat": int},
    "close": {},
    "undo": {"line": str},
}


class DicePad:
    shapes = SHAPES

    def __init__(self, match: Match) -> None:
        self.teams = match.teams
        self.setup = Setup(
            rules=Rules.from_json(match.tournament.rules),
            players=len(self.teams),
            absent=frozenset(range(len(self.teams))) - set(match.present),
            time_called=match.round.time_called,
        )

    def sheet(self, lines: Sequence[Line]) -> Sheet:
        return read_sheet(lines, self.setup)

    def judge(self, line: Line, lines: Sequence[Line]) -> None:
        sheet = self.sheet(lines)
        if line["type"] == "undo":
            require_undoable(line, sheet.undoable)
        elif sheet.winner is not None:
            message = _("The game is over: %(player)s has won.")
            raise WrongMoment("game_over", message % {"player": self.teams[sheet.winner]})
        elif line["type"] == "close":
            require_time_called(self.setup.time_called)
            if self.setup.leader(sheet.tally) is None:
                raise BadValue("level_game", _("It is a tie, so play goes on until someone leads."))
        elif line["seat"] not in sheet.tally.seats:
            raise unreadable()
        elif line["seat"] in self.setup.absent:
            message = _("%(player)s is marked as absent. The organizer can change that.")
            raise WrongMoment("player_absent", message % {"player": self.teams[line["seat"]]})

    def require_complete(self, lines: Sequence[Line]) -> None:
        if self.sheet(lines).winner is None:
            raise WrongMoment("game_not_over", _("Nobody has won yet."))

    def progress(self, lines: Sequence[Line]) -> Progress:
        sheet = self.sheet(lines)
        won, trophy = sheet.tally.rounds_won, sheet.tally.trophy
        ended = sheet.winner is not None
        return Progress(
            dealer=0,
            games=(won,) if ended else (),
            score=(0,) * len(won) if ended else won,
            trophy=trophy.to_json() if trophy else None,
            winner=sheet.winner,
        )

    def carried(self, progress: Progress) -> Json:
        won = progress.games[0] if progress.games else progress.score
        # A `Progress` that leaves its score out has two zeros, however many play.
        score = list(won) if any(won) else [0] * self.setup.players
        return {"score": score, "trophy": progress.trophy, "winner": progress.winner}

    def is_kept_by_taps(self, lines: Sequence[Line]) -> bool:
        """Always, as a table needs the pad to follow the trophy and to count."""
        return True

    def table(self) -> Json:
        return tally_table(self.setup)
