import pytest
import typst

from tournament.prints import typesetting


@pytest.fixture(autouse=True)
def _no_system_fonts(monkeypatch):
    """The sheets must need none, and are then the same on every machine."""
    monkeypatch.setattr(typesetting, "fonts", lambda: typst.Fonts(include_system_fonts=False))
