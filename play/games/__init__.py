"""What hosting a game takes beyond its rules: clocks, dice and dictionary, bots and hints.

Nothing in this package imports Django, so that a bot can think in a process of the pool.
"""

from collections.abc import Mapping

from play.games.dice import DiceHosting
from play.games.hosting import Hosting
from play.games.watten import WattenHosting

HOSTINGS: Mapping[str, type[Hosting]] = {"watten": WattenHosting, "dice": DiceHosting}
