import json
from collections import Counter
from random import Random

import pytest

from rules_engine.contract import RuleError
from rules_engine.watten.opening_cut import cut_for_roles, read_cut


def rounds(*lines):
    """A round is a word for each seat, with a dash for one that does not cut."""
    return [{seat: c for seat, c in enumerate(line.split()) if c != "-"} for line in lines]


@pytest.mark.parametrize(
    ("lines", "dealer", "scribe", "again"),
    [
        ([], None, None, (0, 1, 2, 3)),
        (["9 A 10 U"], 1, 0, ()),
        (["HK EA S7 G8"], 1, 2, ()),
        (["A 9 9 7"], 0, 3, ()),
        (["K K 9 8"], None, 3, (0, 1)),
        (["K K 9 8", "7 8 - -"], 1, 3, ()),
        (["K 8 K 8", "7 A 9 K"], 2, 3, ()),
        (["K 8 K 8", "9 9 9 10"], None, 1, (0, 2)),
        (["A 7 7 7", "- A 9 9", "- - K O"], 0, 3, ()),
        (["O O O O"], None, None, (0, 1, 2, 3)),
        (["O O O O", "7 A 8 9"], 1, 0, ()),
    ],
)
def test_the_highest_deals_the_lowest_writes_and_ties_cut_again(lines, dealer, scribe, again):
    cut = read_cut(4, rounds(*lines))
    assert (cut.dealer, cut.scribe, cut.again) == (dealer, scribe, again)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["A K O"], "these seats cut: 0, 1, 2, 3"),
        (["A A O 7", "K 9 8 -"], "these seats cut: 0, 1"),
        (["A K O 6"], "Seat 3 must cut a card"),
        (["A K O 7", "A K O 7"], "settled"),
    ],
)
def test_a_wrong_round_is_refused(lines, cause):
    with pytest.raises(RuleError, match=cause):
        read_cut(4, rounds(*lines))


@pytest.mark.parametrize("players", [2, 4])
def test_the_sites_cut_settles_two_seats_fairly_and_reads_back_from_json(players):
    rng = Random(0)
    cuts = [cut_for_roles(players, rng) for _ in range(600)]
    for cut in cuts:
        assert len({cut.dealer, cut.scribe} - {None}) == 2
        assert read_cut(players, json.loads(json.dumps(cut.rounds))) == cut
    deals = Counter(cut.dealer for cut in cuts)
    assert all(deals[seat] == pytest.approx(600 / players, rel=0.2) for seat in range(players))
