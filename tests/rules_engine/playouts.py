"""Random play for any game. A new game needs only an entry in TRIALS to get every playout test."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from rules_engine.contract import Game, RuleError
from rules_engine.games import GAMES
from rules_engine.records import VERSION
from rules_engine.watten.cards import DECK, RANKS, SUITS
from tests.rules_engine.dice.table import DICE_GAME, random_throws

LONGEST_GAME = 2000


@dataclass(frozen=True)
class Trial:
    game: Game  # With whatever its chance events need.
    setups: list[dict]
    every_move: Callable  # For a view, at least all that `moves` can list there.
    # For a view and a source of chance, some of the legal moves that `moves` leaves out.
    unlisted_moves: Callable = lambda view, rng: []
    # The (key, value) pairs that look like garbage, but have the right form for that key.
    well_formed: tuple = ()
    # The seats at which random play must stand in, because bots alone would never win.
    without_bot: tuple = ()


TRIALS = {
    "watten": Trial(
        game=GAMES["watten"],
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
        every_move=lambda view: [
            *({"type": "cut", "at": at} for at in range(33)),
            *({"type": "schlag", "rank": rank} for rank in RANKS),
            *({"type": "trump", "suit": suit} for suit in SUITS),
            *({"type": "play", "card": card} for card in DECK),
            *({"type": bet} for bet in ("raise", "accept", "fold")),
        ],
    ),
    "dice": Trial(
        game=DICE_GAME,
        setups=[
            {"players": players, "rules": rules}
            for players in (3, 2, 4)
            for rules in ({}, {"win": 1}, {"win": 3}, {"language": "en", "same_roll": True})
        ],
        every_move=lambda view: [
            {"type": "pass"},
            *(
                {"type": "vote", "word": word, "accept": accept}
                for word in {"ELSEWHERE", *_words(view), *_words(view["last_round"])}
                for accept in (True, False)
            ),
        ],
        unlisted_moves=random_throws,
        well_formed=(
            *(("accept", flag) for flag in (True, False)),
            *(("word", text) for text in ("", "?", "\ud800")),
            ("tiles", []),
            ("unknown", []),
        ),
        without_bot=(0,),
    ),
}


def _words(shown):
    return [run["word"] for run in shown["figure"]["words"]] if shown and shown["figure"] else []


@dataclass(frozen=True)
class Playout:
    setup: dict
    events: list[dict]
    states: list  # One more than there are events.

    @property
    def seats(self):
        return range(self.setup["players"])


def play_out(name, setup, rng, choose):
    trial, game = TRIALS[name], TRIALS[name].game
    setup = {"game": name, "version": VERSION, **setup}
    events, states = [], [game.start(setup)]
    while game.outcome(state := states[-1]).winner is None:
        assert len(events) < LONGEST_GAME, "the game does not end"
        events.append(game.chance(state, rng) or choose(trial, state, range(setup["players"]), rng))
        states.append(game.apply(state, events[-1]))
    return Playout(setup, events, states)


def random_move(trial, state, seats, rng):
    """Out of many legal bets, random play would end most hands before the first trick."""
    game = trial.game
    legal = [
        game.read_move(move, seat)
        for seat in seats
        for move in game.moves(state, seat) + trial.unlisted_moves(game.view(state, seat), rng)
    ]
    weights = [0.2 if event["type"] in ("raise", "fold") else 1 for event in legal]
    return rng.choices(legal, weights)[0] if legal else None


def bot_move(trial, state, seats, rng):
    game = trial.game
    for seat in rng.sample(seats, len(seats)):
        if seat in trial.without_bot:
            if event := random_move(trial, state, [seat], rng):
                return event
        elif move := game.bot(game.view(state, seat), game.moves(state, seat), rng):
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
