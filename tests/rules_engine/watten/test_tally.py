from collections import defaultdict

import pytest

from rules_engine.contract import RuleError
from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import Tally, final_scores, is_final_score
from tests.rules_engine.playouts import playouts
from tests.rules_engine.watten.table import WATTEN


def tally(*score, **rules):
    return Tally(Rules(**rules), players=4, dealer=3, score=score)


@pytest.mark.parametrize(
    ("at", "ours", "theirs"),
    [
        (tally(12, 12), (2, 3, 4), (2, 3, 4)),
        (tally(13, 12), (2,), (2, 3)),
        (tally(14, 13), (2,), (2,)),
        (tally(15, 13), (), ()),
        (tally(0, 9, target=11), (2, 3), (2,)),
        (tally(0, 0, max_stake=5), (2, 3, 4, 5), (2, 3, 4, 5)),
        (tally(0, 0, max_stake=None, target=7), (2, 3, 4, 5, 6, 7), (2, 3, 4, 5, 6, 7)),
    ],
)
def test_the_possible_points_follow_gespannt_and_the_cap(at, ours, theirs):
    assert (at.possible_points(0), at.possible_points(1)) == (ours, theirs)


def test_booking_adds_the_points_and_moves_the_deal_on():
    after = tally(4, 12).book(1, 4)
    assert (after.score, after.dealer, after.winner) == ((4, 16), 0, 1)
    assert after.gespannt == (False, False)


@pytest.mark.parametrize(
    ("at", "side", "points", "code"),
    [
        (tally(0, 0), 0, 1, "impossible_points"),
        (tally(0, 0), 0, 5, "impossible_points"),
        (tally(0, 0), 0, "2", "impossible_points"),
        (tally(13, 0), 0, 3, "impossible_points"),
        (tally(13, 0), 1, 4, "impossible_points"),
        (tally(0, 0), -1, 2, "malformed"),
        (tally(15, 0), 1, 2, "game_over"),
    ],
)
def test_an_impossible_hand_is_not_booked(at, side, points, code):
    with pytest.raises(RuleError) as refusal:
        at.book(side, points)
    assert refusal.value.code == code


def test_by_default_a_game_ends_at_15_or_16_and_nobody_has_1():
    wins = {(winner, loser) for winner in (15, 16) for loser in (0, *range(2, 15))}
    assert final_scores(Rules()) == wins | {(loser, winner) for winner, loser in wins}


@pytest.mark.parametrize("cap", [4, 7, 8, 11])
def test_is_final_score_knows_the_stakes_above_the_target(cap):
    reached = {(0, 0)}
    for score in ((ours, theirs) for ours in range(7) for theirs in range(7)):
        at = tally(*score, target=7, max_stake=cap)
        for side in (0, 1) if score in reached else ():
            stakes = at.possible_points(side) if any(at.gespannt) else range(2, cap + 1)
            reached |= {at.book(side, points).score for points in stakes}
    scores = [(ours, theirs) for ours in range(20) for theirs in range(20)]
    finals = {score for score in scores if is_final_score(Rules(7, cap), score)}
    assert finals == {score for score in reached if max(score) >= 7}


def test_played_hands_bring_exactly_the_points_that_the_tally_offers():
    won, offered = defaultdict(set), defaultdict(set)
    for playout in playouts("watten", each=5):
        rules = Rules.from_json(playout.setup["rules"])
        verdict = WATTEN.verdict(playout.states[-1])
        kept = Tally(rules, playout.setup["players"], playout.setup["dealer"])
        for hand in verdict["hands"]:
            side = hand["side"]
            if rules.max_stake == 4:
                situation = kept.gespannt[side], kept.gespannt[1 - side]
                won[situation].add(hand["points"])
                offered[situation].update(kept.possible_points(side))
            kept = kept.book(side, hand["points"])
        assert list(kept.score) == verdict["score"]
        assert is_final_score(rules, kept.score)
    assert len(won) == 4
    assert won == offered
