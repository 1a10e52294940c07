"""How far a table has got through its games: an immutable fold over its events, with no I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Protocol

from play.models import Control
from rules_engine.contract import Game, Json
from rules_engine.games import GAMES
from tournament.live_tables import Progress

Scores = tuple[tuple[int, ...], ...]


class Length(Protocol):
    """When a match is over. For a tournament's match, its bracket says so."""

    def games_left(self, played: Scores) -> int: ...

    def may_stop_at_time(self, played: Scores) -> bool: ...


@dataclass(frozen=True, slots=True)
class Course:
    game: Game[Any]
    length: Length
    # Of the game in play, or of the last one.
    setup: Json
    state: Any
    # The raw scores of the finished games.
    games: Scores

    seq: int = 0
    begun: bool = False
    finished: bool = False
    time_called: bool = False
    # Whether a player has moved since the score last changed. A shuffle alone begins nothing.
    in_hand: bool = False
    # For each type of move, the `seq` that its sender must have seen.
    fresh_from: Mapping[str, int] = field(default_factory=dict)
    last_game: Json | None = None
    last_move: Json | None = None

    @classmethod
    def start(cls, setup: Json, games: Iterable[Sequence[int]], length: Length) -> "Course":
        game = GAMES[setup["game"]]
        state = game.start(setup)
        # A game that is taken over half-way is owed the hand that was broken off.
        in_hand = any(game.outcome(state).score)
        return cls(game, length, setup, state, tuple(map(tuple, games)), in_hand=in_hand)

    @property
    def seats(self) -> range:
        return range(self.setup["players"])

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.outcome(self.state).score

    @property
    def progress(self) -> Progress:
        """Where play would go on. A last game that was closed as it stood is open again there."""
        dealer = self.view(None).get("dealer", 0)
        if self.game.outcome(self.state).winner is not None:
            return Progress(dealer, self.games)
        was_closed = self.finished and any(self.score)
        return Progress(dealer, self.games[:-1] if was_closed else self.games, self.score)

    def view(self, seat: int | None) -> Json:
        return self.game.view(self.state, seat)

    def is_stale(self, move_type: str, seen: int) -> bool:
        return seen < self.fresh_from.get(move_type, 0)

    def after(self, event: Json) -> "Course":
        """The course after a move or a chance event, or a `RuleError`."""
        state, seq = self.game.apply(self.state, event), self.seq + 1
        outcome = self.game.outcome(state)
        changes: dict[str, Any] = {}
        if outdated := self.game.outdated_moves(self.state, state):
            changes["fresh_from"] = {**self.fresh_from, **dict.fromkeys(outdated, seq)}
        if "seat" in event:
            changes["last_move"] = {"seat": event["seat"], "type": event["type"]}
            changes["last_game"] = None
            changes["in_hand"] = outcome.score == self.score
        course = replace(self, state=state, seq=seq, begun=True, **changes)
        return course._heeding_time() if outcome.winner is None else course._after_game()

    def after_control(self, control: str) -> "Course":
        course = replace(self, seq=self.seq + 1)
        if control in (Control.TIME_CALLED, Control.TIME_UNCALLED):
            return replace(course, time_called=control == Control.TIME_CALLED)._heeding_time()
        return course

    def after_stored(self, content: Json, control: str) -> "Course":
        return self.after_control(control) if control else self.after(content)

    def with_chance(self, rng: Random) -> tuple["Course", list[Json]]:
        """The course at which a player is due again, and the chance events that led there."""
        course, events = self, []
        while not course.finished and (event := course.game.chance(course.state, rng)):
            course = course.after(event)
            events.append(event)
        return course, events

    def _heeding_time(self) -> "Course":
        """Between two hands, time closes a game that has a leader, and drops one not begun."""
        if not self.time_called or self.in_hand:
            return self
        if not any(self.score):
            return replace(self, finished=self.length.may_stop_at_time(self.games))
        is_level = self.score.count(max(self.score)) > 1
        return self if is_level else self._after_game()

    def _after_game(self) -> "Course":
        games = (*self.games, self.score)
        stops = self.time_called and self.length.may_stop_at_time(games)
        if stops or not self.length.games_left(games):
            return replace(self, games=games, finished=True)
        setup = self.game.next_setup(self.state)
        state = self.game.start(setup)
        return replace(self, games=games, setup=setup, state=state, last_game=self.view(None))


def records(course: Course, events: Iterable[tuple[Json, str]]) -> Iterator[Json]:
    """A table's events from its start, cut into one record for each game in which someone moved."""
    found: dict[int, Json] = {}
    for content, control in events:
        if not control:
            record = found.setdefault(len(course.games), {**course.setup, "events": []})
            record["events"].append(content)
        course = course.after_stored(content, control)
    return (each for each in found.values() if any("seat" in event for event in each["events"]))
