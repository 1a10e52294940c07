"""Seats run clockwise from 0, and partners sit opposite."""

from rules_engine.fields import malformed

Seat = int
Side = int

SIDES: tuple[Side, Side] = (0, 1)


def side_of(seat: Seat) -> Side:
    return seat % 2


def other(side: Side) -> Side:
    return 1 - side


def seats_of(side: Side, players: int) -> tuple[Seat, ...]:
    return tuple(range(side, players, 2))


def read_players(value: object) -> int:
    if type(value) is not int or value not in (2, 4):
        raise malformed("'players' must be 2 or 4.")
    return value
