"""Which moves are legal, and what each one does.

Where an event breaks several rules, the order of the checks decides its error code, and records
rely on that order.
"""

from dataclasses import replace

from rules_engine.contract import Json, RuleError
from rules_engine.phases import check_not_over, check_phase
from rules_engine.watten.betting import Stake
from rules_engine.watten.cards import CRITICALS, RANKS, SUITS, Card, Suit
from rules_engine.watten.dealing import CUT_DEPTHS, cut_pack, deal
from rules_engine.watten.events import READER
from rules_engine.watten.hand import TRICKS_TO_WIN, Ending, Hand, Phase, State, Trick
from rules_engine.watten.ranking import Play
from rules_engine.watten.seal import checked_hash
from rules_engine.watten.seats import Seat, other, side_of
from rules_engine.watten.tally import PLAIN_STAKE

_PHASES_FOR: dict[str, tuple[Phase, ...]] = {
    "shuffle": ("shuffle",),
    "cut": ("cut",),
    "schlag": ("schlag",),
    "trump": ("trump",),
    "play": ("play",),
    "raise": ("play", "answer"),
    "accept": ("answer",),
    "fold": ("answer",),
}
_AWAITED: dict[Phase, str] = {
    "shuffle": "the pack must be shuffled",
    "cut": "the pack must be cut",
    "schlag": "the Schlag must be named",
    "trump": "trump must be named",
    "play": "a card must be played",
    "answer": "a side must accept or fold",
}


def apply(state: State, event: object) -> State:
    checked = READER.read_event(event, state.hand.tally.players)
    _check_moment(state.hand, checked)
    after = _step(state.hand, checked)
    if isinstance(after, Hand):
        return State(after, state.endings)
    tally = state.hand.tally.book(after.side, after.points)
    return State(Hand.following(tally), (*state.endings, after))


def moves(state: State, seat: Seat) -> list[Json]:
    hand = state.hand
    legal = _moves_in_turn(hand, seat) if seat in hand.due else []
    may_bet = hand.phase in _PHASES_FOR["raise"]
    if may_bet and not hand.stake.bar_to_raising(side_of(seat), hand.tally):
        legal.append({"type": "raise"})
    return legal


def _moves_in_turn(hand: Hand, seat: Seat) -> list[Json]:
    match hand.phase:
        case "play":
            return [{"type": "play", "card": c} for c in hand.ranking.sort(hand.playable(seat))]
        case "cut":
            return [{"type": "cut", "at": at} for at in CUT_DEPTHS]
        case "schlag":
            return [{"type": "schlag", "rank": rank} for rank in RANKS]
        case "trump":
            return [{"type": "trump", "suit": suit} for suit in SUITS]
    return [{"type": "accept"}, {"type": "fold"}]


def _check_moment(hand: Hand, event: Json) -> None:
    kind = event["type"]
    check_not_over(hand.tally.winner)
    check_phase(kind, hand.phase, _PHASES_FOR[kind], _AWAITED[hand.phase])
    if kind == "raise":
        if bar := hand.stake.bar_to_raising(side_of(event["seat"]), hand.tally):
            raise RuleError("cannot_raise", bar)
    elif kind != "shuffle" and event["seat"] not in hand.due:
        due = " or ".join(map(str, hand.due))
        raise RuleError("not_your_turn", f"The move is due from seat {due}.")


def _step(hand: Hand, event: Json) -> Hand | Ending:
    match event["type"]:
        case "play":
            return _play(hand, event["seat"], event["card"])
        case "shuffle":
            return replace(hand, phase="cut", pack=event["deck"], seal=checked_hash(event))
        case "cut":
            cut = cut_pack(hand.pack, event["at"], hand.tally.rules)
            return replace(hand, phase="schlag", cut=cut, cards=deal(cut, hand.tally))
        case "schlag":
            return replace(hand, phase="trump", schlag=event["rank"])
        case "trump":
            return _name_trump(hand, event["suit"])
        case "raise":
            return _with_stake(hand, hand.stake.raised(event["seat"]))
        case "accept":
            return _with_stake(hand, hand.stake.accepted())
    return Ending(hand, other(side_of(event["seat"])), hand.stake.points, "fold", event["seat"])


def _name_trump(hand: Hand, suit: Suit) -> Hand | Ending:
    hand = replace(hand, trump=suit)
    for seat, held in enumerate(hand.cards):
        if all(critical in held for critical in CRITICALS):
            return Ending(hand, side_of(seat), PLAIN_STAKE, "maschine", seat)
    return _with_stake(hand, Stake(asked=hand.tally.gespannt_alone))


def _with_stake(hand: Hand, stake: Stake) -> Hand:
    return replace(hand, phase="play" if stake.asked is None else "answer", stake=stake)


def _play(hand: Hand, seat: Seat, card: Card) -> Hand | Ending:
    if card not in hand.cards[seat]:
        raise RuleError("card_not_held", f"Seat {seat} does not hold that card.")
    if card not in hand.playable(seat):
        raise RuleError(
            "must_play_trump",
            f"Trumpf oder Kritisch: the Hauptschlag was led, so seat {seat} must play a trump "
            "or a Kritischer.",
        )
    left = tuple(held for held in hand.cards[seat] if held != card)
    cards = (*hand.cards[:seat], left, *hand.cards[seat + 1 :])
    plays = (*hand.trick, Play(seat, card))
    if len(plays) < hand.tally.players:
        return replace(hand, cards=cards, trick=plays)

    trick = Trick(plays, hand.ranking.best(plays))
    hand = replace(hand, cards=cards, trick=(), tricks=(*hand.tricks, trick))
    side = side_of(trick.best.seat)
    if hand.tricks_of(side) < TRICKS_TO_WIN:
        return hand
    return Ending(hand, side, hand.stake.worth_to(side, hand.tally), "tricks")
