"""What the events of all games have in common: a type, and a seat unless they are chance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules_engine.contract import Json
from rules_engine.fields import read_choice, read_number, read_object


@dataclass(frozen=True, slots=True)
class EventReader:
    moves: tuple[str, ...]
    chance: tuple[str, ...]
    # The keys that an event of this type has besides `type` and `seat`.
    read_details: Callable[[str, Mapping[str, Any]], Json]

    def read_event(self, value: object, players: int) -> Json:
        """The event with only the keys that its type has."""
        event = read_object(value, "An event")
        kind = read_choice(event.get("type"), "type", (*self.moves, *self.chance))
        if kind in self.chance:
            return {"type": kind, **self.read_details(kind, event)}
        return self.read_move(event, read_number(event.get("seat"), "seat", range(players)))

    def read_move(self, value: object, seat: int) -> Json:
        """The event for a client's move. The client has no say in `seat` or `by`."""
        move = read_object(value, "A move")
        kind = read_choice(move.get("type"), "type", self.moves)
        return {"type": kind, "seat": seat, **self.read_details(kind, move)}
