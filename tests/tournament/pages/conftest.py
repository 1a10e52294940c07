import pytest

from tests.builders import an_account, signed_in


@pytest.fixture
def organizer():
    return an_account()


@pytest.fixture
def desk(organizer):
    return signed_in(organizer)
