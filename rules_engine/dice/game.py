"""The dice game as a host sees it: the game contract, met."""

from collections.abc import Mapping
from random import Random
from typing import Any

from rules_engine.contract import VERSION, Game, Json, Outcome, Waiting
from rules_engine.dice import events, referee, view
from rules_engine.dice.kit import Kit
from rules_engine.dice.round import Round, State
from rules_engine.dice.rules import Language

_EVERY_MOVE = frozenset(events.MOVES)


class Dice(Game[State]):
    names_winner = True

    def __init__(self, kits: Mapping[Language, Kit] | None = None) -> None:
        """Only `chance` needs a kit, so a game without any can still replay records."""
        self._kits = kits or {}

    def start(self, setup: Mapping[str, Any]) -> State:
        return State(Round.following(events.read_setup(setup)))

    def apply(self, state: State, event: Mapping[str, Any]) -> State:
        return referee.apply(state, event)

    def read_move(self, move: object, seat: int) -> Json:
        return events.READER.read_move(move, seat)

    def chance(self, state: State, rng: Random) -> Json | None:
        now = state.round
        if now.phase not in events.READER.chance:
            return None
        language = now.tally.rules.language
        if language not in self._kits:
            raise LookupError(f"No dice and dictionary for '{language}': give Dice a Kit for it.")
        kit = self._kits[language]
        return kit.roll(now, rng) if now.phase == "roll" else kit.look_up(now)

    def moves(self, state: State, seat: int) -> list[Json]:
        return referee.moves(state, seat)

    def shared_view(self, state: State) -> Json:
        return view.shared(state)

    def own_view(self, state: State, seat: int | None) -> Json:
        return view.own(state, seat)

    def outdated_moves(self, before: State, after: State) -> frozenset[str]:
        return _EVERY_MOVE if len(after.endings) > len(before.endings) else frozenset()

    def outcome(self, state: State) -> Outcome:
        now, tally = state.round, state.round.tally
        return Outcome(tally.rounds_won, tally.winner, tally.leader, in_play=bool(now.faces))

    def waiting(self, state: State) -> Waiting:
        return Waiting(state.round.phase, state.round.due)

    def next_setup(self, state: State) -> Json:
        tally = state.round.tally
        return {
            "game": "dice",
            "version": VERSION,
            "players": tally.players,
            "rules": tally.rules.to_json(),
        }

    def verdict(self, state: State) -> Json:
        tally = state.round.tally
        return {
            "winner": tally.winner,
            "trophy": tally.trophy.to_json() if tally.trophy else None,
            "rounds": [{"seat": e.round.thrower, "outcome": e.outcome} for e in state.endings],
        }

    def bot(self, view: Json, moves: list[Json], rng: Random) -> Json | None:
        """It lays no figure: it passes, and rejects every word that the dictionary lacks."""
        return next((move for move in moves if not move.get("accept")), None)
