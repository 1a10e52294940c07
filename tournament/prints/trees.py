"""A knockout's tree, cut into branches that each fit on a page."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from tournament.formats.knockout import Part
from tournament.prints.job import Job, dotted
from tournament.prints.typesetting import Copy
from tournament.reading.stages import Stage
from tournament.reading.trees import Fixture, Fork

MOST_ROWS = 8
MOST_COLUMNS = 5


@dataclass(frozen=True)
class Branch:
    fixture: Fixture
    # The matches on the same page whose winners come to this one.
    feeders: tuple["Branch", ...] = ()

    @property
    def rows(self) -> int:
        return sum(feeder.rows for feeder in self.feeders) or 1

    @property
    def columns(self) -> int:
        return 1 + max((feeder.columns for feeder in self.feeders), default=0)


class Page(NamedTuple):
    title: str
    rows: float
    columns: int
    # Each with its row and column.
    fixtures: list[dict[str, object]]
    root_row: float


def tree_sheet(job: Job, stage: Stage) -> Copy:
    branches: list[Page] = []
    for drawing in stage.drawings:
        if drawing.root.fixture.pairing.node.part is Part.THIRD:
            branches[-1] = _with_third_place(branches[-1], drawing.root.fixture)
            continue
        parts: list[Branch] = []
        parts.append(_prune(drawing.root, parts))
        for number, part in enumerate(parts, 1):
            which = _("Part %(number)s of %(count)s") % {"number": number, "count": len(parts)}
            title = dotted(drawing.title or _("Tree"), which if len(parts) > 1 else "")
            branches.append(_laid_out(part, title))
    levels = [
        {"title": level[0].stage, "fixtures": list(map(_fixture, level))} for level in stage.levels
    ]
    return Copy(
        "tree", _("Tree"), {"branches": [page._asdict() for page in branches], "levels": levels}
    )


def _prune(fork: Fork, cut_off: list[Branch]) -> Branch:
    """What stays with this match on its page. The rest is added to `cut_off`, earliest first."""
    feeders = tuple(_prune(feeder, cut_off) for feeder in (fork.upper, fork.lower) if feeder)
    branch = Branch(fork.fixture, feeders)
    if branch.rows <= MOST_ROWS and branch.columns <= MOST_COLUMNS:
        return branch
    cut_off.extend(feeders)
    return replace(branch, feeders=())


def _laid_out(root: Branch, title: str) -> Page:
    fixtures: list[dict[str, object]] = []

    def place(branch: Branch, column: int, top: int) -> float:
        """Returns its row, which is midway between those of its feeders."""
        fed_from = []
        for feeder in branch.feeders:
            fed_from.append(place(feeder, column - 1, top))
            top += feeder.rows
        row = sum(fed_from) / len(fed_from) if fed_from else top
        where = {"column": column, "row": row, "fed_from": fed_from}
        fixtures.append(_fixture(branch.fixture) | where)
        return row

    root_row = place(root, root.columns - 1, 0)
    return Page(title, root.rows, root.columns, fixtures, root_row)


def _with_third_place(page: Page, fixture: Fixture) -> Page:
    """That match goes below the final."""
    row = page.root_row + 1.25
    third = _fixture(fixture) | {"column": page.columns - 1, "row": row, "fed_from": []}
    return page._replace(rows=max(page.rows, row + 1), fixtures=[*page.fixtures, third])


def _fixture(fixture: Fixture) -> dict[str, object]:
    return {
        "caption": dotted(f"{fixture.number}. {fixture.stage}", fixture.remark),
        "slots": [
            {
                "name": str(slot.team or ""),
                "placeholder": slot.placeholder,
                "score": "" if slot.games_won is None else str(slot.games_won),
                "won": slot.won,
            }
            for slot in fixture.slots
        ],
    }
