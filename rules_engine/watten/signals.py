"""Deuten: the signs by which a player tells the partner what was dealt. They change no state."""

from collections import Counter
from collections.abc import Iterable

from rules_engine.contract import Json
from rules_engine.watten.cards import Card
from rules_engine.watten.ranking import Ranking, Role, ranking

TRUMP_COUNTS = {f"trumps_{count}": count for count in range(1, 6)}
SIGNALS = ("max", "belle", "bisi", "schlag", *TRUMP_COUNTS, "nothing")
# How often a signal says something new, where that is more than once.
REPEATS = {"schlag": 4}

# The roles that are shown card by card. Trumps are counted instead.
SIGNAL_FOR: dict[Role, str] = {
    "max": "max",
    "belle": "belle",
    "bisi": "bisi",
    "hauptschlag": "schlag",
    "schlag": "schlag",
}


def honest(view: Json) -> list[str]:
    """The true signals for the seat's five cards, strongest first; none where it may give none."""
    if not view["signals"] or view["trump"] is None or view["seat"] is None:
        return []
    order = ranking(view["schlag"], view["trump"], view["other_schlaege"])
    plays = [*(play for trick in view["tricks"] for play in trick["plays"]), *view["trick"]]
    played = [play["card"] for play in plays if play["seat"] == view["seat"]]
    roles = [order.roles[card] for card in order.sort([*view["cards"], *played])]
    signals = [SIGNAL_FOR[role] for role in roles if role in SIGNAL_FOR]
    if trumps := roles.count("trump"):
        signals.append(f"trumps_{trumps}")
    return signals or ["nothing"]


def kind_of(card: Card, order: Ranking) -> str:
    """As much as signals tell of a card: its own signal, or else `trump` or `plain`."""
    role = order.roles[card]
    return SIGNAL_FOR.get(role, role)


def read(signals: Iterable[str]) -> Counter[str]:
    """How many cards of each kind the signals claim.

    Each `schlag` is one more. A new count of trumps replaces the old one, and `nothing` takes back
    all that came before.
    """
    claimed: Counter[str] = Counter()
    for signal in signals:
        if signal == "nothing":
            claimed.clear()
        elif signal == "schlag":
            claimed[signal] += 1
        elif signal in TRUMP_COUNTS:
            claimed["trump"] = TRUMP_COUNTS[signal]
        elif signal in SIGNALS:
            claimed[signal] = 1
    return claimed
