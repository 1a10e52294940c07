import pytest

from rules_engine.contract import Outcome, Waiting
from rules_engine.records import replay
from tests.rules_engine.dice.table import DICE_GAME, ROLL, after, lookup, passes, throw, vote

SILVER, GOLD = {"seat": 1, "side": "silver"}, {"seat": 1, "side": "gold"}
THROWN = [ROLL, throw(1, "0123456")]
GOOD_ROUND = [*THROWN, lookup()]


def taken_over(*events, **setup):
    return replay({"game": "dice", "version": 1, "players": 3, **setup, "events": list(events)})


def test_a_game_can_start_where_the_paper_left_off():
    view = DICE_GAME.view(DICE_GAME.start({"players": 3, "score": [4, 1, 0], "trophy": SILVER}), 0)
    assert (view["score"], view["trophy"], view["phase"]) == ([4, 1, 0], SILVER, "roll")


@pytest.mark.parametrize(
    ("setup", "winner", "trophy"),
    [
        ({"score": None, "trophy": None}, None, SILVER),
        ({"trophy": SILVER}, None, GOLD),
        ({"score": [5, 2, 0], "trophy": GOLD}, 1, GOLD),
        ({"score": [2, 1, 0], "rules": {"win": 3}}, None, None),
        ({"score": [2, 2, 0], "rules": {"win": 3}}, 1, None),
    ],
)
def test_the_next_round_builds_on_what_was_taken_over(setup, winner, trophy):
    rounds = [{"seat": 1, "outcome": "good"}]
    expected = {"ok": True, "winner": winner, "trophy": trophy, "rounds": rounds}
    assert taken_over(*GOOD_ROUND, **setup) == expected


def test_the_following_game_takes_nothing_over():
    state = DICE_GAME.start({"players": 3, "score": [5, 2, 0], "trophy": GOLD})
    for event in GOOD_ROUND:
        state = DICE_GAME.apply(state, event)
    assert DICE_GAME.start(DICE_GAME.next_setup(state)) == after()


@pytest.mark.parametrize(
    ("setup", "named"),
    [
        *(({"score": s}, "score") for s in (3, [1, 2], [0, -1, 0], [0, 1.0, 0], [10_000, 0, 0])),
        ({"score": [3, 0, 0], "rules": {"win": 3}}, "score"),
        *(({"trophy": t}, "trophy") for t in ("gold", {"seat": 1}, {"seat": 3, "side": "gold"})),
        ({"trophy": SILVER, "rules": {"win": 3}}, "trophy"),
    ],
)
def test_an_impossible_start_is_malformed_and_named(setup, named):
    verdict = taken_over(**setup)
    assert (verdict["error"], verdict["event"]) == ("malformed", None)
    assert f"'{named}" in verdict["message"]


@pytest.mark.parametrize(
    ("events", "waiting", "in_play"),
    [
        ([], Waiting("roll", ()), False),
        ([ROLL], Waiting("build", (0, 1, 2)), True),
        ([ROLL, *passes(1)], Waiting("build", (0, 2)), True),
        ([ROLL, *passes(0, 1, 2)], Waiting("roll", ()), False),
        (THROWN, Waiting("lookup", ()), True),
        ([*THROWN, lookup("ABABABA")], Waiting("vote", (0, 2)), True),
        (
            [*THROWN, lookup("ABABABA"), vote(0, "ABABABA", accept=False)],
            Waiting("vote", (2,)),
            True,
        ),
        (GOOD_ROUND, Waiting("roll", ()), False),
        (GOOD_ROUND * 3, Waiting("over", ()), False),
    ],
)
def test_the_host_is_told_who_holds_up_a_round_and_whether_one_is_on(events, waiting, in_play):
    state = after(*events)
    assert (DICE_GAME.waiting(state), DICE_GAME.outcome(state).in_play) == (waiting, in_play)


def test_the_outcome_names_the_leader_before_there_is_a_winner():
    assert DICE_GAME.outcome(after()) == Outcome((0, 0, 0), None, leader=None, in_play=False)
    assert DICE_GAME.outcome(after(*GOOD_ROUND)) == Outcome((0, 1, 0), None, 1, in_play=False)
