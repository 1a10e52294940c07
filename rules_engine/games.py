"""Every game that the engine knows, by the name that records give it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from rules_engine.contract import Game
from rules_engine.dice.game import Dice
from rules_engine.watten.game import Watten

GAMES: Mapping[str, Game[Any]] = MappingProxyType({"watten": Watten(), "dice": Dice()})
