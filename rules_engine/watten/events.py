"""The shape of Watten's setup and events. Whether an event is legal is the referee's to say."""

from collections.abc import Mapping
from typing import Any

from rules_engine.contract import Json
from rules_engine.event_reader import EventReader
from rules_engine.fields import malformed, read_choice, read_list, read_number, read_object
from rules_engine.watten.cards import DECK, RANKS, SUITS, Card
from rules_engine.watten.dealing import CUT_DEPTHS
from rules_engine.watten.rules import Rules
from rules_engine.watten.seal import read_seal
from rules_engine.watten.seats import read_players
from rules_engine.watten.tally import Tally

BETS = ("raise", "accept", "fold")
MOVES = ("play", *BETS, "cut", "schlag", "trump")


def read_setup(value: object) -> Tally:
    setup = read_object(value, "A setup")
    rules = Rules.from_json(setup.get("rules", {}))
    players = read_players(setup.get("players", 4))
    dealer = read_number(setup.get("dealer"), "dealer", range(players))
    score = read_list(setup.get("score", (0, 0)), "score")
    if len(score) != 2:
        raise malformed("'score' must hold two numbers, one for each side.")
    ours, theirs = (read_number(points, "score", range(rules.target)) for points in score)
    return Tally(rules, players, dealer, (ours, theirs))


def _read_details(kind: str, event: Mapping[str, Any]) -> Json:
    match kind:
        case "shuffle":
            return {"deck": _read_deck(event.get("deck")), **read_seal(event)}
        case "play":
            return {"card": _read_card(event.get("card"))}
        case "cut":
            return {"at": read_number(event.get("at"), "at", CUT_DEPTHS)}
        case "schlag":
            return {"rank": read_choice(event.get("rank"), "rank", RANKS)}
        case "trump":
            return {"suit": read_choice(event.get("suit"), "suit", SUITS)}
    return {}


def _read_card(value: object) -> Card:
    # The message gives no example, because a refusal must not carry a card's code to a seat.
    if not isinstance(value, str) or value not in DECK:
        raise malformed(
            f"'card' must be a suit ({', '.join(SUITS)}) and then a rank ({', '.join(RANKS)})."
        )
    return value


def _read_deck(value: object) -> tuple[object, ...]:
    deck = read_list(value, "deck")
    if len(deck) != len(DECK) or any(card not in deck for card in DECK):
        raise malformed(f"'deck' must hold each of the {len(DECK)} cards once.")
    return tuple(deck)


READER = EventReader(MOVES, ("shuffle",), _read_details)
