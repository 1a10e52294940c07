"""The pad of a Watten match."""

from collections.abc import Sequence

from rules_engine.contract import Json
from rules_engine.watten.rules import Rules
from tournament.live_tables import Progress
from tournament.models import Match
from tournament.pad.lines import Line
from tournament.pad.watten import judging
from tournament.pad.watten.sheet import Setup, Sheet, read_sheet
from tournament.pad.watten.table import tally_table


class WattenPad:
    shapes = judging.SHAPES

    def __init__(self, match: Match) -> None:
        bracket = match.round.bracket
        self.setup = Setup(
            rules=Rules.from_json(match.tournament.rules),
            players=len(match.seats.all()),
            first_dealer=match.dealer,
            games=bracket.games,
            games_left=bracket.games_left,
            may_stop_at_time=bracket.may_stop_at_time,
            time_called=match.round.time_called,
        )

    def sheet(self, lines: Sequence[Line]) -> Sheet:
        return read_sheet(lines, self.setup)

    def judge(self, line: Line, lines: Sequence[Line]) -> None:
        judging.judge(line, self.sheet(lines), self.setup)

    def require_complete(self, lines: Sequence[Line]) -> None:
        judging.require_complete(self.sheet(lines))

    def progress(self, lines: Sequence[Line]) -> Progress:
        """If the pad has lost track of the deal, the deal starts over."""
        sheet = self.sheet(lines)
        return Progress(
            dealer=(self.setup.first_dealer or 0) if sheet.dealer is None else sheet.dealer,
            games=tuple(map(tuple, sheet.scores)),
            score=(0, 0) if sheet.current is None else sheet.games[sheet.current].score,
        )

    def carried(self, progress: Progress) -> Json:
        games = list(map(list, progress.games))
        return {"games": games, "score": list(progress.score), "dealer": progress.dealer}

    def is_kept_by_taps(self, lines: Sequence[Line]) -> bool:
        games = self.sheet(lines).games
        return any(game.hands or (any(game.start) and not game.typed) for game in games)

    def table(self) -> Json:
        return tally_table(self.setup)
