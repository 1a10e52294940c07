"""Checks the result of a dice table: the rounds that each player won, and who took the table."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules_engine.dice.rules import Rules
from tournament.disciplines.contract import Games
from tournament.models import Match, Result
from tournament.refusals import BadValue, UnlikelyScore

MOST_ROUNDS_WON = 999
# Silver, gold, and the win.
SHORTEST_TROPHY_GAME = 3


def booked_table(
    match: Match, games: Games, winner: int | None, *, insist: bool, at_time: bool
) -> Result:
    """With no `winner`, it is whoever has won the most rounds."""
    rules, won = Rules.from_json(match.tournament.rules), rounds_won(match, games)
    present = match.present
    leaders = [side for side in present if won[side] == max(won[other] for other in present)]
    if winner is None:
        winner = _only_leader(leaders, rules, at_time=at_time)
    _require_present(match, winner, present)

    result = Result(match=match, games=[won], winner=winner)
    result.absent = [side for side in range(len(won)) if side not in present]
    if won[winner] >= _rounds_needed(rules):
        _require_one_at_goal(won, winner, rules, insist=insist)
    elif at_time:
        _require_lead(winner, leaders, won, rules)
        result.kind = Result.Kind.TIME_CALLED
    else:
        message = _("Nobody has won yet: a winner has at least %(rounds)s rounds.")
        raise BadValue("no_winner", message % {"rounds": _rounds_needed(rules)})
    return result


def rounds_won(match: Match, games: Games) -> list[int]:
    """By the position of the side."""
    if not games:
        raise BadValue("game_missing", _("Enter the rounds that each player has won."))
    if len(games) > 1:
        raise BadValue("game_too_many", _("A dice table plays one game, so enter just one."))
    players = len(match.teams)
    if len(games[0]) != players or not all(0 <= won <= MOST_ROUNDS_WON for won in games[0]):
        message = _("This table needs %(players)s numbers, each from 0 to %(limit)s.")
        raise BadValue("bad_score", message % {"players": players, "limit": MOST_ROUNDS_WON})
    return list(games[0])


def _rounds_needed(rules: Rules) -> int:
    return SHORTEST_TROPHY_GAME if rules.win == "trophy" else rules.win


def _only_leader(leaders: Sequence[int], rules: Rules, *, at_time: bool) -> int:
    if len(leaders) == 1:
        return leaders[0]
    if at_time and rules.win != "trophy":
        raise _level()
    raise BadValue("winner_missing", _("The rounds won are level. Say who has won the table."))


def _require_present(match: Match, winner: int, present: Sequence[int]) -> None:
    if winner not in range(len(match.teams)):
        raise BadValue("bad_winner", _("The winner must be one of the table's players."))
    if winner not in present:
        message = _("%(player)s is marked as absent. The organizer can change that.")
        raise BadValue("winner_absent", message % {"player": match.teams[winner]})


def _require_one_at_goal(won: Sequence[int], winner: int, rules: Rules, *, insist: bool) -> None:
    if rules.win == "trophy":
        return
    facts = {"rounds": rules.win}
    if any(count >= rules.win for side, count in enumerate(won) if side != winner):
        message = _("Only the winner can have %(rounds)s rounds, as the game ends there.")
        raise BadValue("two_winners", message % facts)
    if won[winner] > rules.win and not insist:
        message = _("The game ends at %(rounds)s rounds, so nobody has more. Please count again.")
        raise UnlikelyScore("unlikely_score", message % facts)


def _require_lead(winner: int, leaders: Sequence[int], won: Sequence[int], rules: Rules) -> None:
    if winner not in leaders:
        message = _("When time is called, the player with the most rounds takes the table.")
        raise BadValue("bad_winner", message)
    # The trophy parts those who are level, but nobody holds it without a round won.
    if len(leaders) > 1 and (rules.win != "trophy" or not won[winner]):
        raise _level()


def _level() -> BadValue:
    return BadValue("level_game", _("It is a tie, so play goes on until someone leads."))
