from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from play.games.hosting import Hosting
from rules_engine.contract import Json
from rules_engine.games import GAMES
from rules_engine.watten import strong
from rules_engine.watten.events import BETS
from rules_engine.watten.seal import sealed
from rules_engine.watten.signals import honest
from tournament.bots import Bot


class WattenHosting(Hosting):
    partners_moves = frozenset(BETS)
    optional_moves = frozenset({"raise"})

    @staticmethod
    def opening(dealer: int, trophy: Json | None) -> Json:
        return {"dealer": dealer}

    @staticmethod
    def leader(state: Any, absent: Collection[int]) -> int | None:
        return GAMES["watten"].outcome(state).leader

    @staticmethod
    def uncovered(state: Any) -> Json:
        hand = state.hand
        return {"open_cards": [hand.ranking.sort(cards) for cards in hand.cards]}

    def chance(self, state: Any, rng: Random) -> Json | None:
        shuffle = GAMES["watten"].chance(state, rng)
        return shuffle and sealed(shuffle, rng)

    def seconds(self, phase: str) -> int | None:
        return self.terms.move_seconds

    def may_signal(self, view: Json) -> bool:
        return bool(view["signals"] and view["cards"])

    def signals(self, bot: Bot, view: Json) -> list[str]:
        return honest(view) if bot is Bot.STRONG else []

    def choose(
        self, bot: Bot, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None:
        if bot is Bot.STRONG:
            return strong.choose(view, moves, rng, signals)
        return GAMES["watten"].bot(view, moves, rng)

    def may_hint(self, view: Json) -> bool:
        return self.terms.is_friendly and view["seat"] in view["due"]

    def hint(
        self, view: Json, moves: list[Json], signals: Sequence[str], rng: Random
    ) -> Json | None:
        return self.choose(Bot.STRONG, view, moves, signals, rng)
