from itertools import chain, combinations, permutations, product
from random import Random

import pytest

from tournament.formats.knockout import resolve, seed_order, single_knockout
from tournament.formats.round_robin import snake_groups
from tournament.formats.seeding import qualify, seed_groups, seed_knockout


def rankings(groups, size=8):
    """Team 32 came second in group 3."""
    return [[10 * group + place for place in range(1, size + 1)] for group in range(1, groups + 1)]


def qualified_in_any_order(groups, take, seed):
    overall = list(chain(*groups))
    Random(seed).shuffle(overall)
    return qualify(groups, take, overall=overall)


def reunions(seeded):
    """How many pairs from one group could meet in round 1, 2, and so on."""
    line = {seed: index for index, seed in enumerate(seed_order(len(seeded)))}
    rounds = [
        (line[i] ^ line[j]).bit_length()
        for (i, one), (j, other) in combinations(enumerate(seeded, 1), 2)
        if one // 10 == other // 10
    ]
    return [rounds.count(number) for number in range(1, 7)]


def test_one_ranking_gives_its_top_teams_in_order():
    assert qualify([[5, 2, 9, 1]], 3) == [5, 2, 9]
    assert seed_knockout([5, 2, 9], [[5, 2, 9, 1]]) == [5, 2, 9]


def test_groups_give_all_winners_then_the_best_runners_up():
    overall = [21, 32, 11, 12, 31, 22]
    assert qualify(rankings(3, 2), 5, overall=overall) == [21, 11, 31, 32, 12]


def test_teams_move_up_past_one_that_has_withdrawn():
    assert qualify(rankings(2, 3), withdrawn={11}) == [12, 21, 13, 22, 23]


@pytest.mark.parametrize("count", [2, 4, 8, 16])
def test_winners_meet_runners_up_of_other_groups_and_their_own_only_in_the_final(count):
    groups = rankings(count)
    for seed in range(5):
        seeded = seed_knockout(qualified_in_any_order(groups, 2 * count, seed), groups)
        pairings = resolve(single_knockout(2 * count), seeded, {}).values()
        first = [pairing.teams for pairing in pairings if pairing.node.round == 0]
        assert [(one % 10, other % 10) for one, other in first] == [(1, 2)] * count
        assert reunions(seeded)[count.bit_length() - 1] == count


@pytest.mark.parametrize(
    ("count", "take"), [(2, 5), (2, 8), (3, 6), (3, 8), (3, 12), (4, 11), (5, 9)]
)
def test_no_other_seeding_keeps_groups_apart_for_longer(count, take):
    groups = rankings(count)
    for seed in range(2):
        qualified = qualified_in_any_order(groups, take, seed)
        winners, *places = [qualified[start : start + count] for start in range(0, take, count)]
        orders = product(*map(permutations, places))
        seeded = seed_knockout(qualified, groups)
        assert reunions(seeded) == min(reunions([*winners, *chain(*order)]) for order in orders)
        assert seeded[:count] == winners
        assert [team % 10 for team in seeded] == [team % 10 for team in qualified]


def test_places_that_block_each_other_are_still_kept_apart():
    groups = rankings(4)
    for seed in range(4):
        seeded = seed_knockout(qualified_in_any_order(groups, 15, seed), groups)
        assert reunions(seeded)[:2] == [0, 0]


def test_seeds_that_already_keep_groups_apart_stay_as_earned():
    assert seed_knockout([11, 21, 12, 22], rankings(2)) == [11, 21, 12, 22]


def test_a_second_group_stage_parts_the_teams_of_each_first_group():
    groups = rankings(4)
    dealt = snake_groups(seed_groups(qualify(groups, 8), groups, 2), 2)
    assert [sorted(team // 10 for team in group) for group in dealt] == [[1, 2, 3, 4]] * 2
