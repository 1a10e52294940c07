"""Reads a pad's lines into the dice game's tally. On the phone, sheet.js does the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_engine.dice.rules import Rules
from rules_engine.dice.tally import Seat, Tally, Trophy
from tournament.pad.lines import Line, since_carry

UNDOABLE = ("good", "mistake", "close")


@dataclass(frozen=True)
class Setup:
    """What a sheet must know of its match."""

    rules: Rules
    players: int
    absent: frozenset[Seat] = frozenset()
    time_called: bool = False

    def leader(self, tally: Tally) -> Seat | None:
        """Who would take the table if the game were closed now. Nobody who has left does."""
        return tally.leader_without(self.absent)


@dataclass(frozen=True)
class Sheet:
    tally: Tally
    # Who has taken the table: by the rules, or as the leader of a game that time has closed.
    winner: Seat | None
    # The id of the line that "undo" would take back.
    undoable: str | None


def read_sheet(lines: Sequence[Line], setup: Setup) -> Sheet:
    lines = since_carry(lines)
    tally = Tally.start(setup.rules, setup.players)
    for line in lines:
        match line["type"]:
            case "carry":
                trophy = line["trophy"] and Trophy(**line["trophy"])
                tally = Tally(setup.rules, tuple(line["score"]), trophy, line["winner"])
            case "good" | "mistake" if tally.winner is None:
                tally = tally.book(line["seat"], line["type"])

    last = lines[-1] if lines and lines[-1]["type"] in UNDOABLE else None
    closed = setup.time_called and last is not None and last["type"] == "close"
    return Sheet(
        tally=tally,
        winner=setup.leader(tally) if closed else tally.winner,
        undoable=last["id"] if last else None,
    )
