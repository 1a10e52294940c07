from functools import cache
from itertools import product
from random import Random

import pytest

from rules_engine.dice.figure import Figure, Tile
from rules_engine.dice.letters import JOKER
from rules_engine.dice.solver import Solver, shapes


def laid(words, faces, rng=None):
    tiles = Solver(words.split()).solve(faces, rng)
    return tiles and sorted(run.word for run in Figure.lay(tiles, faces).runs)


def squares_of(shape):
    return frozenset(square for line in shape.lines for square in line)


def figure_on(squares):
    return Figure(tuple(Tile(die, x, y, "A", False) for die, (x, y) in enumerate(squares)))


@cache
def runs_of_every_shape():
    """As the referee reads them, so that the solver's own lines are checked too."""
    every = [sorted(squares_of(shape)) for shape in shapes()]
    return [(squares, [run.dice for run in figure_on(squares).runs]) for squares in every]


def brute_force(words, faces, alphabet):
    """Tries every row of seven letters that the faces can show on every shape."""
    rows = [
        row
        for row in product(alphabet, repeat=7)
        if sum(max(0, row.count(c) - faces.count(c)) for c in alphabet) <= faces.count(JOKER)
    ]
    return {
        frozenset(zip(squares, row, strict=True))
        for squares, runs in runs_of_every_shape()
        for row in rows
        if all("".join(row[die] for die in run) in words for run in runs)
    }


def test_the_shapes_are_all_760_ways_to_join_seven_dice():
    different = {squares_of(shape) for shape in shapes()}
    assert len(different) == len(shapes()) == 760
    for squares in different:
        assert len(squares) == 7
        assert figure_on(squares).is_joined
        assert tuple(map(min, zip(*squares, strict=True))) == (0, 0)


@pytest.mark.parametrize(
    ("faces", "alphabet"),
    [
        ("AAAABBBB", "AB"),
        ("AAAAAAB*", "AB"),
        ("AAABB**X", "AB"),
        ("AAABBCCX", "ABC"),
        ("AAAAB*CX", "ABC"),
    ],
)
def test_the_solver_finds_exactly_what_a_brute_force_finds(faces, alphabet):
    rng = Random(faces)
    words = {"".join(rng.choices(alphabet, k=length)) for length in range(2, 8) for _ in range(9)}
    found = [
        frozenset(((tile.x, tile.y), tile.letter) for tile in Figure.lay(tiles, faces).tiles)
        for tiles in Solver(words).figures(faces, shapes())
    ]
    assert len(found) == len(set(found)) > 0
    assert set(found) == brute_force(words, faces, alphabet)


@pytest.mark.parametrize(
    ("words", "faces", "runs"),
    [
        ("Fenster", "RETSNEFX", ["FENSTER"]),
        ("Haus Hand", "HAUSANDX", ["HAND", "HAUS"]),
        ("Fenster", "FENST*RX", ["FENSTER"]),
        ("Fenster", "FENS**RX", ["FENSTER"]),
        ("Haustür", "HAUST*RX", ["HAUSTUER"]),
        ("Straße", "STRASSEX", ["STRASSE"]),
        ("Tür Mühle", "TRM*HLEX", ["MUEHLE", "TUER"]),
    ],
)
def test_a_roll_is_laid_with_its_jokers_and_umlauts(words, faces, runs):
    assert laid(words, faces) == runs


@pytest.mark.parametrize(
    ("words", "faces"),
    [
        ("", "FENSTERX"),
        ("Fenster", "FENSTRXX"),
        ("Haus Tor", "HAUSTORX"),
        ("Haustier", "HAUSTIER"),
        ("Kassette", "KA*ETTEX"),
    ],
)
def test_a_roll_that_makes_no_figure_has_no_solution(words, faces):
    assert laid(words, faces) is None


def test_the_joker_stays_out_if_a_letter_will_do():
    tiles = Solver(["Fenster"]).solve("*FENSTER")
    assert sorted(tile["die"] for tile in tiles) == list(range(1, 8))


def test_two_letter_words_are_a_last_resort():
    assert laid("Garten es", "GARTENSX") == ["ES", "GARTEN"]
    for seed in range(10):
        assert laid("Garten es Gast Gern", "GARTENSX", Random(seed)) == ["GAST", "GERN"]


def test_a_source_of_chance_varies_the_figure_and_its_seed_repeats_it():
    solver = Solver(["Haus", "Hand", "Sand"])
    figures = [str(solver.solve("HAUSANDD", Random(seed))) for seed in (*range(10), 0)]
    assert figures[0] == figures[-1]
    assert len(set(figures)) > 3
