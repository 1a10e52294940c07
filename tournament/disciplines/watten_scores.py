"""Checks the Watten scores that people type, and books them as the tournament counts them."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import PLAIN_STAKE, final_scores, is_final_score
from tournament.disciplines.contract import Games
from tournament.models import Bracket
from tournament.refusals import BadValue, UnlikelyScore

HIGHEST_SCORE = 99


def booked_match(
    games: Games, bracket: Bracket, rules: Rules, *, insist: bool = False
) -> list[list[int]]:
    """The games of a match that was played to its end."""
    booked = _booked_games(games, bracket, rules, insist=insist)
    if bracket.games_left(booked):
        message = _("The match is not over: game %(game)s is missing.")
        raise BadValue("game_missing", message % {"game": len(booked) + 1})
    return booked


def booked_start(
    games: Games, bracket: Bracket, rules: Rules, *, at_time: bool = False
) -> list[list[int]]:
    """The games that were finished before a team left, or `at_time` closed as they stood."""
    booked = _booked_games(games, bracket, rules, insist=True, at_time=at_time)
    if not bracket.games_left(booked):
        raise BadValue("match_complete", _("All games were played, so this is no walkover."))
    return booked


def ended_early(games: Games, bracket: Bracket, rules: Rules) -> bool:
    """Whether a game is missing, or one stopped short of the target."""
    if not games or not all(games):
        return False
    return min(map(max, games)) < rules.target or bracket.games_left(games) > 0


def booked_at_time(
    games: Games, bracket: Bracket, rules: Rules, *, insist: bool = False
) -> list[list[int]]:
    """The games when time was called. The last may be closed as it stood, but not level.

    If that leaves a knockout match level, a hand of the next game decides it.
    """
    booked = _booked_games(games, bracket, rules, insist=insist, at_time=True)
    if not bracket.may_stop_at_time(booked):
        message = _("A knockout match needs a winner. Play one hand of the next game.")
        raise BadValue("level_match", message)
    return booked


def _booked_games(
    games: Games, bracket: Bracket, rules: Rules, *, insist: bool, at_time: bool = False
) -> list[list[int]]:
    booked: list[list[int]] = []
    for number, score in enumerate(games, start=1):
        if not bracket.games_left(booked):
            message = _("There is no game %(game)s: the match is over after game %(last)s.")
            raise BadValue("game_too_many", message % {"game": number, "last": number - 1})
        is_short = at_time and len(score) == 2 and 0 <= min(score) <= max(score) < rules.target
        if is_short and (number == len(games) or not bracket.may_stop_at_time([*booked, score])):
            booked.append(_closed_game(score, number, insist=insist))
        else:
            booked.append(booked_game(score, number, rules, insist=insist))
    return booked


def _closed_game(score: Sequence[int], number: int, *, insist: bool) -> list[int]:
    facts = {"game": number, "score": ":".join(map(str, score))}
    if score[0] == score[1]:
        message = _("Game %(game)s is level at %(score)s, so one more hand is played.")
        raise BadValue("level_game", message % facts)
    if not insist and any(0 < points < PLAIN_STAKE for points in score):
        raise _unlikely(facts)
    return list(score)


def _unlikely(facts: Mapping[str, object]) -> UnlikelyScore:
    message = _("Game %(game)s: the rules cannot produce %(score)s. Please count again.")
    return UnlikelyScore("unlikely_score", message % facts)


def booked_game(
    score: Sequence[int], number: int, rules: Rules, *, insist: bool = False
) -> list[int]:
    """A finished game, with its winner at the target: 16:9 is booked as 15:9."""
    facts = {"game": number, "score": ":".join(map(str, score)), "target": rules.target}
    if len(score) != 2 or not all(0 <= points <= HIGHEST_SCORE for points in score):
        message = _("Game %(game)s needs two numbers, each from 0 to 99.")
        raise BadValue("bad_score", message % facts)
    low, high = sorted(score)
    if high < rules.target:
        message = _("Game %(game)s: at %(score)s nobody has won yet. The winner has %(target)s.")
        raise BadValue("no_winner", message % facts)
    if low >= rules.target:
        message = _("Game %(game)s: %(score)s cannot be, as only one side reaches %(target)s.")
        raise BadValue("two_winners", message % facts)
    if not insist and not _is_possible(high, low, rules):
        raise _unlikely(facts)
    return [min(points, rules.target) for points in score]


def _is_possible(high: int, low: int, rules: Rules) -> bool:
    """A winner written down at the target may in truth have had more."""
    if high == rules.target:
        return any(loser == low for _winner, loser in final_scores(rules))
    return is_final_score(rules, (high, low))
