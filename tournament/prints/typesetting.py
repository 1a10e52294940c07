"""Has typst set a layout."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typst

LAYOUTS = Path(__file__).resolve().parent / "layouts"
# A layout can read nothing outside this folder. It takes colours and pictures from `static/`.
ROOT = LAYOUTS.parent.parent
RUNS_REMEMBERED = 10


class Copy(NamedTuple):
    """What is to be set: a layout's name, the document's title, and the layout's own data."""

    layout: str
    title: str
    data: Mapping[str, object]


def typeset(layout: str, data: Mapping[str, object]) -> bytes:
    """The data goes in as JSON and never as markup, so no name can be taken for code."""
    pdf = typst.compile(
        LAYOUTS / f"{layout}.typ",
        root=ROOT,
        font_paths=fonts(),
        sys_inputs={"data": json.dumps(data)},
        # Tags serve screen readers, which have the pages of the site.
        pdf_tags=False,
    )
    _forget()
    return pdf


def _forget() -> None:
    """typst keeps what it has set for ten more runs, and has no call to drop it.

    That is some 50 MB for one long sheet, so empty runs push it out.
    """
    for _run in range(RUNS_REMEMBERED + 1):
        typst.compile(b"", font_paths=fonts(), format="svg")


@cache
def fonts() -> typst.Fonts:
    """Those built into typst, and the system's for letters that they lack."""
    return typst.Fonts()
