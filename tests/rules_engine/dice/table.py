"""Made-up dice and words, and short ways to write a round."""

from rules_engine.dice.game import Dice
from rules_engine.dice.kit import Kit
from rules_engine.dice.letters import JOKER_LETTERS

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class MostWords:
    """Random figures spell nothing, so this knows four words in five, whatever they are."""

    def __contains__(self, word):
        return sum(map(ord, word)) % 5 > 0


GERMAN = ("ABCDE*", "FGHIJ*", "KLMNOP", "QRSTUV", "WXYZAE", "EINRST", "AEIOUN", "DHLRST")
ENGLISH = ("AB", "CD", "EF", "GH", "IJ", "KL", "MN", "O*")
DICE_GAME = Dice({"de": Kit(GERMAN, MostWords()), "en": Kit(ENGLISH, MostWords())})

ROLL = {"type": "roll", "faces": ["STRA*ENQ", "ABABABAZ", "KLMKLMKY"]}


def after(*events, **rules):
    state = DICE_GAME.start({"players": 3, "rules": rules})
    for event in events:
        state = DICE_GAME.apply(state, event)
    return state


def throw(seat, *rows, letter=None):
    """A digit in a row is a die. The letter is for die 4, which is seat 0's joker in ROLL."""
    tiles = [
        {"die": int(die), "x": x, "y": y} | ({"letter": letter} if letter and die == "4" else {})
        for y, row in enumerate(rows)
        for x, die in enumerate(row)
        if die != " "
    ]
    return {"type": "throw", "seat": seat, "tiles": tiles}


def lookup(*unknown):
    return {"type": "lookup", "unknown": list(unknown)}


def vote(seat, word, *, accept):
    return {"type": "vote", "seat": seat, "word": word, "accept": accept}


def passes(*seats):
    return [{"type": "pass", "seat": seat} for seat in seats]


def random_throws(view, rng):
    """One throw of the seat's dice while it may throw. One figure in ten falls apart."""
    if view["phase"] != "build":
        return []
    squares = [(0, 0)]
    while len(squares) < 7:
        (x, y), (right, down) = rng.choice(squares), rng.choice(STEPS)
        if (x + right, y + down) not in squares:
            squares.append((x + right, y + down))
    if rng.random() < 0.1:
        squares[-1] = (1000, -1000)
    tiles = [
        {"die": die, "x": x, "y": y}
        | ({"letter": rng.choice(JOKER_LETTERS)} if view["faces"][die] == "*" else {})
        for die, (x, y) in zip(rng.sample(range(8), 7), squares, strict=True)
    ]
    return [{"type": "throw", "tiles": tiles}]
