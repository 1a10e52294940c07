import pytest

from tests.builders import an_account
from tests.tournament.api.calls import Program


@pytest.fixture
def api(db):
    """A program with the owner's token."""
    return Program(an_account("owner", is_superuser=True))
