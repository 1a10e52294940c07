from functools import cache

import pytest
import typst

from tournament.prints import typesetting


@cache
def built_in_fonts():
    return typst.Fonts(include_system_fonts=False)


@pytest.fixture(autouse=True)
def _no_system_fonts(monkeypatch):
    """The sheets must need none, and are then the same on every machine."""
    monkeypatch.setattr(typesetting, "fonts", built_in_fonts)
