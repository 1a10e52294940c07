"""Draws for tables of two to four."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.tournament.formats.fields import codes, field, played, seats_everyone_once
from tournament.formats import Format
from tournament.formats.draws import Entrant, NoteCode, Past, TooFewTeams
from tournament.formats.knockout import Seed, Winner, table_knockout
from tournament.formats.plan import BracketSettings, plan
from tournament.formats.tables import draw_swiss_tables, draw_tables_by_lot, table_sizes


def by_lot(entrants, history=(), rounds_left=1, seed=1):
    return draw_tables_by_lot(entrants, history, most=4, rounds_left=rounds_left, seed=seed)


def all_seatings(players, sizes):
    if not sizes:
        yield []
        return
    first, *others = players
    for size in set(sizes):
        left = list((Counter(sizes) - Counter([size])).elements())
        for mates in combinations(others, size - 1):
            for rest in all_seatings([player for player in others if player not in mates], left):
                yield [(first, *mates), *rest]


def flaws(tables, past, won):
    """Repeated meetings, then the squared gaps in tables won."""
    pairs = [pair for table in tables for pair in combinations(table, 2)]
    repeats = sum(past.meetings(*pair) > 0 for pair in pairs)
    return repeats, sum((won[one] - won[other]) ** 2 for one, other in pairs)


@pytest.mark.parametrize("players", [*range(2, 22), 203])
def test_everyone_sits_at_one_of_the_fewest_tables_and_their_sizes_are_even(players):
    draw = by_lot(field(players))

    sizes = [len(table) for table in draw.tables.values()]
    assert seats_everyone_once(draw, field(players))
    assert draw.byes == ()
    assert 4 * (len(sizes) - 1) < players
    assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= 4


def test_one_player_makes_no_table():
    with pytest.raises(TooFewTeams):
        by_lot(field(1))


@pytest.mark.parametrize(("players", "rounds"), [(9, 4), (13, 3), (16, 5), (20, 4), (80, 6)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_where_the_field_allows_that(players, rounds, seed):
    history = []
    for left in range(rounds, 0, -1):
        history.append(by_lot(field(players), history, left, seed=seed * 10 + left))

    met = Counter(p for draw in history for t in draw.tables.values() for p in combinations(t, 2))
    assert set(met.values()) == {1}


def test_each_repeated_meeting_is_told():
    draw = by_lot(field(8), [played((1, 2, 3, 4), (5, 6, 7, 8))])
    assert codes(draw) == [NoteCode.REMATCH] * 4


def test_the_seed_alone_decides_the_draw():
    assert by_lot(field(14), seed=5) == by_lot(field(14), seed=5) != by_lot(field(14), seed=6)


def test_clubs_are_kept_apart_and_a_fixed_table_is_kept():
    draw = by_lot([Entrant(16, club="Club 0", fixed_table=9), *field(15, clubs=4)])
    assert draw.notes == ()
    assert 16 in draw.tables[9]


@pytest.mark.parametrize("players", range(5, 13))
def test_small_draws_are_as_good_as_the_best_of_all_seatings(players):
    rng, history = Random(players), []
    won = dict.fromkeys(range(1, players + 1), 0)
    seatings = list(all_seatings(list(won), table_sizes(players, 4)))
    for seed in range(4):
        ranked = [Entrant(n, games_won=won[n]) for n in sorted(won, key=won.get, reverse=True)]
        swiss, past = draw_swiss_tables(ranked, history, most=4, seed=seed), Past(history)

        best = min(flaws(seating, past, won) for seating in seatings)
        assert flaws(swiss.tables.values(), past, won) == best
        assert flaws(by_lot(ranked, history, seed=seed).tables.values(), past, won)[0] == best[0]
        assert ranked[0].number in swiss.tables[1] or not history

        history.append(swiss)
        for table in swiss.tables.values():
            won[rng.choice(table)] += 1


def test_a_knockout_deals_its_seeds_in_snake_order_and_its_winners_meet():
    *first, final = table_knockout(10, 4)
    assert [[seed.number for seed in node.sources] for node in first] == [
        [1, 6, 7],
        [2, 5, 8],
        [3, 4, 9, 10],
    ]
    assert final.sources == tuple(Winner(node.key) for node in first)


def test_a_knockout_of_any_size_has_no_bye_and_no_table_of_one():
    for players in range(2, 140):
        nodes = table_knockout(players, 4)
        assert all(2 <= len(node.sources) <= 4 for node in nodes)
        seeds = {source for node in nodes if node.round == 0 for source in node.sources}
        assert seeds == {Seed(number) for number in range(1, players + 1)}


def test_a_round_is_planned_at_one_game_and_its_break():
    brackets = [
        BracketSettings(rounds=3, games=1, table_size=4),
        BracketSettings(Format.KNOCKOUT, games=1, take=8, table_size=4),
    ]
    planned = plan(brackets, 18)
    assert (planned.rounds, planned.tables, planned.minutes) == (5, 5, 5 * (15 + 10))
