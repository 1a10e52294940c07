from hypothesis import given, settings
from hypothesis import strategies as st

from play.storage.move_ids import MoveIds

moves = st.tuples(st.integers(0, 3), st.text("a1 ÿ\ud800", min_size=1, max_size=3))


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(moves), moves)
def test_a_move_is_known_only_by_its_own_seat_and_its_whole_id(stored, other):
    ids = MoveIds()
    for move in stored:
        ids.add(*move)

    assert all(ids.has(*move) for move in stored)
    assert ids.has(*other) == (other in stored)
