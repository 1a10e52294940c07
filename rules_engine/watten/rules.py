"""The house rules: what an organizer may set for a tournament."""

from dataclasses import asdict, dataclass
from typing import Literal, Self

from rules_engine.contract import Json
from rules_engine.fields import malformed, read_choice, read_flag, read_house_rules, read_number

Duty = Literal["first_trick", "any_trick", "never"]

DUTIES: tuple[Duty, ...] = ("first_trick", "any_trick", "never")
TARGETS = range(7, 22)
LOWEST_CAP = 4


@dataclass(frozen=True, slots=True)
class Rules:
    """Records leave defaults out, so a default may change only with the record version."""

    target: int = 15
    max_stake: int | None = LOWEST_CAP
    keep_criticals: bool = True
    other_schlaege: bool = True
    duty: Duty = "first_trick"
    signals: bool = True

    @classmethod
    def from_json(cls, mapping: object) -> Self:
        values = read_house_rules(mapping, cls().to_json(), "Watten")
        return cls(
            target=read_number(values["target"], "target", TARGETS),
            max_stake=_read_cap(values["max_stake"]),
            keep_criticals=read_flag(values["keep_criticals"], "keep_criticals"),
            other_schlaege=read_flag(values["other_schlaege"], "other_schlaege"),
            duty=read_choice(values["duty"], "duty", DUTIES),
            signals=read_flag(values["signals"], "signals"),
        )

    def to_json(self) -> Json:
        return asdict(self)

    def allows_stake(self, points: int) -> bool:
        return self.max_stake is None or points <= self.max_stake


def _read_cap(value: object) -> int | None:
    if value is None or (type(value) is int and value >= LOWEST_CAP):
        return value
    raise malformed(f"'max_stake' must be an integer from {LOWEST_CAP} up, or null for no cap.")
