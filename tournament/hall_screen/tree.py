"""As much of a knockout as can be read from the back of a hall."""

from collections.abc import Iterator
from dataclasses import dataclass

from tournament.formats.knockout import Part
from tournament.models import Round
from tournament.reading.stages import Stage
from tournament.reading.trees import Drawing, Fixture, Fork

# From the quarter-finals on.
COLUMNS = 3


@dataclass(frozen=True)
class Knockout:
    # The last rounds of each tree that a team has reached.
    crowns: list[Drawing]
    third_place: Fixture | None
    # The round's matches that none of those shows.
    others: list[Fixture]

    @classmethod
    def of(cls, stage: Stage, round_: Round) -> "Knockout":
        cut = (Drawing(each.title, _crown(each.root, COLUMNS)) for each in stage.drawings)
        reached = [each for each in cut if any(map(_is_reached, _fixtures(each.root)))]
        shown = {_key(fixture) for each in reached for fixture in _fixtures(each.root)}
        wanted = set(round_.matches.values_list("node", flat=True)) - shown
        every = [
            *(fixture for each in stage.drawings for fixture in _fixtures(each.root)),
            *(fixture for level in stage.levels for fixture in level),
        ]
        thirds = (each.root.fixture for each in reached if _key(each.root.fixture) == Part.THIRD)
        return cls(
            crowns=[each for each in reached if _key(each.root.fixture) != Part.THIRD],
            third_place=next(thirds, None),
            others=sorted((f for f in every if _key(f) in wanted), key=lambda f: f.number),
        )


def _crown(fork: Fork, columns: int) -> Fork:
    upper, lower = (
        _crown(feeder, columns - 1) if feeder and columns > 1 else None
        for feeder in (fork.upper, fork.lower)
    )
    return Fork(fork.fixture, upper, lower)


def _fixtures(fork: Fork) -> Iterator[Fixture]:
    yield fork.fixture
    for feeder in filter(None, (fork.upper, fork.lower)):
        yield from _fixtures(feeder)


def _key(fixture: Fixture) -> str:
    return fixture.pairing.node.key


def _is_reached(fixture: Fixture) -> bool:
    return any(slot.team for slot in fixture.slots)
