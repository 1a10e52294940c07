from functools import partial

import pytest

from tests.builders import (
    LOSS,
    WIN,
    a_draft,
    a_match,
    a_round,
    a_tournament,
    an_account,
    finish,
    fresh,
    link_of,
    refused,
    table_link_of,
)
from tests.races import race
from tournament.models import Result
from tournament.operations.results import confirm_result, dispute_result, enter_result
from tournament.reading import standings
from tournament.reading.evening import Evening, Step

pytestmark = pytest.mark.django_db


def games_won(match):
    places = {place.team: place.row for place in standings.places(match.round.bracket)}
    return [places[team].games_won for team in match.teams]


def test_the_winner_is_booked_at_the_target():
    assert enter_result(a_match(games=1), [[16, 9]], by=None).games == [[15, 9]]


@pytest.mark.parametrize(
    ("games", "code", "said"),
    [
        ([[15, 8], [14, 9], [15, 0]], "no_winner", "Game 2: at 14:9"),
        ([[15, 15], [15, 9], [15, 0]], "two_winners", "Game 1: 15:15"),
        ([[15, 8], [15, 9], [1, 15]], "unlikely_score", "Game 3: the rules cannot produce 1:15"),
        ([[17, 8], [15, 9], [15, 0]], "unlikely_score", "17:8"),
        ([[15, -2], [15, 9], [15, 0]], "bad_score", "Game 1"),
        ([[15, 2, 3], [15, 9], [15, 0]], "bad_score", "Game 1"),
        ([[15, 8]] * 2, "game_missing", "game 3 is missing"),
        ([[15, 8]] * 4, "game_too_many", "There is no game 4"),
    ],
)
def test_an_impossible_score_is_refused_with_its_cause(games, code, said):
    with refused(code) as caught:
        enter_result(a_match(), games, by=None)
    assert said in caught.value.message
    assert not Result.objects.exists()


def test_only_the_desk_may_insist_on_a_score_that_the_rules_cannot_produce():
    match = a_match(games=1)

    with refused("unlikely_score"):
        enter_result(match, [[15, 1]], insist=True, by=link_of(match, 0))
    assert enter_result(match, [[15, 1]], insist=True, by=an_account()).counts


def test_house_rules_decide_what_is_possible():
    match = a_match(games=1, rules={"target": 11, "max_stake": None})

    assert enter_result(match, [[30, 4]], by=None).games == [[11, 4]]


def test_a_draft_takes_no_result():
    with refused("not_published"):
        enter_result(a_draft(a_tournament()).matches.first(), WIN, by=None)


def test_a_correction_is_a_new_version_with_who_and_why():
    match, organizer = a_match(), an_account()
    enter_result(match, WIN, by=link_of(match, 0))
    enter_result(match, LOSS, reason="wrong way round", by=organizer)

    old, new = fresh(match).results.all()
    assert (old.games, old.state, old.by_link) == (WIN, "superseded", link_of(match, 0))
    assert (new.state, new.by_account, new.reason) == ("counted", organizer, "wrong way round")
    assert games_won(match) == [1, 2]


def test_the_desk_does_not_overwrite_a_version_that_it_has_not_seen():
    match = a_match()
    enter_result(match, WIN, by=link_of(match, 0))

    with refused("result_changed"):
        enter_result(match, LOSS, replaces=0, by=None)


def test_one_result_twice_is_one_result_and_the_round_stays_open():
    match = a_match()
    for by in (link_of(match, 0), link_of(match, 0), link_of(match, 1), table_link_of(match), None):
        enter_result(match, WIN, by=by)

    assert Result.objects.count() == 1
    assert Evening.of(match.tournament).step == Step.COLLECT_RESULTS


def test_the_scribe_corrects_their_result_until_the_next_round_begins():
    match = a_match()
    scribe = link_of(match, 0)
    enter_result(match, WIN, by=scribe)
    assert enter_result(match, LOSS, by=scribe).counts

    finish(match.round)
    a_round(match.tournament)
    with refused("too_late"):
        enter_result(match, WIN, by=scribe)


def test_different_scores_from_the_two_teams_are_a_conflict_and_not_the_later_one():
    match = a_match(teams=2)
    enter_result(match, WIN, by=link_of(match, 0))
    rival = enter_result(match, LOSS, by=link_of(match, 1))

    assert (fresh(match).status, games_won(match)) == ("conflict", [2, 1])
    assert Evening.of(match.tournament).step == Step.COLLECT_RESULTS

    confirm_result(match, rival.version, by=an_account())
    assert (fresh(match).status, games_won(match)) == ("done", [1, 2])


def test_a_table_cannot_overrule_the_desk_even_if_both_teams_agree():
    match = a_match()
    enter_result(match, WIN, by=an_account())
    enter_result(match, LOSS, by=link_of(match, 0))
    enter_result(match, LOSS, by=link_of(match, 1))

    assert (fresh(match).status, fresh(match).result.games) == ("conflict", WIN)


def test_a_dispute_holds_the_round_open_until_the_desk_decides():
    match = a_match(teams=2)
    result = enter_result(match, WIN, by=link_of(match, 0))
    dispute_result(match, result.version, reason="We won game 1", by=link_of(match, 3))
    assert not enter_result(match, [[15, 9]] * 3, by=link_of(match, 0)).counts
    assert Evening.of(match.tournament).step == Step.COLLECT_RESULTS

    confirm_result(match, result.version, by=an_account())

    assert (fresh(match).result.games, Evening.of(match.tournament).step) == (WIN, Step.CLOSE)
    assert [reply.reason for reply in result.disputes] == ["We won game 1"]


def test_a_result_that_waits_for_confirmation_is_in_no_standing_and_closes_no_round():
    match = a_match(teams=2, needs_confirmation=True)
    result = enter_result(match, WIN, by=link_of(match, 0))
    confirm_result(match, result.version, by=link_of(match, 2))
    assert (games_won(match), Evening.of(match.tournament).step) == ([0, 0], Step.COLLECT_RESULTS)

    confirm_result(match, result.version, by=link_of(match, 1))

    assert (games_won(match), Evening.of(match.tournament).step) == ([2, 1], Step.CLOSE)


def test_a_link_enters_no_result_at_another_table_or_at_a_live_one():
    live, paper = a_round(a_tournament(), live=[1]).matches.all()

    with refused("not_seated"):
        enter_result(paper, WIN, by=link_of(live, 0))
    with refused("match_is_live"):
        enter_result(live, WIN, by=link_of(live, 0))


@pytest.mark.django_db(transaction=True)
def test_of_two_versions_confirmed_at_once_one_counts_and_the_other_is_told():
    match = a_match(needs_confirmation=True)
    versions = [
        enter_result(match, games, by=link_of(match, seat)).version
        for seat, games in enumerate([WIN, LOSS])
    ]

    outcomes = race(*(partial(confirm_result, match, version, by=None) for version in versions))

    assert sorted(outcomes) == ["done", "result_changed"]
    assert fresh(match).result.games == [WIN, LOSS][outcomes.index("done")]


@pytest.mark.django_db(transaction=True)
def test_all_tables_can_report_at_once():
    round_ = a_round(a_tournament(8))
    reports = [partial(enter_result, m, WIN, by=link_of(m, 0)) for m in round_.matches.all()]

    assert race(*reports) == ["done"] * 4
    assert Evening.of(round_.tournament).step == Step.DRAW
