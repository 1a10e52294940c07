"""What a seat may see. It starts from what the whole table knows, and adds the seat's own.

A card's code appears only where the viewer sees that very card. So the ranking is told by roles,
and the last hand's final trick is gone once the cards have been dealt again.
"""

from collections.abc import Iterable

from rules_engine.contract import Json
from rules_engine.watten.hand import Ending, Hand, State, Trick
from rules_engine.watten.ranking import Play, Ranking
from rules_engine.watten.seats import SIDES, Seat, other, side_of


def shared(state: State) -> Json:
    hand, tally, ranking = state.hand, state.hand.tally, state.hand.ranking
    is_dealt = hand.cut is not None
    return {
        "game": "watten",
        "players": tally.players,
        "target": tally.rules.target,
        "max_stake": tally.rules.max_stake,
        "other_schlaege": tally.rules.other_schlaege,
        "duty": tally.rules.duty,
        "signals": tally.rules.signals and tally.players > len(SIDES),
        "score": list(tally.score),
        "gespannt": list(tally.gespannt),
        "winner": tally.winner,
        "hand": len(state.endings) + (hand.phase != "over"),
        "phase": hand.phase,
        "due": list(hand.due),
        "dealer": tally.dealer,
        "forehand": tally.forehand,
        "cutter": tally.cutter,
        "seal": hand.seal,
        "kept": len(hand.cut.kept) if hand.cut else None,
        "held": [len(cards) for cards in hand.cards],
        "schlag": hand.schlag,
        "trump": hand.trump,
        "order": list(ranking.order),
        "stake": hand.stake.points,
        "worth": [hand.stake.worth_to(side, tally) for side in SIDES],
        "raiser": hand.stake.raiser,
        "question": _question(hand),
        "trick": _plays(hand.trick),
        "taking": ranking.best(hand.trick).seat if hand.trick else None,
        "trump_demanded": hand.trump_is_demanded,
        "tricks": [_trick(trick, ranking) for trick in hand.tricks],
        "last_hand": _ending(state.endings[-1], is_dealt) if state.endings else None,
    }


def own(hand: Hand, seat: Seat | None) -> Json:
    ranking = hand.ranking
    blind = seat is not None and hand.is_blind(seat)
    cards = [] if seat is None or blind else ranking.sort(hand.cards[seat])
    playable = hand.playable(seat) if seat is not None and _is_to_play(hand, seat) else cards
    return {
        "seat": seat,
        "side": None if seat is None else side_of(seat),
        "blind": blind,
        "cards": cards,
        "roles": [ranking.roles[card] for card in cards],
        "barred": {card: "must_play_trump" for card in cards if card not in playable},
        "cut_showed": list(hand.cut.shown) if hand.cut and seat == hand.tally.cutter else [],
    }


def _is_to_play(hand: Hand, seat: Seat) -> bool:
    return hand.phase == "play" and seat in hand.due


def _question(hand: Hand) -> Json | None:
    stake = hand.stake
    if stake.asked is None:
        return None
    return {
        "kind": "gespannt" if stake.raiser is None else "raise",
        "side": stake.asked,
        "seat": stake.raiser,
        "to": stake.offered,
        "fold_costs": stake.points,
        "loss_costs": stake.accepted().worth_to(other(stake.asked), hand.tally),
    }


def _ending(ending: Ending, is_dealt_again: bool) -> Json:
    hand = ending.hand
    shows_trick = hand.tricks and not is_dealt_again
    return {
        "side": ending.side,
        "points": ending.points,
        "reason": ending.reason,
        "seat": ending.seat,
        "schlag": hand.schlag,
        "trump": hand.trump,
        "takers": [trick.best.seat for trick in hand.tricks],
        "last_trick": _trick(hand.tricks[-1], hand.ranking) if shows_trick else None,
    }


def _trick(trick: Trick, ranking: Ranking) -> Json:
    taker, card = trick.best
    return {"plays": _plays(trick.plays), "taker": taker, "role": ranking.roles[card]}


def _plays(plays: Iterable[Play]) -> list[Json]:
    return [{"seat": seat, "card": card} for seat, card in plays]
