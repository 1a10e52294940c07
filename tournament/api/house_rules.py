"""The house rules of each game, as bodies and answers hold them."""

from typing import Annotated, Literal

from pydantic import Field

from rules_engine.dice import rules as dice
from rules_engine.watten import rules as watten
from tournament.api.values import Body, as_one_fault
from tournament.disciplines.dice import MOST_ROUNDS_TO_WIN

USUAL_WATTEN, USUAL_DICE = watten.Rules(), dice.Rules()

RoundsToWin = Annotated[int, Field(ge=1, le=MOST_ROUNDS_TO_WIN)]


class WattenRules(Body):
    target: int = Field(default=USUAL_WATTEN.target, ge=watten.TARGETS[0], le=watten.TARGETS[-1])
    max_stake: Annotated[int, Field(ge=watten.LOWEST_CAP, le=32767)] | None = USUAL_WATTEN.max_stake
    keep_criticals: bool = USUAL_WATTEN.keep_criticals
    other_schlaege: bool = USUAL_WATTEN.other_schlaege
    duty: watten.Duty = USUAL_WATTEN.duty
    signals: bool = USUAL_WATTEN.signals


class DiceRules(Body):
    language: dice.Language = USUAL_DICE.language
    win: Annotated[Literal["trophy"] | RoundsToWin, as_one_fault("win_type")] = USUAL_DICE.win
    """The rounds that win a table. 3 fits a timetable, where the trophy can take far longer."""
    same_roll: bool = USUAL_DICE.same_roll


class HouseRules(DiceRules, WattenRules):
    """A tournament takes only those of its own game."""
