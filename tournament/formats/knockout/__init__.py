"""Single and double knockouts: the tree, who stands where in it, and how far each team got."""

from tournament.formats.knockout.progress import Pairing, Place, State, ranking, resolve
from tournament.formats.knockout.tree import (
    Loser,
    Node,
    Part,
    Seed,
    Source,
    Winner,
    double_knockout,
    seed_order,
    single_knockout,
    table_knockout,
)

__all__ = [
    "Loser",
    "Node",
    "Pairing",
    "Part",
    "Place",
    "Seed",
    "Source",
    "State",
    "Winner",
    "double_knockout",
    "ranking",
    "resolve",
    "seed_order",
    "single_knockout",
    "table_knockout",
]
