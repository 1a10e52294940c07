"""The bots that can hold a seat at a live table. No Django here: they think in other processes."""

from enum import StrEnum


class Bot(StrEnum):
    # The stand-in for either game. It follows the rules of Watten, and lays no dice.
    PLAIN = "plain"
    STRONG = "strong"
    SLOW = "slow"
    STEADY = "steady"
    QUICK = "quick"
