"""Finds the figures that a roll can make of given words, by trying every shape of seven dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple
from unicodedata import normalize

from rules_engine.contract import Json
from rules_engine.dice.figure import TILES, Square
from rules_engine.dice.letters import JOKER, JOKER_LETTERS, spell

Line = tuple[Square, ...]


class Shape(NamedTuple):
    lines: tuple[Line, ...]  # Where its words lie. Each crosses one that comes before it.
    pairs: int  # How many of them are only two dice long.


@cache
def shapes() -> tuple[Shape, ...]:
    """All 760 ways to join seven squares: by fewest two-dice words, then by fewest words."""
    grown = {frozenset({(0, 0)})}
    for _ in range(TILES - 1):
        grown = {_cornered(old | {new}) for old in grown for new in _neighbours(old)}
    return tuple(sorted(map(_shape, grown), key=lambda s: (s.pairs, len(s.lines), s.lines)))


class Solver:
    def __init__(self, words: Iterable[str]) -> None:
        """An umlaut or ß is laid as a joker or spelled out; a written AE or SS stays two dice."""
        layings = {laying for word in words for laying in _layings(word)}
        self._words = [(word, _bits(word)) for word in sorted(layings) if 2 <= len(word) <= TILES]

    def solve(self, faces: str, rng: Random | None = None) -> list[Json] | None:
        """The tiles of a figure with as few two-dice words as can be, and rather long words."""
        order: Sequence[Shape] = shapes()
        if rng:
            order = sorted(order, key=lambda s: (s.pairs, len(s.lines) + 1.5 * rng.random()))
        return next(self.figures(faces, order, rng), None)

    def figures(
        self, faces: str, among: Iterable[Shape], rng: Random | None = None
    ) -> Iterator[list[Json]]:
        """Every way to fill those shapes. A joker is used only where no other die will do."""
        lacking, jokers = ~_bits(faces.replace(JOKER, "")), faces.count(JOKER)
        words = [word for word, bits in self._words if (bits & lacking).bit_count() <= jokers]
        if rng:
            rng.shuffle(words)
        rack = _Rack(words)
        for shape in among:
            if all(len(line) in rack.by_length for line in shape.lines):
                for grid in rack.fill(shape.lines, {}, faces):
                    yield _tiles(grid, faces)


class _Rack:
    """The words that one roll can spell, each taken alone."""

    def __init__(self, words: Iterable[str]) -> None:
        self.by_length: dict[int, list[str]] = defaultdict(list)
        self.by_letter: dict[tuple[int, int, str], list[str]] = defaultdict(list)
        for word in words:
            self.by_length[len(word)].append(word)
            for place, letter in enumerate(word):
                self.by_letter[len(word), place, letter].append(word)

    def fill(
        self, lines: Sequence[Line], grid: dict[Square, str], left: str
    ) -> Iterator[dict[Square, str]]:
        if not lines:
            yield grid
            return
        line = lines[0]
        for word in self._crossing(line, grid):
            rest = left
            for square, letter in zip(line, word, strict=True):
                if square in grid:
                    if grid[square] != letter:
                        break
                elif (face := letter if letter in rest else JOKER) in rest:
                    rest = rest.replace(face, "", 1)
                else:
                    break
            else:
                yield from self.fill(lines[1:], grid | dict(zip(line, word, strict=True)), rest)

    def _crossing(self, line: Line, grid: dict[Square, str]) -> list[str]:
        for place, square in enumerate(line):
            if square in grid:
                return self.by_letter[len(line), place, grid[square]]
        return self.by_length[len(line)]


def _tiles(grid: dict[Square, str], faces: str) -> list[Json]:
    unused, tiles = list(faces), []
    for (x, y), letter in grid.items():
        die = unused.index(letter if letter in unused else JOKER)
        unused[die] = ""
        named: Json = {"letter": letter} if faces[die] == JOKER else {}
        tiles.append({"die": die, "x": x, "y": y} | named)
    return tiles


def _layings(word: str) -> Iterator[str]:
    """TÜR and TUER for Tür."""
    letters = (letter if letter == "ß" else letter.upper() for letter in normalize("NFC", word))
    return map("".join, product(*({letter, spell(letter)} for letter in letters)))


def _bits(letters: str) -> int:
    """A bit for each letter's first use, one for its second, and so on."""
    return sum(
        1 << (use * len(JOKER_LETTERS) + JOKER_LETTERS.index(letter))
        for letter, uses in Counter(letters).items()
        for use in range(uses)
    )


def _neighbours(squares: frozenset[Square]) -> set[Square]:
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return {(x + right, y + down) for x, y in squares for right, down in steps} - squares


def _cornered(squares: frozenset[Square]) -> frozenset[Square]:
    left, top = map(min, zip(*squares, strict=True))
    return frozenset((x - left, y - top) for x, y in squares)


def _shape(squares: frozenset[Square]) -> Shape:
    waiting = sorted(_lines(squares), key=lambda line: (-len(line), line))
    lines = [waiting.pop(0)]
    while waiting:
        covered = {square for line in lines for square in line}
        lines.append(next(line for line in waiting if covered.intersection(line)))
        waiting.remove(lines[-1])
    return Shape(tuple(lines), sum(len(line) == 2 for line in lines))


def _lines(squares: frozenset[Square]) -> Iterator[Line]:
    for (x, y), (right, down) in product(squares, ((1, 0), (0, 1))):
        if (x - right, y - down) not in squares and (x + right, y + down) in squares:
            line = [(x, y)]
            while (square := (x + len(line) * right, y + len(line) * down)) in squares:
                line.append(square)
            yield tuple(line)
