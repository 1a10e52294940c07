"""The rule-following bot: a fair club player who neither bluffs nor signals."""

from dataclasses import replace
from random import Random

from rules_engine.contract import Json
from rules_engine.watten.cards import RANKS, SUITS, Card, Rank, Suit
from rules_engine.watten.outlook import Outlook
from rules_engine.watten.ranking import ranking
from rules_engine.watten.seats import other

# Chances of winning the hand, as the outlook reckons them. It reads nothing into a raise, so it
# flatters the side that must answer one.
_STRONG = 0.75
_STRONG_AGAINST_A_RAISER = 0.9
_EVEN = 0.45
_HOPELESS = 0.3

_RAISE: Json = {"type": "raise"}


def choose(view: Json, moves: list[Json], rng: Random) -> Json | None:
    """The seat's move. The bot raises only in its turn, so out of turn there is none."""
    if view["seat"] not in view["due"] or not moves:
        return None
    if view["phase"] == "cut":
        return rng.choice(moves)

    outlook = Outlook.from_view(view)
    if _RAISE in moves and _wants_to_raise(view, outlook.chance()):
        return dict(_RAISE)
    match view["phase"]:
        case "schlag":
            return {"type": "schlag", "rank": _best_schlag(view, outlook)}
        case "trump":
            return {"type": "trump", "suit": _best_trump(view, outlook)}
        case "answer":
            return {"type": "fold" if _wants_to_fold(view, outlook.chance()) else "accept"}
    playable = [move["card"] for move in moves if move["type"] == "play"]
    return {"type": "play", "card": _best_card(playable, outlook)} if playable else None


def _best_schlag(view: Json, outlook: Outlook) -> Rank:
    """The rank that does most for these cards, whichever trump the dealer then names."""
    return max(RANKS, key=lambda rank: sum(_strength(view, outlook, rank, s) for s in SUITS))


def _best_trump(view: Json, outlook: Outlook) -> Suit:
    return max(SUITS, key=lambda suit: _strength(view, outlook, view["schlag"], suit))


def _strength(view: Json, outlook: Outlook, schlag: Rank, trump: Suit) -> float:
    named = replace(outlook, ranking=ranking(schlag, trump, view["other_schlaege"]))
    return sum(map(named.worth, named.cards))


def _best_card(playable: list[Card], outlook: Outlook) -> Card:
    """The card that leaves the best chance, and of equals the cheapest.

    Taking cheaply, leaving the partner's safe card alone and throwing off the worst all follow.
    """

    def merit(card: Card) -> tuple[float, float, int]:
        chance = round(outlook.chance_after(card), 9)  # Or rounding errors would break the ties.
        return chance, -outlook.worth(card), -outlook.ranking.power[card]

    return max(playable, key=merit)


def _wants_to_raise(view: Json, chance: float) -> bool:
    stake = view["question"]["to"] if view["question"] else view["stake"]
    if _ends_the_game(view, view["side"], stake):
        return False
    return chance >= (_STRONG if view["raiser"] is None else _STRONG_AGAINST_A_RAISER)


def _wants_to_fold(view: Json, chance: float) -> bool:
    question, opponents = view["question"], other(view["side"])
    if _ends_the_game(view, opponents, question["fold_costs"]):
        return False
    if _ends_the_game(view, opponents, question["loss_costs"]):
        return chance < _EVEN
    return chance < _HOPELESS


def _ends_the_game(view: Json, side: int, points: int) -> bool:
    return bool(view["score"][side] + points >= view["target"])
