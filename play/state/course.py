"""How far a table has got through its games: an immutable fold over its events, with no I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from play.games import HOSTINGS
from play.models import Control
from play.state.conduct import Conduct, Entry
from rules_engine.contract import Game, Json, Waiting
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
    # The raw scores of the finished games, and the side that took the last of them here.
    games: Scores
    winner: int | None = None

    conduct: Conduct = field(default_factory=Conduct)
    seq: int = 0
    begun: bool = False
    finished: bool = False
    time_called: bool = False
    # A game that is taken over half-way is owed the hand that was broken off.
    owes_hand: bool = False
    # For each type of move, the `seq` that its sender must have seen.
    fresh_from: Mapping[str, int] = field(default_factory=dict)
    last_game: Json | None = None
    last_move: Json | None = None

    @classmethod
    def start(cls, setup: Json, games: Iterable[Sequence[int]], length: Length) -> "Course":
        game = GAMES[setup["game"]]
        state = game.start(setup)
        owes_hand = any(game.outcome(state).score)
        return cls(game, length, setup, state, tuple(map(tuple, games)), owes_hand=owes_hand)

    @property
    def seats(self) -> range:
        return range(self.setup["players"])

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.outcome(self.state).score

    @property
    def leader(self) -> int | None:
        return HOSTINGS[self.setup["game"]].leader(self.state, self.conduct.absent)

    @property
    def waiting(self) -> Waiting:
        return self.game.waiting(self.state)

    @property
    def progress(self) -> Progress:
        """Where play would go on. A last game that was closed as it stood is open again there."""
        view, winner = self.view(None), self.game.outcome(self.state).winner
        games, score = self.games, self.score
        if winner is not None:
            score = (0,) * len(score)
        elif self.finished and any(score):
            games = games[:-1]
        return Progress(
            view.get("dealer", 0), games, score, view.get("trophy"), self.named_winner(winner)
        )

    def has_progressed_from(self, earlier: "Course") -> bool:
        """Whether `progress` has changed. At dice a mistake can change it, and no score."""
        if (self.games, self.score) != (earlier.games, earlier.score):
            return True
        was_in_play = self.game.outcome(earlier.state).in_play
        return was_in_play and not self.game.outcome(self.state).in_play

    def named_winner(self, winner: int | None) -> int | None:
        """The winner as a result has it: none, in a game whose score says who won."""
        return winner if self.game.names_winner else None

    def side_of(self, seat: int) -> int:
        return seat % len(self.score)

    def partners(self, seat: int) -> set[int]:
        return {other for other in self.seats if self.side_of(other) == self.side_of(seat)} - {seat}

    def view(self, seat: int | None) -> Json:
        return self.game.view(self.state, seat)

    def moves(self, seat: int) -> list[Json]:
        return self.game.moves(self.state, seat)

    def is_stale(self, move_type: str, seen: int) -> bool:
        return seen < self.fresh_from.get(move_type, 0)

    def after(self, entry: Entry) -> "Course":
        """The course after any event, or a `RuleError`."""
        return self._after_control(entry) if entry.control else self._after_event(entry)

    def _after_event(self, entry: Entry) -> "Course":
        event, seq = entry.content, self.seq + 1
        state = self.game.apply(self.state, event)
        changes: dict[str, Any] = {}
        if outdated := self.game.outdated_moves(self.state, state):
            changes["fresh_from"] = {**self.fresh_from, **dict.fromkeys(outdated, seq)}
        if "seat" in event:
            last_move = {key: event[key] for key in ("seat", "type", "by") if key in event}
            changes |= {"last_move": last_move, "last_game": None, "owes_hand": False}
        ends_turn = bool(outdated) or not _is_same_turn(self.waiting, self.game.waiting(state))
        conduct = self.conduct.after_event(entry, ends_turn=ends_turn)
        course = replace(self, state=state, seq=seq, begun=True, conduct=conduct, **changes)
        is_won = self.game.outcome(state).winner is not None
        return course._after_game() if is_won else course._heeding_time()

    def _after_control(self, entry: Entry) -> "Course":
        course = replace(self, seq=self.seq + 1, conduct=self.conduct.after_control(entry))
        if entry.control in (Control.TIME_CALLED, Control.TIME_UNCALLED):
            return replace(course, time_called=entry.control == Control.TIME_CALLED)._heeding_time()
        return replace(course, begun=True) if entry.control == Control.BEGUN else course

    def _heeding_time(self) -> "Course":
        """Between two hands, time closes a game that has a leader, and drops one not begun."""
        if not self.time_called or self.owes_hand:
            return self
        outcome = self.game.outcome(self.state)
        if outcome.in_play:
            return self
        if not any(outcome.score):
            return replace(self, finished=self.length.may_stop_at_time(self.games))
        return self if self.leader is None else self._after_game()

    def _after_game(self) -> "Course":
        games = (*self.games, self.score)
        course = replace(self, games=games, winner=self.leader)
        stops = self.time_called and self.length.may_stop_at_time(games)
        if stops or not self.length.games_left(games):
            return replace(course, finished=True)
        setup = self.game.next_setup(self.state)
        return replace(
            course,
            setup=setup,
            state=self.game.start(setup),
            conduct=self.conduct.for_next_game(),
            last_game=self.view(None),
        )


def _is_same_turn(before: Waiting, after: Waiting) -> bool:
    """Where several are due at once, one clock runs for them all."""
    return before.phase == after.phase and set(before.seats).issuperset(after.seats)


def records(course: Course, entries: Iterable[Entry]) -> Iterator[Json]:
    """A table's events from its start, cut into one record for each game in which someone moved."""
    found: dict[int, Json] = {}
    for entry in entries:
        if not entry.control:
            record = found.setdefault(len(course.games), {**course.setup, "events": []})
            record["events"].append(entry.content)
        course = course.after(entry)
    return (each for each in found.values() if any("seat" in event for event in each["events"]))


class OneGame(Length):
    """The length of a friendly's table."""

    def games_left(self, played: Scores) -> int:
        return 0 if played else 1

    def may_stop_at_time(self, played: Scores) -> bool:
        return bool(played)
