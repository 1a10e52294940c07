import pytest

from rules_engine.contract import RuleError
from rules_engine.dice.rules import Rules
from rules_engine.dice.tally import Tally, Trophy

SILVER, GOLD = Trophy(0, "silver"), Trophy(0, "gold")


@pytest.mark.parametrize(
    ("before", "seat", "outcome", "trophy", "winner"),
    [
        (None, 0, "good", SILVER, None),
        (SILVER, 0, "good", GOLD, None),
        (GOLD, 0, "good", GOLD, 0),
        *((held, 1, "good", Trophy(1, "silver"), None) for held in (SILVER, GOLD)),
        *((held, 0, "mistake", None, None) for held in (None, SILVER, GOLD)),
        *((held, 1, "mistake", held, None) for held in (SILVER, GOLD)),
        (GOLD, None, "passed", GOLD, None),
    ],
)
def test_the_trophy_moves_by_the_table(before, seat, outcome, trophy, winner):
    tally = Tally(Rules(), (2, 5), before).book(seat, outcome)
    assert (tally.trophy, tally.winner) == (trophy, winner)
    assert sum(tally.rounds_won) == 7 + (outcome == "good")


def test_without_a_trophy_a_mistake_costs_nothing_and_the_count_wins():
    tally = Tally.start(Rules(win=2), 4).book(3, "good").book(3, "mistake").book(1, "good")
    assert tally == Tally(Rules(win=2), (0, 1, 0, 1))
    assert tally.book(3, "good") == Tally(Rules(win=2), (0, 1, 0, 2), winner=3)


def test_nothing_is_booked_after_the_win():
    with pytest.raises(RuleError) as refusal:
        Tally.start(Rules(win=1), 2).book(0, "good").book(None, "passed")
    assert refusal.value.code == "game_over"


@pytest.mark.parametrize(
    ("seat", "outcome"),
    [(2, "good"), (-1, "good"), (True, "good"), (None, "mistake"), (0, "passed"), (0, "won")],
)
def test_a_round_that_cannot_have_happened_is_malformed(seat, outcome):
    with pytest.raises(RuleError) as refusal:
        Tally.start(Rules(), 2).book(seat, outcome)
    assert refusal.value.code == "malformed"


@pytest.mark.parametrize("players", [1, 5, None])
def test_a_table_has_two_to_four_players(players):
    with pytest.raises(RuleError, match="'players' must be an integer from 2 to 4"):
        Tally.start(Rules(), players)


@pytest.mark.parametrize(
    ("rounds_won", "trophy", "winner", "leader"),
    [
        ((0, 0, 0), None, None, None),
        ((1, 2, 2), None, None, None),
        ((2, 3, 0), GOLD, None, 1),
        ((2, 2, 0), SILVER, None, 0),
        ((1, 2, 2), SILVER, None, None),
        ((3, 5, 0), GOLD, 0, 0),
    ],
)
def test_the_leader_has_the_most_rounds_and_the_trophy_breaks_a_tie(
    rounds_won, trophy, winner, leader
):
    assert Tally(Rules(), rounds_won, trophy, winner).leader == leader


@pytest.mark.parametrize(
    ("rounds_won", "trophy", "winner", "leader"),
    [
        ((2, 1, 0), GOLD, None, 1),
        ((2, 0, 0), GOLD, None, None),
        ((2, 1, 1), Trophy(2, "silver"), None, 2),
        ((3, 0, 0), GOLD, 0, 0),
    ],
)
def test_a_player_who_has_left_leads_no_more_but_keeps_a_win(rounds_won, trophy, winner, leader):
    assert Tally(Rules(), rounds_won, trophy, winner).leader_without({0}) == leader
