"""Two to four single players at a table, who play one game."""

from collections.abc import Mapping, Sequence
from random import SystemRandom

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules_engine.dice.rules import Rules
from rules_engine.dice.tally import PLAYERS
from tournament.bots import Bot
from tournament.disciplines import dice_scores
from tournament.disciplines.contract import Discipline, Games
from tournament.disciplines.wording import DICE
from tournament.formats import FOR_LARGER_TABLES
from tournament.formats.credits import Scoring, table_lines
from tournament.formats.standings import Criterion, Line
from tournament.live_tables import Progress
from tournament.models import Bracket, Match, Result, Tournament
from tournament.models.callables import default_criteria
from tournament.pad.dice.pad import DicePad
from tournament.refusals import BadValue

# A table is one game, and the rounds won in it are its points.
CRITERIA: Mapping[Criterion, StrOrPromise] = {
    Criterion.GAMES_WON: _("Tables won"),
    Criterion.POINTS_FOR: _("Rounds won"),
    Criterion.BUCHHOLZ: _("Buchholz"),
    Criterion.PLAY_OFF: _("Play-off"),
    Criterion.LOT: _("Lot"),
}
USUAL_CRITERIA = (Criterion.GAMES_WON, Criterion.POINTS_FOR)
MOST_ROUNDS_TO_WIN = 99


class Dice(Discipline):
    table_size = PLAYERS[-1]
    formats = FOR_LARGER_TABLES
    criteria = CRITERIA
    wording = DICE
    has_byes = False
    has_dealer = False
    bots = (Bot.PLAIN, Bot.SLOW, Bot.STEADY, Bot.QUICK)

    def pad(self, match: Match) -> DicePad:
        return DicePad(match)

    def fit_settings(self, tournament: Tournament) -> None:
        win = Rules.from_json(tournament.rules).win
        if win != "trophy" and win > MOST_ROUNDS_TO_WIN:
            message = _("A table can be played to %(limit)s rounds won at most.")
            raise BadValue("bad_rules", message % {"limit": MOST_ROUNDS_TO_WIN})
        tournament.team_size, tournament.cut_at_table = 1, False
        if tournament.criteria == default_criteria():
            tournament.criteria = [criterion.value for criterion in USUAL_CRITERIA]

    def fit_bracket(self, bracket: Bracket) -> None:
        bracket.games = 1

    def cut_for_roles(self, match: Match) -> None:
        match.set_roles(None, SystemRandom().choice(match.present), [])

    def result(
        self, match: Match, games: Games, winner: int | None, *, insist: bool, at_time: bool
    ) -> Result:
        return dice_scores.booked_table(match, games, winner, insist=insist, at_time=at_time)

    def games_so_far(self, match: Match, progress: Progress) -> Games:
        return progress.games or ([progress.score] if any(progress.score) else [])

    def booked_start(self, match: Match, games: Games, *, at_time: bool) -> list[list[int]]:
        won = dice_scores.rounds_won(match, games) if games else []
        return [won] if any(won) else []

    def scoring(self, bracket: Bracket) -> None:
        return None

    def lines(self, teams: Sequence[int], result: Result, scoring: Scoring | None) -> list[Line]:
        return table_lines(teams, result.games, result.winner)
