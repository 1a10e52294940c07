"""Results by table number, as the server takes them: with its script or without."""

import pytest
from pytest_django.asserts import assertContains

from tests.builders import WIN, a_round, a_tournament, fresh, link_of
from tests.tournament.pages.forms import at, typed
from tournament.operations.results import enter_result
from tournament.operations.rounds import draw_all_rounds, publish_all_rounds

pytestmark = pytest.mark.django_db


def send(desk, tournament, table, games=(), *, seen=None, **more):
    data = typed(games, table=table, seen=seen.pk if seen else "", **more)
    return desk.post(at("slips", tournament), data, follow=True)


def meant(desk, tournament, table):
    return send(desk, tournament, table).context["form"].match


def test_nothing_is_saved_before_the_names_were_shown(desk, organizer):
    tournament = a_tournament(by=organizer)
    first, second = a_round(tournament).matches.in_full()

    page = send(desk, tournament, "2", WIN, seen=first)
    assertContains(page, f'name="seen" value="{second.pk}"')
    assertContains(page, "Check the names")
    assertContains(page, 'name="game2_side0" value="11"')
    assert fresh(first).result is fresh(second).result is None

    page = send(desk, tournament, "2", WIN, seen=second)
    assertContains(page, "Saved for table 2")
    assertContains(page, "Correct table 2")
    assert fresh(second).result.games == WIN


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("1", "Table 1 has a result already."),
        ("2", "Table 2 plays live."),
        ("9", "no table 9"),
        ("x", "Type the table’s number"),
        ("", "Type the table’s number"),
    ],
)
def test_only_a_paper_table_that_is_out_is_taken(desk, organizer, table, said):
    tournament = a_tournament(by=organizer)
    match = a_round(tournament, live=[2]).matches.first()
    enter_result(match, WIN, by=link_of(match, 0))

    assertContains(send(desk, tournament, table, WIN[::-1], seen=match), said)
    assert fresh(match).result.games == WIN


def test_an_impossible_score_is_kept_and_can_be_insisted_on(desk, organizer):
    tournament, odd = a_tournament(by=organizer), [[15, 1], [12, 15], [15, 7]]
    match = a_round(tournament).matches.first()

    assertContains(send(desk, tournament, "1", [[15, "x"]], seen=match), "needs two numbers")
    assertContains(send(desk, tournament, "1", odd, seen=match), "It really ended like that")
    send(desk, tournament, "1", odd, seen=match, insist="on")

    assert fresh(match).result.games == odd


def test_a_number_means_the_earliest_sitting_still_out_unless_one_is_named(desk, organizer):
    tournament = a_tournament(8, by=organizer, table_count=2)
    first, second = a_round(tournament).matches.filter(table=1)

    assert [meant(desk, tournament, text) for text in ("1", "1/2", "1,2")] == [
        first,
        second,
        second,
    ]
    enter_result(first, WIN, by=None)
    assert meant(desk, tournament, "1") == second


def test_with_all_rounds_published_a_table_may_be_one_round_ahead(desk, organizer):
    tournament = a_tournament(by=organizer)
    rounds = draw_all_rounds(tournament, by=None)
    publish_all_rounds(tournament, by=None)

    enter_result(rounds[0].matches.get(table=1), WIN, by=None)

    assert [meant(desk, tournament, table).round.number for table in "12"] == [2, 1]


def test_a_dice_table_takes_its_rounds_and_the_winners_line(desk, organizer):
    tournament = a_tournament(6, by=organizer, game="dice", team_size=1)
    first, second = a_round(tournament).matches.all()

    assertContains(send(desk, tournament, "1", [[3, 1, 0, 2]], seen=first), "more numbers than")
    assertContains(send(desk, tournament, "1", [[3, 1, 0]], seen=first, winner=4), "from 1 to 3")
    send(desk, tournament, "1", [[4, "", 3]], seen=first, winner=3)
    send(desk, tournament, "2", [[1, 3]], seen=second)

    results = [fresh(match).result for match in (first, second)]
    assert [(each.games, each.winner) for each in results] == [([[4, 0, 3]], 2), ([[1, 3, 0]], 1)]
