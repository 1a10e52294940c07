"""What holds at a table apart from its game: the pause, the bots, the calls and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from play.models import Control
from rules_engine.contract import Json
from tournament.bots import Bot

PAUSE_SECONDS = 120


class Entry(NamedTuple):
    """A stored event: a move or a chance event, or with `control` one that no record holds."""

    content: Json
    control: str
    at: float


class Pause(NamedTuple):
    # The desk's pause has no side, and no end.
    side: int | None
    began: float


@dataclass(frozen=True, slots=True)
class Conduct:
    """An immutable fold over the table's events."""

    # A turn is what one run of the clock is for. They are counted, to tell them apart.
    turn: int = 0
    turn_began: float = 0
    last_moved: float = 0
    pause: Pause | None = None
    # Those that have had their pause in this game.
    paused_sides: frozenset[int] = frozenset()
    bots: Mapping[int, Bot] = field(default_factory=dict)
    # The seats without whose players the table plays on.
    absent: frozenset[int] = frozenset()
    # By seat, the turns that the clock has ended since its player last moved.
    time_outs: Mapping[int, frozenset[int]] = field(default_factory=dict)
    calling: frozenset[int] = frozenset()

    @property
    def all_bots(self) -> Mapping[int, Bot]:
        """By seat, with the plain one that passes for an absent player."""
        return {**self.bots, **dict.fromkeys(self.absent, Bot.PLAIN)}

    def after_event(self, entry: Entry, *, ends_turn: bool) -> Self:
        seat, by = entry.content.get("seat"), entry.content.get("by")
        time_outs = self.time_outs
        if seat is not None and by == "clock":
            time_outs = {**time_outs, seat: time_outs.get(seat, frozenset()) | {self.turn}}
        elif by is None and seat in time_outs:
            time_outs = {other: turns for other, turns in time_outs.items() if other != seat}
        conduct = replace(self, time_outs=time_outs, last_moved=entry.at)
        return conduct._next_turn(entry.at) if ends_turn else conduct

    def after_control(self, entry: Entry) -> Self:
        details = entry.content
        match entry.control:
            case Control.BEGUN:
                return self._next_turn(entry.at)
            case Control.RESEATED:
                return replace(self, absent=frozenset(details["absent"]))
            case Control.PAUSED:
                side = details.get("side")
                used = self.paused_sides if side is None else self.paused_sides | {side}
                return replace(self, pause=Pause(side, entry.at), paused_sides=used)
            case Control.RESUMED:
                return replace(self, pause=None)._next_turn(entry.at)
            case Control.BOT_SEATED:
                return replace(self, bots={**self.bots, details["seat"]: Bot(details["bot"])})
            case Control.BOT_LEFT:
                bots = {seat: bot for seat, bot in self.bots.items() if seat != details["seat"]}
                time_outs = {**self.time_outs, details["seat"]: frozenset[int]()}
                return replace(self, bots=bots, time_outs=time_outs)
            case Control.CALLED:
                return replace(self, calling=self.calling | {details["seat"]})
            case Control.CALL_ENDED:
                return replace(self, calling=self.calling - set(details["seats"]))
        return self

    def for_next_game(self) -> Self:
        return replace(self, paused_sides=frozenset())

    def _next_turn(self, at: float) -> Self:
        return replace(self, turn=self.turn + 1, turn_began=at)
