"""Checks the scores that people type, and books them as the tournament counts them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import final_scores, is_final_score
from tournament.models import Bracket
from tournament.refusals import BadValue, UnlikelyScore

HIGHEST_SCORE = 99


def booked_match(
    games: Sequence[Sequence[int]], bracket: Bracket, rules: Rules, *, insist: bool = False
) -> list[list[int]]:
    """The games of a match that was played to its end."""
    if len(games) != bracket.games:
        message = _("Games in a match: %(needed)s. Games entered: %(given)s.")
        raise BadValue("game_count", message % {"needed": bracket.games, "given": len(games)})
    return [booked_game(score, n, rules, insist=insist) for n, score in enumerate(games, start=1)]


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
        message = _("Game %(game)s: the rules cannot produce %(score)s. Please count again.")
        raise UnlikelyScore("unlikely_score", message % facts)
    return [min(points, rules.target) for points in score]


def _is_possible(high: int, low: int, rules: Rules) -> bool:
    """A winner written down at the target may in truth have had more."""
    if high == rules.target:
        return any(loser == low for _winner, loser in final_scores(rules))
    return is_final_score(rules, (high, low))
