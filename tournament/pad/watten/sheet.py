"""Reads a pad's lines into Watten's score sheet. On the phone, sheet.js does the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import Score, Tally
from tournament.pad.lines import Line, since_carry

Status = Literal["counts", "struck", "impossible", "superfluous"]

UNDOABLE = ("hand", "fix", "strike", "close")


@dataclass(frozen=True)
class Setup:
    """What a sheet must know of its match."""

    rules: Rules
    players: int
    first_dealer: int | None
    games: int
    games_left: Callable[[list[list[int]]], int]
    may_stop_at_time: Callable[[list[list[int]]], bool]
    time_called: bool = False

    def tally(self, score: Score = (0, 0), dealer: int = 0) -> Tally:
        return Tally(self.rules, self.players, dealer, score)


@dataclass(frozen=True)
class Hand:
    id: str
    side: int
    points: int
    status: Status = "counts"
    # The game's score when this hand was dealt.
    before: Score = (0, 0)


@dataclass(frozen=True)
class Game:
    # Not 0:0 if the game was begun at a live table.
    start: Score
    hands: tuple[Hand, ...]
    score: Score
    # As booked, once the game has ended or was closed as it stood.
    final: list[int] | None
    # Whether it was entered as two numbers. Any hands are then set aside.
    typed: bool = False


@dataclass(frozen=True)
class Sheet:
    games: tuple[Game, ...]
    # The finished games, up to the first that is not.
    scores: list[list[int]]
    # The index of the game in play, or None once the match has ended.
    current: int | None
    # Who deals next. After a game entered as two numbers the pad cannot know.
    dealer: int | None
    # The id of the line that "undo" would take back.
    undoable: str | None
    # Whether the scores make a result: the match has ended, or time stops it between two games.
    complete: bool

    @property
    def hands(self) -> list[Hand]:
        return [hand for game in self.games for hand in game.hands]


def read_sheet(lines: Sequence[Line], setup: Setup) -> Sheet:
    lines = since_carry(lines)
    games: list[Game] = []
    scores: list[list[int]] = []
    for number in range(setup.games):
        games.append(_read_game(lines, number, setup, needed=setup.games_left(scores) > 0))
        if (final := games[-1].final) and len(scores) == number and setup.games_left(scores):
            scores.append(final)

    written = [line for line in lines if line["type"] != "dealer"]
    current = len(scores) if setup.games_left(scores) else None
    begun = any(game.typed or any(game.score) for game in games[len(scores) :])
    stops = setup.time_called and not begun and setup.may_stop_at_time(scores)
    return Sheet(
        games=tuple(games),
        scores=scores,
        current=current,
        dealer=_next_dealer(lines, games, setup),
        undoable=written[-1]["id"] if written and written[-1]["type"] in UNDOABLE else None,
        complete=current is None or stops,
    )


def _read_game(lines: Sequence[Line], number: int, setup: Setup, *, needed: bool) -> Game:
    start, typed, closed = (0, 0), None, False
    written: dict[str, Hand] = {}
    for line in lines:
        match line["type"]:
            case "carry" if number < len(line["games"]):
                typed = line["games"][number]
            case "carry" if number == len(line["games"]):
                start = tuple(line["score"])
            case "score" if line["game"] == number:
                typed = line["score"]
            case "hand" if line["game"] == number:
                written[line["id"]] = Hand(line["id"], line["side"], line["points"])
                closed = False
            case "close" if line["game"] == number:
                closed = setup.time_called
            case "fix" if line["hand"] in written:
                written[line["hand"]] = Hand(line["hand"], line["side"], line["points"])
            case "strike" if line["hand"] in written:
                written[line["hand"]] = replace(written[line["hand"]], status="struck")
    if typed:
        return Game(start, (), tuple(typed), _booked(typed, setup), typed=True)

    tally, hands = setup.tally(start), []
    for hand in written.values():
        status = _status(hand, tally, needed=needed)
        hands.append(replace(hand, status=status, before=tally.score))
        if status == "counts":
            tally = tally.book(hand.side, hand.points)
    ended = tally.winner is not None or (closed and not is_level(tally.score))
    final = _booked(tally.score, setup) if ended else None
    return Game(start, tuple(hands), tally.score, final)


def is_level(score: Score) -> bool:
    return score[0] == score[1]


def _status(hand: Hand, tally: Tally, *, needed: bool) -> Status:
    if hand.status == "struck":
        return "struck"
    if tally.winner is not None or not needed:
        return "superfluous"
    return "counts" if hand.points in tally.possible_points(hand.side) else "impossible"


def _booked(score: Sequence[int], setup: Setup) -> list[int]:
    return [min(points, setup.rules.target) for points in score]


def _next_dealer(lines: Sequence[Line], games: Sequence[Game], setup: Setup) -> int | None:
    """The deal moves on with each hand written and not struck, from game to game."""
    dealt = {hand.id for game in games for hand in game.hands if hand.status != "struck"}
    dealer, reached = setup.first_dealer, 0
    for line in lines:
        match line["type"]:
            case "carry":
                dealer, reached = line["dealer"], len(line["games"])
            case "dealer":
                dealer = line["seat"]
            case "hand" if line["id"] in dealt:
                dealer = None if dealer is None else setup.tally(dealer=dealer).forehand
                reached = max(reached, line["game"])
            case "score" if reached <= line["game"] < len(games) and games[line["game"]].typed:
                dealer, reached = None, line["game"] + 1
    return dealer
