from collections.abc import Sequence
from dataclasses import dataclass

# Text must stay text, and a number a number. None leaves the cell empty.
Cell = str | int | float | None


@dataclass(frozen=True)
class Sheet:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
