"""Which moves are legal, and what each one does. Records rely on the order of the checks."""

from dataclasses import replace

from rules_engine.contract import Json, RuleError
from rules_engine.dice.events import read_event
from rules_engine.dice.figure import Figure
from rules_engine.dice.round import Ending, Phase, Round, State, Throw, Vote
from rules_engine.dice.tally import Seat
from rules_engine.phases import check_not_over, check_phase

_PHASES_FOR: dict[str, tuple[Phase, ...]] = {
    "roll": ("roll",),
    "throw": ("build",),
    "pass": ("build",),
    "lookup": ("lookup",),
    "vote": ("vote",),
}
_AWAITED: dict[Phase, str] = {
    "roll": "the dice must be rolled",
    "build": "someone must throw, or everyone pass",
    "lookup": "seat {thrower} threw first, and the words must be looked up",
    "vote": "seat {thrower} threw first, and the others must vote",
}


def apply(state: State, event: object) -> State:
    now, tally = state.round, state.round.tally
    checked = read_event(event, tally.players)
    kind = checked["type"]
    check_not_over(tally.winner)
    check_phase(kind, now.phase, _PHASES_FOR[kind], _AWAITED[now.phase].format(thrower=now.thrower))
    after = _step(now, checked)
    if isinstance(after, Round):
        return State(after, state.endings)
    tally = tally.book(after.round.thrower, after.outcome)
    return State(Round.following(tally), (*state.endings, after))


def moves(state: State, seat: Seat) -> list[Json]:
    """All but the throws, which are too many to list."""
    now = state.round
    if now.phase == "build":
        return [{"type": "pass"}] if seat in now.due else []
    return [
        {"type": "vote", "word": word, "accept": accept}
        for word in now.open_to(seat)
        for accept in (True, False)
    ]


def _step(now: Round, event: Json) -> Round | Ending:
    match event["type"]:
        case "roll":
            return replace(now, phase="build", faces=tuple(event["faces"]))
        case "throw":
            return _throw(now, event["seat"], event["tiles"])
        case "pass":
            return _pass(now, event["seat"])
        case "lookup":
            return _look_up(now, set(event["unknown"]))
    return _vote(now, Vote(event["seat"], event["word"], event["accept"]))


def _throw(now: Round, seat: Seat, tiles: list[Json]) -> Round | Ending:
    figure = Figure.lay(tiles, now.faces[seat])
    now = replace(now, phase="lookup", throw=Throw(seat, figure))
    return now if figure.is_joined else Ending(now, "mistake")


def _pass(now: Round, seat: Seat) -> Round | Ending:
    if seat in now.passed:
        raise RuleError("not_your_turn", f"Seat {seat} has passed already, but may still throw.")
    now = replace(now, passed=now.passed | {seat})
    return now if now.due else Ending(now, "passed")


def _look_up(now: Round, unknown: set[str]) -> Round | Ending:
    words = now.words
    if not unknown.issubset(words):
        raise RuleError("no_such_word", f"The figure's words are only: {', '.join(words)}.")
    now = replace(now, phase="vote", unknown=tuple(word for word in words if word in unknown))
    return now if now.waiting else Ending(now, "good")


def _vote(now: Round, vote: Vote) -> Round | Ending:
    if vote.word not in now.waiting:
        raise RuleError("no_such_word", f"The vote is only on: {', '.join(now.waiting)}.")
    if vote.seat == now.thrower:
        raise RuleError("not_your_turn", "The thrower has no vote.")
    if vote.word not in now.open_to(vote.seat):
        raise RuleError("not_your_turn", f"Seat {vote.seat} has voted on that word already.")
    now = replace(now, votes=(*now.votes, vote))
    if now.status(vote.word) == "rejected":
        return Ending(now, "mistake")
    return now if now.waiting else Ending(now, "good")
