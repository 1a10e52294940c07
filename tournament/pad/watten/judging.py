"""Which lines a phone may add to a Watten sheet."""

from django.utils.translation import gettext as _

from rules_engine.watten.seats import SIDES
from rules_engine.watten.tally import Score
from tournament.pad.lines import Line, Shapes, require_time_called, require_undoable, unreadable
from tournament.pad.watten.sheet import Hand, Setup, Sheet, is_level
from tournament.refusals import BadValue, WrongMoment

# The site itself writes two more types: "score" and "carry".
SHAPES: Shapes = {
    "hand": {"game": int, "side": int, "points": int},
    "fix": {"hand": str, "side": int, "points": int},
    "strike": {"hand": str},
    "close": {"game": int},
    "undo": {"line": str},
    "dealer": {"seat": int},
}


def judge(line: Line, sheet: Sheet, setup: Setup) -> None:
    """A correction must be possible where it stands, but may leave later hands in doubt."""
    match line["type"]:
        case "hand":
            _require_possible(line, _score_in_play(line, sheet), setup)
        case "close":
            _require_closable(line, _score_in_play(line, sheet), setup)
        case "fix":
            _require_possible(line, _hand(line, sheet).before, setup)
        case "strike":
            _hand(line, sheet)
        case "undo":
            require_undoable(line, sheet.undoable)
        case "dealer" if line["seat"] not in range(setup.players):
            raise unreadable()


def require_complete(sheet: Sheet) -> None:
    for number, game in enumerate(sheet.games, start=1):
        if any(hand.status == "impossible" for hand in game.hands):
            message = _("Game %(game)s has a line that cannot be. Correct or strike it first.")
            raise WrongMoment("impossible_line", message % {"game": number})
    if sheet.current is not None and not sheet.complete:
        message = _("Game %(game)s has not ended yet.") % {"game": sheet.current + 1}
        raise WrongMoment("game_not_over", message)


def _score_in_play(line: Line, sheet: Sheet) -> Score:
    if sheet.current is None or line["game"] != sheet.current:
        message = _("Game %(game)s is not the one in play.") % {"game": line["game"] + 1}
        raise WrongMoment("wrong_game", message)
    return sheet.games[sheet.current].score


def _require_closable(line: Line, score: Score, setup: Setup) -> None:
    require_time_called(setup.time_called)
    if is_level(score):
        message = _("Game %(game)s is level at %(score)s, so one more hand is played.")
        facts = {"game": line["game"] + 1, "score": f"{score[0]}:{score[1]}"}
        raise BadValue("level_game", message % facts)


def _hand(line: Line, sheet: Sheet) -> Hand:
    for hand in sheet.hands:
        if hand.id == line["hand"]:
            return hand
    raise WrongMoment("no_such_line", _("That line is no longer on the pad."))


def _require_possible(line: Line, score: Score, setup: Setup) -> None:
    if line["side"] not in SIDES:
        raise unreadable()
    if line["points"] not in setup.tally(score).possible_points(line["side"]):
        message = _("At %(score)s that side cannot win %(points)s points.")
        facts = {"score": f"{score[0]}:{score[1]}", "points": line["points"]}
        raise BadValue("impossible_points", message % facts)
