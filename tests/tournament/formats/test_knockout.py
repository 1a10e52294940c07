from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournament.formats.fields import quick
from tournament.formats.draws import TooFewTeams
from tournament.formats.knockout import (
    Loser,
    Part,
    Seed,
    State,
    Winner,
    double_knockout,
    ranking,
    resolve,
    single_knockout,
)

SIZES = [*range(2, 34), 100]


def with_third(size):
    return single_knockout(size, third_place=True)


TREES = [single_knockout, with_third, double_knockout]


def teams(size):
    return list(range(1, size + 1))


def play_out(nodes, size, pick=min, outcomes=(), withdrawn=()):
    outcomes = dict(outcomes)
    while True:
        pairings = resolve(nodes, teams(size), outcomes, withdrawn)
        ready = [pairing for pairing in pairings.values() if pairing.state is State.READY]
        if not ready:
            return pairings
        outcomes |= {pairing.node.key: pick(pairing.teams) for pairing in ready}


def ranks(pairings, size):
    return [(place.rank, place.team) for place in ranking(pairings, teams(size))]


@pytest.mark.parametrize("build", TREES)
def test_every_field_has_a_sound_tree_and_timetable(build):
    for size in SIZES:
        nodes = build(size)
        round_of = {node.key: node.round for node in nodes}
        sources = [source for node in nodes for source in node.sources]
        assert len(round_of) == len(nodes)
        assert len(set(sources)) == len(sources)
        assert sorted(s.number for s in sources if isinstance(s, Seed)) == teams(size)
        assert set(round_of.values()) == set(range(nodes[-1].round + 1))
        for node in nodes:
            fed_by = [source.key for source in node.sources if not isinstance(source, Seed)]
            assert all(round_of[key] < node.round for key in fed_by)


@pytest.mark.parametrize("build", TREES)
def test_a_played_bracket_has_real_matches_only_and_nobody_twice_in_a_round(build):
    for size in SIZES:
        pairings = play_out(build(size), size, Random(size).choice)
        held = [pairing for pairing in pairings.values() if pairing.state is State.DECIDED]
        assert {p.node.part for p in pairings.values() if p not in held} <= {Part.SECOND_FINAL}
        assert max(Counter((p.node.round, t) for p in held for t in p.teams).values()) == 1
        champion, *others = [team for _, team in ranks(pairings, size)]
        defeats = Counter(p.loser for p in held if p.node.part is not Part.THIRD)
        lives = 2 if build is double_knockout else 1
        assert defeats[champion] < lives
        assert {defeats[team] for team in others} == {lives}


def test_eight_teams_are_seeded_in_the_standard_way():
    first = [p.teams for p in resolve(single_knockout(8), teams(8), {}).values()][:4]
    assert first == [(1, 8), (4, 5), (2, 7), (3, 6)]


def test_byes_go_to_the_top_seeds():
    for size in SIZES:
        playing = {s.number for n in single_knockout(size) if n.round == 0 for s in n.sources}
        byes = 2 ** (size - 1).bit_length() - size
        assert playing == set(range(byes + 1, size + 1))


def test_of_three_teams_the_top_seed_has_the_bye_and_there_is_no_match_for_third():
    assert [(node.key, node.sources) for node in with_third(3)] == [
        ("W1.2", (Seed(2), Seed(3))),
        ("final", (Seed(1), Winner("W1.2"))),
    ]


@pytest.mark.parametrize("build", TREES)
@pytest.mark.parametrize("size", [0, 1])
def test_fewer_than_two_teams_make_no_knockout(build, size):
    with pytest.raises(TooFewTeams):
        build(size)


def test_the_final_has_both_winners_and_the_match_for_third_both_losers():
    pairings = resolve(with_third(4), teams(4), {"W1.1": 4, "W1.2": 2})
    assert (pairings["final"].teams, pairings["third"].teams) == ((4, 2), (1, 3))
    assert pairings["third"].node.sources == (Loser("W1.1"), Loser("W1.2"))


def test_a_match_waits_until_both_of_its_feeders_have_ended():
    final = resolve(single_knockout(4), teams(4), {"W1.1": 1})["final"]
    assert (final.teams, final.state) == ((1, None), State.WAITING)


def test_later_pairings_follow_a_corrected_winner():
    outcomes = {"W1.1": 1, "W1.2": 2, "final": 1}
    before = resolve(with_third(4), teams(4), outcomes)
    after = resolve(with_third(4), teams(4), outcomes | {"W1.1": 4})
    assert [key for key in after if after[key].teams != before[key].teams] == ["final", "third"]
    assert (after["final"].teams, after["final"].state) == ((4, 2), State.READY)


def test_if_nobody_came_both_lose_and_their_next_opponents_walk_over():
    pairings = resolve(with_third(4), teams(4), {"W1.1": None, "W1.2": 3})
    assert [(p.state, p.winner) for p in pairings.values()] == [
        (State.VOID, None),
        (State.DECIDED, 3),
        (State.WALKOVER, 3),
        (State.WALKOVER, 2),
    ]
    assert ranks(pairings, 4) == [(1, 3), (2, 2), (3, 1), (3, 4)]


def test_a_team_that_withdraws_keeps_its_wins_and_loses_the_next_match():
    pairings = resolve(single_knockout(4), teams(4), {"W1.1": 1, "W1.2": 2}, withdrawn={1})
    assert (pairings["final"].state, pairings["final"].winner) == (State.WALKOVER, 2)
    assert ranks(pairings, 4)[:2] == [(1, 2), (2, 1)]


def test_withdrawing_does_not_undo_what_followed_an_unopposed_match():
    outcomes = {"W1.1": None, "W1.2": 4, "W1.3": 2, "W1.4": 3, "W2.2": 2, "final": 4}
    final = resolve(single_knockout(8), teams(8), outcomes, withdrawn={4})["final"]
    assert (final.teams, final.winner) == ((4, 2), 4)


def test_the_second_final_is_played_only_if_the_winners_champion_loses_the_first():
    nodes = double_knockout(4)
    assert play_out(nodes, 4)["second_final"].state is State.VOID
    pairings = play_out(nodes, 4, outcomes={"final": 2})
    assert (pairings["second_final"].teams, pairings["second_final"].winner) == ((2, 1), 1)
    assert ranks(pairings, 4) == [(1, 1), (2, 2), (3, 3), (4, 4)]


def test_the_first_teams_to_drop_to_the_losers_meet_new_opponents():
    for size in (8, 16, 32):
        pairings = play_out(double_knockout(size), size, Random(size).choice)
        early = [p for key, p in pairings.items() if key[:2] in ("W1", "W2", "L1", "L2")]
        assert len({frozenset(pairing.teams) for pairing in early}) == len(early)


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (single_knockout, [1, 2, 3, 3, 5, 5, 5, 5]),
        (with_third, [1, 2, 3, 4, 5, 5, 5, 5]),
        (double_knockout, [1, 2, 3, 4, 5, 5, 7, 7]),
    ],
)
def test_teams_rank_by_how_far_they_got(build, expected):
    assert ranks(play_out(build(8), 8), 8) == list(zip(expected, teams(8), strict=True))


def test_in_mid_round_those_yet_to_play_stand_between_winners_and_losers():
    places = ranking(resolve(with_third(4), teams(4), {"W1.1": 4}), teams(4))
    assert [(p.rank, p.team, p.reached.key, p.still_in) for p in places] == [
        (1, 4, "final", True),
        (2, 1, "third", True),
        (2, 2, "W1.2", True),
        (2, 3, "W1.2", True),
    ]
    places = ranking(resolve(single_knockout(4), teams(4), {"W1.1": 4}), teams(4))
    assert [(p.rank, p.team) for p in places] == [(1, 4), (2, 2), (2, 3), (4, 1)]


@quick
@given(st.sampled_from(TREES), st.integers(2, 33), st.integers())
def test_a_bracket_finishes_whoever_stays_away_or_withdraws(build, size, seed):
    nodes, rng, outcomes, withdrawn = build(size), Random(seed), {}, set()
    for node in nodes:
        if rng.random() < 0.15:
            withdrawn.add(rng.randint(1, size))
        pairings = resolve(nodes, teams(size), outcomes, withdrawn)
        assert sorted(team for _, team in ranks(pairings, size)) == teams(size)
        pairing = pairings[node.key]
        assert pairing.state is not State.WAITING
        if pairing.state is State.READY:
            assert withdrawn.isdisjoint(pairing.teams)
            outcomes[node.key] = rng.choice([*pairing.teams * 3, None])
        else:
            outcomes[node.key] = pairing.winner
    pairings = resolve(nodes, teams(size), outcomes, withdrawn)
    assert {key: pairing.winner for key, pairing in pairings.items()} == outcomes
    assert not any(place.still_in for place in ranking(pairings, teams(size)))
