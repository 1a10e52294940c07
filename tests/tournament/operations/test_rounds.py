import sqlite3
from contextlib import closing
from functools import partial

import pytest
from django.db import IntegrityError, connection, transaction

from tests.builders import (
    WIN,
    a_draft,
    a_round,
    a_tournament,
    finish,
    pairings,
    refused,
)
from tests.races import race
from tournament.models import Match, Result, Round, Side
from tournament.operations.results import enter_result
from tournament.operations.rounds import draw_round, publish_round, redraw_round, take_back_round
from tournament.operations.tournaments import close_tournament, reopen_tournament
from tournament.reading.snapshots import only_reading

pytestmark = pytest.mark.django_db


def test_23_teams_sit_at_11_tables_and_one_has_a_bye():
    draft = a_draft(a_tournament(23))

    seated = [team for teams in pairings(draft).values() for team in teams]
    assert list(pairings(draft)) == list(range(1, 12))
    assert sorted([*seated, draft.byes().get().team.number]) == list(range(1, 24))


def test_partners_sit_opposite():
    match = a_draft(a_tournament()).matches.first()

    assert [seat.player.team for seat in match.seats.all()] == match.teams * 2


def test_five_teams_have_one_bye_each_and_no_rematch_in_five_rounds():
    tournament = a_tournament(5, rounds=5)
    rounds = [a_round(tournament) for _ in range(5)]

    assert sorted(round_.byes().get().team.number for round_ in rounds) == [1, 2, 3, 4, 5]
    assert len({frozenset(pair) for round_ in rounds for pair in pairings(round_).values()}) == 10


def test_a_draw_stores_its_seed_and_the_seed_gives_it_again():
    first = draw_round(a_tournament(12), 1, by=None)

    assert pairings(draw_round(a_tournament(12), 1, seed=first.seed, by=None)) == pairings(first)


def test_a_redraw_replaces_the_draft():
    draft = a_draft(a_tournament(20))
    before = pairings(draft)

    assert pairings(redraw_round(draft, by=None)) != before
    assert Round.objects.count() == 1
    with refused("gone"):
        publish_round(draft, by=None)


def test_a_published_round_is_not_drawn_again():
    with refused("already_published"):
        redraw_round(a_round(a_tournament()), by=None)


def test_publishing_cuts_for_dealer_and_scribe():
    for match in a_round(a_tournament(8)).matches.all():
        assert {match.dealer, match.scribe} <= {0, 1, 2, 3}
        assert match.dealer != match.scribe
        assert set(match.cut[0]) == {"0", "1", "2", "3"}


def test_publishing_leaves_the_cut_to_paper_tables_if_the_tournament_says_so():
    live, paper = a_round(a_tournament(cut_at_table=True), live=[1]).matches.all()

    assert live.dealer is not None
    assert paper.dealer is None


@pytest.mark.parametrize(
    ("teams", "number", "code"), [(1, 1, "too_few_teams"), (4, 2, "not_next_round")]
)
def test_a_round_that_cannot_be_is_not_drawn(teams, number, code):
    with refused(code):
        draw_round(a_tournament(teams), number, by=None)
    assert not Round.objects.exists()


def test_nothing_is_drawn_after_the_last_round():
    tournament = a_tournament(rounds=1)
    a_round(tournament)

    with refused("no_round_left"):
        a_draft(tournament)


def test_a_team_without_a_partner_holds_up_the_draw():
    tournament = a_tournament()
    tournament.teams.get(number=3).lineup[1].delete()

    with refused("partner_missing") as caught:
        a_draft(tournament)
    assert "Team 3" in caught.value.message


def test_a_round_taken_back_is_forgotten_with_its_bye():
    tournament = a_tournament(3)
    taken_back = a_round(tournament, live=[1])
    before = pairings(taken_back)
    take_back_round(taken_back, by=None)

    again = a_draft(tournament)

    assert (again.number, again.notes, pairings(again)) == (1, [], before)


def test_a_round_with_a_result_cannot_be_taken_back():
    round_ = a_round(a_tournament())
    enter_result(round_.matches.first(), WIN, by=None)

    with refused("round_begun"):
        take_back_round(round_, by=None)


def test_a_tournament_closes_only_with_all_results_and_then_takes_no_change():
    tournament = a_tournament(rounds=1)
    round_ = a_round(tournament)
    with refused("results_missing"):
        close_tournament(tournament, by=None)

    finish(round_)
    close_tournament(tournament, by=None)
    with refused("closed"):
        enter_result(round_.matches.first(), [[15, 2]] * 3, by=None)

    reopen_tournament(tournament, by=None)
    assert enter_result(round_.matches.first(), [[15, 2]] * 3, by=None).counts


@pytest.mark.django_db(transaction=True)
def test_two_requests_to_draw_at_once_make_one_round():
    draw = partial(draw_round, a_tournament(12), 1, by=None)

    assert sorted(race(draw, draw, draw)) == ["done", "not_next_round", "not_next_round"]
    assert Match.objects.count() == 6


def test_the_database_refuses_what_must_never_happen():
    round_ = a_round(a_tournament())
    finish(round_)
    match = round_.matches.first()
    forbidden = [
        Side(round=round_, team=match.teams[0]),
        Match(round=round_, number=99, table=match.table),
        Round(tournament=round_.tournament, bracket=round_.bracket, number=1),
        Result(match=match, version=2, state=Result.State.COUNTED),
    ]

    for row in forbidden:
        with pytest.raises(IntegrityError), transaction.atomic():
            row.save()


@pytest.mark.only_on("sqlite")
@pytest.mark.django_db(transaction=True)
def test_reading_for_a_draw_holds_up_no_writer():
    tournament = a_tournament()
    with (
        only_reading(),
        closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other,
    ):
        assert tournament.teams.count() == 4
        other.executescript("UPDATE tournament_team SET paid = 1")
        assert not tournament.teams.filter(paid=True).exists()
    assert (tournament.teams.filter(paid=True).count(), connection.transaction_mode) == (
        4,
        "IMMEDIATE",
    )
