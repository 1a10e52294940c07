"""Watten as a host sees it: the game contract, met."""

from collections.abc import Mapping
from random import Random
from typing import Any

from rules_engine.contract import VERSION, Game, Json, Outcome, Waiting
from rules_engine.watten import bot, events, referee, view
from rules_engine.watten.cards import DECK
from rules_engine.watten.hand import Hand, State

_EVERY_MOVE = frozenset(events.MOVES)
_BETS = frozenset(events.BETS)


class Watten(Game[State]):
    names_winner = False

    def start(self, setup: Mapping[str, Any]) -> State:
        return State(Hand.following(events.read_setup(setup)))

    def apply(self, state: State, event: Mapping[str, Any]) -> State:
        return referee.apply(state, event)

    def read_move(self, move: object, seat: int) -> Json:
        return events.READER.read_move(move, seat)

    def chance(self, state: State, rng: Random) -> Json | None:
        if state.hand.phase != "shuffle":
            return None
        return {"type": "shuffle", "deck": rng.sample(DECK, len(DECK))}

    def moves(self, state: State, seat: int) -> list[Json]:
        return referee.moves(state, seat)

    def shared_view(self, state: State) -> Json:
        return view.shared(state)

    def own_view(self, state: State, seat: int | None) -> Json:
        return view.own(state.hand, seat)

    def outdated_moves(self, before: State, after: State) -> frozenset[str]:
        hand_ended = len(after.endings) > len(before.endings)
        trick_ended = len(after.hand.tricks) > len(before.hand.tricks)
        if hand_ended or trick_ended:
            return _EVERY_MOVE
        # Naming trump can put the gespannt question, but that is no bet.
        was_bet = before.hand.trump is not None and after.hand.stake != before.hand.stake
        return _BETS if was_bet else frozenset()

    def outcome(self, state: State) -> Outcome:
        hand, score = state.hand, state.hand.tally.score
        leader = None if score[0] == score[1] else score.index(max(score))
        return Outcome(score, hand.tally.winner, leader, in_play=hand.cut is not None)

    def waiting(self, state: State) -> Waiting:
        return Waiting(state.hand.phase, state.hand.due)

    def next_setup(self, state: State) -> Json:
        tally = state.hand.tally
        return {
            "game": "watten",
            "version": VERSION,
            "players": tally.players,
            "rules": tally.rules.to_json(),
            "dealer": tally.dealer,
        }

    def verdict(self, state: State) -> Json:
        hands = [
            {
                "side": ending.side,
                "points": ending.points,
                "reason": ending.reason,
                "tricks": [trick.best.seat for trick in ending.hand.tricks],
            }
            for ending in state.endings
        ]
        tally = state.hand.tally
        return {"score": list(tally.score), "winner": tally.winner, "hands": hands}

    def bot(self, view: Json, moves: list[Json], rng: Random) -> Json | None:
        return bot.choose(view, moves, rng)
