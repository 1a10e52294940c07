"""Seven dice on a grid: whether they are a figure at all, are joined, and what they spell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from rules_engine.contract import Json, RuleError
from rules_engine.dice.letters import DICE, JOKER, spell

Square = tuple[int, int]

TILES = DICE - 1  # The last die goes into the bowl.
REACH = 1000  # How far from the origin a die may lie.

_ACROSS, _DOWN = (1, 0), (0, 1)


class Tile(NamedTuple):
    die: int
    x: int
    y: int
    letter: str
    joker: bool


class Run(NamedTuple):
    word: str
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    tiles: tuple[Tile, ...]

    @classmethod
    def lay(cls, tiles: Sequence[Json], faces: str) -> Self:
        """The figure that a throw's tiles make of the thrower's faces, or `bad_figure`."""
        if len(tiles) != TILES or len({tile["die"] for tile in tiles}) != TILES:
            raise _bad_figure(f"A figure is exactly {TILES} different dice.")
        if any(abs(tile[axis]) > REACH for tile in tiles for axis in "xy"):
            raise _bad_figure(f"Every die must lie at an 'x' and a 'y' from {-REACH} to {REACH}.")
        if len({(tile["x"], tile["y"]) for tile in tiles}) != TILES:
            raise _bad_figure("Two dice lie on one square; move one of them.")
        return cls(tuple(_tile(tile, faces[tile["die"]]) for tile in tiles))

    @property
    def is_joined(self) -> bool:
        """Whether every die can be reached from every other, side to side."""
        apart = {(tile.x, tile.y) for tile in self.tiles}
        reached = [apart.pop()]
        while reached:
            x, y = reached.pop()
            neighbours = apart & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            apart -= neighbours
            reached += neighbours
        return not apart

    @property
    def runs(self) -> tuple[Run, ...]:
        """Every line of two or more dice: across and then down, each in reading order."""
        grid = {(t.x, t.y): t for t in sorted(self.tiles, key=lambda t: (t.y, t.x))}
        return (*_runs(grid, _ACROSS), *_runs(grid, _DOWN))

    @property
    def words(self) -> tuple[str, ...]:
        """What the runs spell. A word that lies there twice is judged once."""
        return tuple(dict.fromkeys(run.word for run in self.runs))


def _tile(tile: Json, face: str) -> Tile:
    die, is_joker = tile["die"], face == JOKER
    if is_joker and "letter" not in tile:
        raise _bad_figure(f"Die {die} is a joker; name its 'letter'.")
    if not is_joker and "letter" in tile:
        raise _bad_figure(f"Die {die} is no joker; leave its 'letter' out.")
    return Tile(die, tile["x"], tile["y"], tile.get("letter", face), is_joker)


def _runs(grid: dict[Square, Tile], step: Square) -> Iterator[Run]:
    right, down = step
    for x, y in grid:
        if (x - right, y - down) in grid:
            continue
        line: list[Tile] = []
        while tile := grid.get((x + len(line) * right, y + len(line) * down)):
            line.append(tile)
        if len(line) > 1:
            yield Run(spell("".join(t.letter for t in line)), tuple(t.die for t in line))


def _bad_figure(message: str) -> RuleError:
    return RuleError("bad_figure", message)
