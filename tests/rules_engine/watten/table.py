"""Sets up a hand in a line. Seat 3 deals, so seat 0 is forehand and seat 2 cuts."""

from rules_engine.games import GAMES
from rules_engine.watten.cards import CRITICALS, DECK

WATTEN = GAMES["watten"]


def shuffled(top, **setup):
    """Before the cut, with these cards on top of the pack."""
    deck = [*top, *(card for card in DECK if card not in top)]
    state = WATTEN.start({"dealer": 3, **setup})
    return WATTEN.apply(state, {"type": "shuffle", "deck": deck})


def dealt(*hands, **setup):
    """Before the Schlag. Each seat holds the cards given, filled up with low ones."""
    held = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    used = {*CRITICALS, *(card for cards in held for card in cards)}
    spare = sorted(set(DECK) - used, key=lambda card: (DECK.index(card) % 8, card))
    for cards in held:
        cards += [spare.pop() for _ in range(5 - len(cards))]
    packets = [card for part in (slice(3), slice(3, 5)) for cards in held for card in cards[part]]
    return after(shuffled(spare[:3] + packets, **setup), "2 cut 3")


def named(*hands, schlag="U", trump="G", **setup):
    return after(dealt(*hands, **setup), f"0 schlag {schlag}", f"3 trump {trump}")


def after(state, *moves):
    """Makes moves written as "0 play GA" or "1 raise"."""
    for move in moves:
        seat, kind, *detail = move.split()
        event = {"type": kind, "seat": int(seat)}
        if detail:
            key = {"cut": "at", "schlag": "rank", "trump": "suit", "play": "card"}[kind]
            event[key] = int(detail[0]) if kind == "cut" else detail[0]
        state = WATTEN.apply(state, event)
    return state


def played(state, cards):
    """Plays the cards in order, each from the seat that is due."""
    for card in cards.split():
        state = after(state, f"{seen(state)['due'][0]} play {card}")
    return state


def seen(state, seat=None):
    return WATTEN.view(state, seat)
