"""How far a table has got through its games: an immutable fold over its events, with no I/O."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rules_engine.contract import Game, Json
from rules_engine.games import GAMES
from tournament.live_tables import Progress

Scores = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Course:
    game: Game[Any]
    games_left: Callable[[Scores], int]
    # Of the game in play, or of the last one.
    setup: Json
    state: Any
    # The raw scores of the finished games.
    games: Scores

    seq: int = 0
    begun: bool = False
    finished: bool = False
    # For each type of move, the `seq` that its sender must have seen.
    fresh_from: Mapping[str, int] = field(default_factory=dict)
    last_game: Json | None = None
    last_move: Json | None = None

    @classmethod
    def start(
        cls, setup: Json, games: Iterable[Sequence[int]], games_left: Callable[[Scores], int]
    ) -> "Course":
        game = GAMES[setup["game"]]
        return cls(game, games_left, setup, game.start(setup), tuple(map(tuple, games)))

    @property
    def seats(self) -> range:
        return range(self.setup["players"])

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.outcome(self.state).score

    @property
    def progress(self) -> Progress:
        return Progress(self.view(None).get("dealer", 0), self.games, self.score)

    def view(self, seat: int | None) -> Json:
        return self.game.view(self.state, seat)

    def is_stale(self, move_type: str, seen: int) -> bool:
        return seen < self.fresh_from.get(move_type, 0)

    def after(self, event: Json) -> "Course":
        """The course after a move or a chance event, or a `RuleError`."""
        state, seq = self.game.apply(self.state, event), self.seq + 1
        changes: dict[str, Any] = {}
        if outdated := self.game.outdated_moves(self.state, state):
            changes["fresh_from"] = {**self.fresh_from, **dict.fromkeys(outdated, seq)}
        if "seat" in event:
            changes["last_move"] = {"seat": event["seat"], "type": event["type"]}
            changes["last_game"] = None
        course = replace(self, state=state, seq=seq, begun=True, **changes)
        return course if self.game.outcome(state).winner is None else course._after_game()

    def after_control(self) -> "Course":
        return replace(self, seq=self.seq + 1)

    def with_chance(self, rng: Random) -> tuple["Course", list[Json]]:
        """The course at which a player is due again, and the chance events that led there."""
        course, events = self, []
        while event := course.game.chance(course.state, rng):
            course = course.after(event)
            events.append(event)
        return course, events

    def _after_game(self) -> "Course":
        games = (*self.games, self.score)
        if not self.games_left(games):
            return replace(self, games=games, finished=True)
        setup = self.game.next_setup(self.state)
        state = self.game.start(setup)
        return replace(self, games=games, setup=setup, state=state, last_game=self.view(None))


def records(setup: Json, events: Iterable[Json]) -> Iterator[Json]:
    """A table's events, cut into one record for each game in which someone moved."""
    course = Course.start(setup, (), games_left=lambda _games: 1)
    found: list[Json] = []
    for event in events:
        if len(found) == len(course.games):
            found.append({**course.setup, "events": []})
        found[-1]["events"].append(event)
        course = course.after(event)
    return (record for record in found if any("seat" in event for event in record["events"]))
