import pytest
from django.db import IntegrityError

from tests.builders import (
    a_draft,
    a_round,
    a_tournament,
    a_win,
    finish,
    fresh,
    refused,
    table_link_of,
)
from tests.tournament.operations.hall import match_of, team, typed
from tournament.models import Match
from tournament.operations.mending import pair_teams, seat_at_table, take_out
from tournament.operations.results import enter_result
from tournament.operations.seating import set_all_live, set_live
from tournament.operations.teams import add_team
from tournament.operations.tournaments import change_settings
from tournament.reading.evening import Agenda, Evening

pytestmark = pytest.mark.django_db


def spots(round_, live=False):
    return list(round_.matches.filter(live=live).values_list("sitting", "table"))


def spot_of(round_, number):
    match = match_of(round_, number)
    return match.sitting, match.table


def test_with_fewer_tables_than_matches_the_table_numbers_repeat():
    round_ = a_round(a_tournament(10, table_count=2))
    assert spots(round_) == [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1)]
    assert round_.tournament.links.filter(player=None).count() == 2


def test_the_database_keeps_two_matches_from_one_table_in_one_sitting():
    round_ = a_round(a_tournament(4, table_count=1))
    with pytest.raises(IntegrityError):
        round_.matches.update(sitting=1)


def test_live_matches_need_no_table_and_a_draft_closes_the_gaps():
    draft = a_draft(a_tournament(8, table_count=2))
    for number in (1, 3):
        set_live(draft.matches.get(number=number), True, by=None)
    assert (spots(draft), spots(draft, live=True)) == ([(1, 1), (1, 2)], [(1, 3), (1, 4)])
    set_all_live(draft, False, by=None)
    assert spots(draft) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert [match.number for match in draft.matches.all()] == [1, 2, 3, 4]


def test_once_published_no_paper_match_moves_when_another_goes_live_and_back():
    round_ = typed(a_tournament(8, table_count=2), [1, 2], [3, 4], [5, 6], [7, 8])
    set_live(match_of(round_, 1), True, by=None)
    assert [spot_of(round_, n) for n in (1, 3, 5, 7)] == [(1, 3), (1, 2), (2, 1), (2, 2)]
    set_live(match_of(round_, 1), False, by=None)
    assert [spot_of(round_, n) for n in (1, 3, 5, 7)] == [(1, 1), (1, 2), (2, 1), (2, 2)]


def test_a_late_match_does_not_take_a_table_from_the_sitting_after_it():
    round_ = typed(a_tournament(6, table_count=1), [1, 2], [3, 4])
    set_live(match_of(round_, 1), True, by=None)
    enter_result(match_of(round_, 3), a_win(match_of(round_, 3)), by=None)
    pair_teams(round_, team(round_.tournament, 5), team(round_.tournament, 6), by=None)
    assert spot_of(round_, 5) == (3, 1)


def test_a_mended_match_takes_the_spot_that_has_come_free():
    tournament = a_tournament(7, table_count=2)
    round_ = typed(tournament, [1, 2], [3, 4], [5, 6], byes=[7])
    take_out(round_, team(tournament, 3), by=None)
    assert [spot_of(round_, n) for n in (1, 4, 7, 5)] == [(1, 1), (1, 2), (1, 2), (2, 1)]


def test_two_teams_get_the_same_fixed_table_in_turn():
    tournament = a_tournament(8, table_count=2)
    tournament.teams.filter(number__in=[1, 3]).update(fixed_table=2)
    round_ = typed(tournament, [1, 2], [3, 4], [5, 6], [7, 8])
    assert [spot_of(round_, 1), spot_of(round_, 3)] == [(1, 2), (2, 2)]


def test_a_fixed_table_must_be_in_the_hall():
    tournament = a_tournament(4, table_count=3)
    with refused("bad_table"):
        add_team(tournament, ["Hias", "Vroni"], fixed_table=4, by=None)
    add_team(tournament, ["Hias", "Vroni"], fixed_table=3, by=None)
    tournament.table_count = 2
    with refused("bad_table"):
        change_settings(tournament, by=None)


def test_another_number_of_tables_changes_drafts_but_no_published_round():
    tournament = a_tournament(6)
    published, draft = a_round(tournament), a_draft(tournament)
    tournament.table_count = 2
    change_settings(tournament, by=None)
    assert spots(published) == [(1, 1), (1, 2), (1, 3)]
    assert spots(draft) == [(1, 1), (1, 2), (2, 1)]


def test_the_rotation_goes_round_all_sittings_with_no_rematch():
    tournament = a_tournament(10, "rotation", rounds=5, table_count=2)
    rounds = [a_round(tournament) for _ in range(5)]
    stayer = fresh(rounds[0].matches.get(sitting=2, table=2)).teams[0].number
    assert [round_.notes for round_ in rounds] == [[]] * 5
    assert {spot_of(round_, stayer) for round_ in rounds} == {(2, 2)}


def test_the_code_on_a_table_leads_to_the_match_now_at_it():
    tournament = a_tournament(4, table_count=1)
    round_ = a_round(tournament)
    first, second = round_.matches.in_full()
    link = table_link_of(first)

    def now():
        return Agenda.of(link, Evening.of(tournament)).now

    assert (now(), list(Match.objects.open_to(link))) == (first, [first])
    enter_result(first, a_win(first), by=link)
    assert now() == second
    finish(round_)
    assert now() == second


def test_a_dice_player_joins_the_table_of_the_sitting_named():
    tournament = a_tournament(7, game="dice", table_count=1)
    round_ = typed(tournament, [1, 2, 3], [4, 5, 6])
    seat_at_table(round_, team(tournament, 7), 1, 2, by=None)
    assert [t.number for t in match_of(round_, 7).teams] == [4, 5, 6, 7]
    assert spots(round_) == [(1, 1), (2, 1)]
