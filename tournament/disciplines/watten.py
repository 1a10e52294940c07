"""Two teams at a table, who play several games to a target."""

from collections.abc import Mapping, Sequence
from random import SystemRandom

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from rules_engine.watten.opening_cut import cut_for_roles
from rules_engine.watten.rules import Rules
from tournament.bots import Bot
from tournament.disciplines import watten_scores
from tournament.disciplines.contract import Discipline, Games
from tournament.disciplines.wording import WATTEN
from tournament.formats import Format
from tournament.formats.credits import Credit, Scoring, match_lines
from tournament.formats.standings import Criterion, Line
from tournament.live_tables import Progress
from tournament.models import Bracket, Match, Result, Tournament
from tournament.pad.watten.pad import WattenPad
from tournament.refusals import BadValue

CRITERIA: Mapping[Criterion, StrOrPromise] = {
    Criterion.GAMES_WON: gettext_lazy("Games won"),
    Criterion.POINTS_FOR: gettext_lazy("Points scored"),
    Criterion.POINT_DIFFERENCE: gettext_lazy("Point difference"),
    Criterion.HEAD_TO_HEAD: gettext_lazy("Head-to-head"),
    Criterion.MATCHES_WON: gettext_lazy("Matches won"),
    Criterion.POINT_RATIO: gettext_lazy("Point ratio"),
    Criterion.BUCHHOLZ: gettext_lazy("Buchholz"),
    Criterion.PLAY_OFF: gettext_lazy("Play-off"),
    Criterion.LOT: gettext_lazy("Lot"),
}


class Watten(Discipline):
    table_size = 2
    formats = tuple(Format)
    criteria = CRITERIA
    wording = WATTEN
    has_byes = True
    has_dealer = True
    bots = (Bot.PLAIN, Bot.STRONG)

    def pad(self, match: Match) -> WattenPad:
        return WattenPad(match)

    def fit_settings(self, tournament: Tournament) -> None:
        """Every setting is the organizer's to choose."""

    def fit_bracket(self, bracket: Bracket) -> None:
        """Every setting is the organizer's to choose."""

    def cut_for_roles(self, match: Match) -> None:
        cut = cut_for_roles(len(match.seats.all()), SystemRandom())
        match.set_roles(cut.dealer, cut.scribe, cut.rounds)

    def result(
        self, match: Match, games: Games, winner: int | None, *, insist: bool, at_time: bool
    ) -> Result:
        if winner is not None:
            raise BadValue("bad_winner", _("At Watten the games say who has won. Name no winner."))
        bracket, rules = match.round.bracket, _rules(match.tournament)
        if at_time and watten_scores.ended_early(games, bracket, rules):
            booked = watten_scores.booked_at_time(games, bracket, rules, insist=insist)
            return Result(match=match, kind=Result.Kind.TIME_CALLED, games=booked)
        return Result(
            match=match, games=watten_scores.booked_match(games, bracket, rules, insist=insist)
        )

    def games_so_far(self, match: Match, progress: Progress) -> Games:
        target = _rules(match.tournament).target
        return [[min(points, target) for points in game] for game in progress.games]

    def booked_start(self, match: Match, games: Games, *, at_time: bool) -> list[list[int]]:
        rules = _rules(match.tournament)
        return watten_scores.booked_start(games, match.round.bracket, rules, at_time=at_time)

    def scoring(self, bracket: Bracket) -> Scoring:
        tournament = bracket.tournament
        bye = Credit(tournament.bye_games, tournament.bye_points)
        games, points = tournament.walkover_games, tournament.walkover_points
        return Scoring(
            target=_rules(tournament).target,
            games=bracket.games,
            format=Format(bracket.format),
            bye=bye,
            walkover=Credit(
                bye.games_won if games is None else games,
                bye.loser_points if points is None else points,
            ),
            schneider_bonus=tournament.schneider_bonus,
        )

    def lines(self, teams: Sequence[int], result: Result, scoring: Scoring | None) -> list[Line]:
        return match_lines(teams, result.games, scoring or Scoring(), absent=result.absent)


def _rules(tournament: Tournament) -> Rules:
    return Rules.from_json(tournament.rules)
