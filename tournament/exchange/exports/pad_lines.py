"""Whether a line could stand on a pad of its game: sent by a phone, or written by the site."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from rules_engine.contract import Json
from rules_engine.games import GAMES
from tournament.pad.dice.pad import DicePad
from tournament.pad.lines import Shapes, read_lines
from tournament.pad.watten.pad import WattenPad

from .faults import require, require_known
from .schema import Match, PadLine
from .values import Many, Number, Part, Position, Score

Pair = Annotated[Score, Field(max_length=2)]


class TypedScore(Part):
    type: Literal["score"]
    game: Number
    score: Pair | None


class WattenCarry(Part):
    type: Literal["carry"]
    games: Many[Pair]
    score: Pair
    dealer: Position


class Trophy(Part):
    seat: Position
    side: Literal["silver", "gold"]


class DiceCarry(Part):
    type: Literal["carry"]
    score: Score
    trophy: Trophy | None
    winner: Position | None


def _watten(line: PadLine, match: Match, rules: Json, place: str) -> None:
    if line.content["type"] == "carry":
        carry = WattenCarry.model_validate(line.content)
        _require_start("watten", match, rules, score=carry.score, dealer=carry.dealer)
    elif line.content["type"] == "score":
        TypedScore.model_validate(line.content)
    else:
        _require_sendable(line, match, WattenPad.shapes, place)


def _dice(line: PadLine, match: Match, rules: Json, place: str) -> None:
    if line.content["type"] == "carry":
        carry, seats = DiceCarry.model_validate(line.content), range(len(match.seats))
        require(len(carry.score) == len(seats), place)
        require_known([carry.winner, carry.trophy and carry.trophy.seat], seats, place)
        if carry.winner is None:
            _require_start("dice", match, rules, score=carry.score, trophy=line.content["trophy"])
    else:
        _require_sendable(line, match, DicePad.shapes, place)


LINE_CHECKS: Mapping[str, Callable[[PadLine, Match, Json, str], None]] = {
    "watten": _watten,
    "dice": _dice,
}


def _require_start(game: str, match: Match, rules: Json, **carried: object) -> None:
    """A live table may be opened from a `carry` line."""
    GAMES[game].start({"players": len(match.seats), "rules": rules, **carried})


def _require_sendable(line: PadLine, match: Match, shapes: Shapes, place: str) -> None:
    content = line.content
    require(content.keys().isdisjoint({"id", "after"}), place)
    read_lines([{**content, "id": line.uid, "after": ""}], shapes)
    require_known([content.get("seat")], range(len(match.seats)), place)
    require_known([content.get("side")], range(len(match.sides)), place)
