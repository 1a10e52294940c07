from random import Random

import pytest

from rules_engine.watten import signals, strong
from tests.rules_engine.playouts import TRIALS, play_out
from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen

STRONG = "HK S7 GU EU GA"
HOPELESS = "E8 E9 S8 H7 H8"
BETS = ("raise", "accept", "fold")


def choice(state, seat, told="", *, withheld=(), seed=0):
    moves = [move for move in WATTEN.moves(state, seat) if move["type"] not in withheld]
    move = strong.choose(seen(state, seat), moves, Random(seed), told.split())
    return move and " ".join(map(str, move.values()))


def test_it_does_not_count_kritische_as_schlaege():
    assert choice(dealt("E7 S7 G7 HO SO"), 0) == "schlag O"


def test_it_raises_when_strong_and_not_when_weak():
    assert choice(named(STRONG), 0) == "raise"
    assert choice(named(HOPELESS), 0, "nothing").startswith("play")


def test_it_answers_a_raise_by_its_partners_signals():
    state = after(named("", HOPELESS), "0 raise")
    assert choice(state, 1, "nothing") == "fold"
    assert choice(state, 1, "max belle schlag schlag trumps_1") == "raise"


def test_it_ignores_signals_where_they_are_forbidden():
    state = after(named("", HOPELESS, rules={"signals": False}), "0 raise")
    assert choice(state, 1, "max belle schlag schlag trumps_1") == "fold"


@pytest.mark.parametrize(("held", "answer"), [(HOPELESS, "fold"), (STRONG, "accept")])
def test_when_gespannt_it_plays_only_with_a_chance(held, answer):
    assert choice(named(held, score=[13, 6]), 0) == answer


def test_it_never_folds_the_game_away():
    state = after(named("", HOPELESS, score=[12, 0]), "1 raise", "0 raise")
    assert choice(state, 1, "nothing") == "accept"


def test_it_does_not_raise_a_stake_that_already_wins_the_game():
    assert choice(after(named(STRONG, score=[12, 0]), "1 raise"), 0) == "accept"


def test_it_raises_a_poor_hand_when_losing_would_end_the_game_anyway():
    def answer(score):
        state = after(named("", "GU HU GA E8 S8", score=score), "0 raise")
        return choice(state, 1, "schlag trumps_1", withheld=["fold"])

    assert answer([12, 0]) == "raise"
    assert answer([0, 0]) == "accept"


def test_it_sometimes_bluffs_when_its_side_looks_like_winning():
    state = named("EA SA E8 S8 H8", "E9 S9", "E10 S10", "EO SO")
    state = played(state, "EA E9 E10 EO SA S9 S10 SO")
    kinds = [choice(state, 0, "nothing", seed=seed).split()[0] for seed in range(20)]
    assert 2 <= kinds.count("raise") <= 14


def test_it_has_nothing_to_do_out_of_turn():
    assert choice(named("", STRONG), 1) is None


def test_it_makes_do_with_the_moves_that_the_host_offers():
    assert choice(named(STRONG), 0, withheld=BETS).startswith("play")
    assert choice(after(named("", STRONG), "0 raise"), 1, withheld=["raise"]) == "accept"
    asked = after(named("", HOPELESS), "0 raise")
    assert choice(asked, 1, withheld=["accept", "fold"]) is None
    assert choice(asked, 1, withheld=BETS) is None


def test_it_refuses_to_work_without_samples():
    state = named(STRONG)
    with pytest.raises(ValueError, match="at least one sample"):
        strong.choose(seen(state, 0), WATTEN.moves(state, 0), Random(0), samples=0)


@pytest.mark.parametrize("setup", TRIALS["watten"].setups, ids=str)
def test_it_finishes_a_game_under_every_house_rule_whatever_is_signalled(setup):
    def move(trial, state, seats, rng):
        seat = rng.choice(WATTEN.waiting(state).seats)
        moves = WATTEN.moves(state, seat)
        if seat == 1:
            return WATTEN.read_move(rng.choice(moves), seat)
        told = rng.choices(signals.SIGNALS, k=rng.randrange(7))
        chosen = strong.choose(seen(state, seat), moves, rng, told, rng.choice([1, 5, 64]))
        assert chosen in moves
        return WATTEN.read_move(chosen, seat)

    lacking = setup["rules"].get("target", 15) - 6
    game = play_out("watten", {**setup, "score": [lacking, lacking]}, Random(str(setup)), move)
    assert WATTEN.outcome(game.states[-1]).winner is not None
