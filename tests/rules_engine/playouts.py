"""Random play for any game. A new game needs only an entry in TRIALS to get every playout test."""

from dataclasses import dataclass
from functools import cache
from random import Random

from rules_engine.contract import RuleError
from rules_engine.games import GAMES
from rules_engine.records import VERSION
from rules_engine.watten.cards import DECK, RANKS, SUITS

LONGEST_GAME = 2000


@dataclass(frozen=True)
class Trial:
    setups: list[dict]
    every_move: list[dict]  # All that `moves` can ever list.


TRIALS = {
    "watten": Trial(
        setups=[
            {"players": players, "dealer": number % players, "rules": rules}
            for players in (2, 4)
            for number, rules in enumerate(
                [
                    {},
                    {"target": 7},
                    {"target": 21},
                    {"max_stake": 6},
                    {"max_stake": None},
                    {"keep_criticals": False},
                    {"other_schlaege": False},
                    {"duty": "any_trick"},
                    {"duty": "never"},
                    {"signals": False},
                ]
            )
        ],
        every_move=[
            *({"type": "cut", "at": at} for at in range(33)),
            *({"type": "schlag", "rank": rank} for rank in RANKS),
            *({"type": "trump", "suit": suit} for suit in SUITS),
            *({"type": "play", "card": card} for card in DECK),
            *({"type": bet} for bet in ("raise", "accept", "fold")),
        ],
    )
}


@dataclass(frozen=True)
class Playout:
    setup: dict
    events: list[dict]
    states: list  # One more than there are events.

    @property
    def seats(self):
        return range(self.setup["players"])


def play_out(name, setup, rng, choose):
    game = GAMES[name]
    setup = {"game": name, "version": VERSION, **setup}
    events, states = [], [game.start(setup)]
    while game.outcome(state := states[-1]).winner is None:
        assert len(events) < LONGEST_GAME, "the game does not end"
        events.append(game.chance(state, rng) or choose(game, state, setup["players"], rng))
        states.append(game.apply(state, events[-1]))
    return Playout(setup, events, states)


def random_move(game, state, players, rng):
    """Out of many legal bets, random play would end most hands before the first trick."""
    legal = [game.read_move(m, seat) for seat in range(players) for m in game.moves(state, seat)]
    weights = [0.2 if event["type"] in ("raise", "fold") else 1 for event in legal]
    return rng.choices(legal, weights)[0]


def bot_move(game, state, players, rng):
    for seat in rng.sample(range(players), players):
        if move := game.bot(game.view(state, seat), game.moves(state, seat), rng):
            return game.read_move(move, seat)
    raise AssertionError("no bot moves")


@cache
def playouts(name, each=1):
    return [
        play_out(name, setup, Random(f"{number} {run}"), random_move)
        for number, setup in enumerate(TRIALS[name].setups)
        for run in range(each)
    ]


def is_accepted(game, state, event):
    try:
        game.apply(state, event)
    except RuleError:
        return False
    return True
