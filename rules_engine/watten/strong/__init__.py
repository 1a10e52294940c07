"""The strong bot: it deals the unseen cards thousands of times, and tries each choice in all."""

from collections.abc import Sequence
from random import Random

from rules_engine.contract import Json
from rules_engine.watten.cards import CRITICALS, SUITS, Card, rank_of
from rules_engine.watten.strong.bets import Bet
from rules_engine.watten.strong.reckoning import Reckoning
from rules_engine.watten.strong.situation import Situation

SAMPLES = 4096

# What a dearer card must gain over the next cheaper one. Less may be an accident of the samples,
# and a partner would see a good card wasted.
_THRIFT = 0.002

_RAISE: Json = {"type": "raise"}


def choose(
    view: Json, moves: list[Json], rng: Random, signals: Sequence[str] = (), samples: int = SAMPLES
) -> Json | None:
    """The seat's move, given the partner's signals in this hand.

    There is none out of turn, nor if the host has kept back what the bot wants to do.
    """
    if samples < 1:
        raise ValueError("The strong bot needs at least one sample.")
    if view["seat"] not in view["due"] or not moves:
        return None
    if view["phase"] == "cut" or (len(moves) == 1 and moves[0]["type"] == "play"):
        return rng.choice(moves)

    situation = Situation.from_view(view)
    reckoning = Reckoning(situation, signals if view["signals"] else (), samples, rng)
    if view["phase"] == "schlag":
        ranks = dict.fromkeys(rank_of(card) for card in situation.cards if card not in CRITICALS)
        return {"type": "schlag", "rank": max(ranks, key=reckoning.chance_with_schlag)}
    if view["phase"] == "trump":
        return {"type": "trump", "suit": max(SUITS, key=reckoning.chance_with_trump)}

    chances = {card: reckoning.chance(card) for card in situation.playable}
    bet = Bet.from_view(view, max(chances.values()) if chances else reckoning.chance())
    if _RAISE in moves and bet.should_raise(reckoning.seeming_chance, rng):
        return dict(_RAISE)
    if view["phase"] == "answer":
        move = {"type": "fold" if bet.should_fold() else "accept"}
    else:
        move = {"type": "play", "card": _best_card(chances, situation)}
    return move if move in moves else None


def _best_card(chances: dict[Card, float], situation: Situation) -> Card:
    cheapest_first = sorted(chances, key=situation.ranking.power.__getitem__)
    return max(cheapest_first, key=lambda c: chances[c] - _THRIFT * cheapest_first.index(c))
