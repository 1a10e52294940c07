"""The shape of the dice game's setup and events. What is legal is the referee's to say."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_engine.contract import Json
from rules_engine.dice.figure import TILES
from rules_engine.dice.letters import DICE, FACES, JOKER, JOKER_LETTERS
from rules_engine.dice.rules import Rules
from rules_engine.dice.tally import TROPHY_SIDES, Tally, Trophy
from rules_engine.event_reader import EventReader
from rules_engine.fields import (
    malformed,
    read_choice,
    read_flag,
    read_integer,
    read_list,
    read_number,
    read_object,
    read_text,
)

MOVES = ("throw", "pass", "vote")
MOST_ROUNDS_WON = 10_000


def read_setup(value: object) -> Tally:
    setup = read_object(value, "A setup")
    tally = Tally.start(Rules.from_json(setup.get("rules", {})), setup.get("players"))
    if setup.get("score") is not None:
        tally = replace(tally, rounds_won=_read_score(setup["score"], tally))
    if setup.get("trophy") is not None:
        tally = replace(tally, trophy=_read_trophy(setup["trophy"], tally))
    return tally


def _read_score(value: object, tally: Tally) -> tuple[int, ...]:
    """A game that is taken over half-way has no winner yet."""
    score = read_list(value, "score")
    if len(score) != tally.players:
        raise malformed(f"'score' must hold one number for each of the {tally.players} players.")
    limit = MOST_ROUNDS_WON if tally.rules.win == "trophy" else tally.rules.win
    return tuple(read_number(won, "score[]", range(limit)) for won in score)


def _read_trophy(value: object, tally: Tally) -> Trophy:
    trophy = read_object(value, "'trophy'")
    if tally.rules.win != "trophy":
        raise malformed("A game that is won by a number of rounds has no 'trophy'.")
    seat = read_number(trophy.get("seat"), "trophy.seat", tally.seats)
    return Trophy(seat, read_choice(trophy.get("side"), "trophy.side", TROPHY_SIDES))


def read_event(value: object, players: int) -> Json:
    event = READER.read_event(value, players)
    if event["type"] == "roll" and len(event["faces"]) != players:
        raise malformed(f"'faces' must hold one string for each of the {players} players.")
    return event


def _read_details(kind: str, event: Mapping[str, Any]) -> Json:
    match kind:
        case "roll":
            return {"faces": [_read_faces(own) for own in read_list(event.get("faces"), "faces")]}
        case "throw":
            # One tile too many is enough for the referee to refuse, however many were sent.
            tiles = read_list(event.get("tiles"), "tiles")[: TILES + 1]
            return {"tiles": [_read_tile(tile) for tile in tiles]}
        case "lookup":
            words = read_list(event.get("unknown"), "unknown")
            return {"unknown": [read_text(word, "unknown[]") for word in words]}
        case "vote":
            return {
                "word": read_text(event.get("word"), "word"),
                "accept": read_flag(event.get("accept"), "accept"),
            }
    return {}


def _read_faces(value: object) -> str:
    if not isinstance(value, str) or len(value) != DICE or not FACES.issuperset(value):
        raise malformed(f"Each of 'faces' must be a string of {DICE} faces: A to Z, or {JOKER}.")
    return value


def _read_tile(value: object) -> Json:
    given = read_object(value, "Each of 'tiles'")
    tile: Json = {
        "die": read_number(given.get("die"), "die", range(DICE)),
        "x": read_integer(given.get("x"), "x"),
        "y": read_integer(given.get("y"), "y"),
    }
    if given.get("letter") is not None:
        tile["letter"] = read_choice(given["letter"], "letter", JOKER_LETTERS)
    return tile


READER = EventReader(MOVES, ("roll", "lookup"), _read_details)
