from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from rules_engine.contract import Json
from tournament.bots import Bot


@dataclass(frozen=True, slots=True)
class Terms:
    """What the organizer has set. Unlike the house rules, these may change during a game."""

    # With no value, a player may take any time.
    move_seconds: int | None
    round_seconds: int
    vote_seconds: int
    countdown_seconds: int
    extra_words: Sequence[str] = ()
    is_friendly: bool = False


@dataclass(frozen=True)
class Hosting(ABC):
    terms: Terms

    # The phases whose chance event waits until their clock has run out.
    countdowns: ClassVar[frozenset[str]] = frozenset()
    # The moves that a bot leaves to a partner who is there, and those that a clock never makes.
    partners_moves: ClassVar[frozenset[str]] = frozenset()
    optional_moves: ClassVar[frozenset[str]] = frozenset()
    # Whether someone who is trying may still run out of time, so that this shows no absence.
    is_race: ClassVar[bool] = False

    @staticmethod
    @abstractmethod
    def opening(dealer: int, trophy: Json | None) -> Json:
        """What a record's setup needs besides the score, to go on from where a pad stands."""

    @staticmethod
    @abstractmethod
    def leader(state: Any, absent: Collection[int]) -> int | None:
        """The side that would take the game if it ended now. An absent one cannot."""

    @staticmethod
    @abstractmethod
    def uncovered(state: Any) -> Json:
        """What a replay adds to a spectator's view. No socket may ever carry it."""

    def prepare(self, setup: Json) -> None:  # noqa: B027 (most games have nothing to load)
        """Load what `chance` will need. It may take a second."""

    @abstractmethod
    def chance(self, state: Any, rng: Random) -> Json | None: ...

    @abstractmethod
    def seconds(self, phase: str) -> int | None:
        """What the clock allows for one turn of this phase."""

    def may_pause(self, phase: str) -> bool:
        return True

    def may_signal(self, view: Json) -> bool:
        return False

    def signals(self, bot: Bot, view: Json) -> list[str]:
        """What the bot has to tell its partner of this hand, so far."""
        return []

    def thinking_seconds(self, bot: Bot, phase: str, rng: Random) -> float:
        return 0

    @abstractmethod
    def choose(
        self, bot: Bot, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None:
        """The bot's move, from its seat's view and its partner's signals and nothing else."""

    @abstractmethod
    def may_hint(self, view: Json) -> bool: ...

    @abstractmethod
    def hint(
        self, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None: ...
