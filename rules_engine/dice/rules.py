"""The house rules of the dice game."""

from dataclasses import asdict, dataclass
from typing import Literal, Self

from rules_engine.contract import Json
from rules_engine.fields import is_integer, malformed, read_choice, read_flag, read_house_rules

Language = Literal["de", "en"]
Win = Literal["trophy"] | int

LANGUAGES: tuple[Language, ...] = ("de", "en")


@dataclass(frozen=True, slots=True)
class Rules:
    """Records leave defaults out, so a default may change only with the record version."""

    language: Language = "de"
    win: Win = "trophy"
    same_roll: bool = False

    @classmethod
    def from_json(cls, mapping: object) -> Self:
        values = read_house_rules(mapping, cls().to_json(), "the dice game")
        return cls(
            language=read_choice(values["language"], "language", LANGUAGES),
            win=_read_win(values["win"]),
            same_roll=read_flag(values["same_roll"], "same_roll"),
        )

    def to_json(self) -> Json:
        return asdict(self)


def _read_win(value: object) -> Win:
    if value == "trophy":
        return "trophy"
    if is_integer(value) and value >= 1:
        return value
    raise malformed("'win' must be \"trophy\", or the rounds to win: an integer from 1 up.")
