import json

import pytest

from tests.builders import (
    WIN,
    a_round,
    a_tournament,
    finish,
    fresh,
    holding,
    link_of,
    table_link_of,
)
from tests.tournament.paper import PaperTable, refusal_of
from tournament.live_tables import Progress
from tournament.operations import absences, pad
from tournament.operations.results import dispute_result, enter_result
from tournament.operations.roles import leave_cut_to_table, pick_roles
from tournament.operations.rounds import call_time
from tournament.operations.seating import set_live
from tournament.pad.lines import LINES_PER_MATCH, LINES_PER_REQUEST
from tournament.pad.watten.pad import WattenPad
from tournament.reading import pads

pytestmark = pytest.mark.django_db

DEALER, SCRIBE = 0, 1
TO_NIL = [(0, 4), (0, 4), (0, 4), (0, 3)]


class Table(PaperTable):
    """A paper match at which seat 0 deals first and seat 1 writes."""

    def __init__(self, *brackets, **tournament):
        match = a_round(a_tournament(4, *brackets, **tournament)).matches.first()
        pick_roles(match, dealer=DEALER, scribe=SCRIBE, by=None)
        super().__init__(match)

    @property
    def sheet(self):
        return WattenPad(fresh(self.match)).sheet(pads.lines_of(self.match))

    def book(self, *hands, by=None):
        return [
            self.write("hand", by, game=self.sheet.current, side=side, points=points)
            for side, points in hands
        ]

    def type(self, *games):
        return pad.write_scores(self.match, games, after=self.last, by=self.scribe)


@pytest.fixture
def table():
    return Table()


# Hand by hand


def test_game_ends_at_the_target_and_the_deal_goes_on_into_the_next(table):
    table.book((1, 2), (0, 4), (0, 4), (0, 4), (0, 4), (1, 3))
    assert pads.progress(table.match) == Progress(dealer=2, games=((15, 2),), score=(0, 3))


def test_house_rules_and_two_players_reach_the_pad():
    table = Table(team_size=1, rules={"target": 11, "max_stake": None})
    table.book((1, 2), (0, 7), (0, 11))
    assert pads.progress(table.match) == Progress(dealer=1, games=((11, 2),))


@pytest.mark.parametrize("hand", [(0, 3), (1, 4), (1, 1)])
def test_points_that_gespannt_rules_out_are_refused(table, hand):
    table.book((0, 4), (0, 4), (0, 3), (0, 2))
    assert refusal_of(table.book, hand) == "impossible_points"
    assert table.sheet.games[0].score == (13, 0)


def test_hand_must_be_for_the_game_in_play(table):
    assert refusal_of(table.write, "hand", game=1, side=0, points=2) == "wrong_game"


def test_correction_that_makes_a_later_line_impossible_keeps_it_and_holds_the_result():
    table = Table(games=1)
    first, *_, last = table.book((0, 2), (0, 3), (0, 3), (0, 4), (0, 3))
    table.write("fix", hand=first, side=0, points=3)
    assert [hand.status for hand in table.sheet.hands] == ["counts"] * 4 + ["impossible"]
    assert refusal_of(table.send) == "impossible_line"
    table.write("fix", hand=last, side=0, points=2)
    assert table.send().games == [[15, 0]]


def test_correction_that_ends_a_game_early_makes_later_lines_superfluous_until_undone(table):
    first, *_ = table.book((0, 2), (0, 3), (0, 4), (0, 4), (1, 2), (0, 2))
    table.write("fix", hand=first, side=0, points=4)
    assert table.sheet.scores == [[15, 0]]
    assert [hand.status for hand in table.sheet.hands[4:]] == ["superfluous"] * 2
    table.write("undo", line=table.sheet.undoable)
    assert table.sheet.scores == [[15, 2]]


def test_striking_in_an_earlier_game_reopens_it_and_keeps_the_later_game(table):
    first, *_ = table.book(*TO_NIL, (1, 3))
    table.write("strike", hand=first)
    assert (table.sheet.current, table.sheet.games[1].score) == (0, (0, 3))
    assert refusal_of(table.send) == "game_not_over"
    table.write("fix", hand=first, side=0, points=4)
    assert table.sheet.current == 1


def test_undo_goes_back_line_by_line_and_deletes_no_row(table):
    first, second = table.book((0, 2), (1, 3))
    assert refusal_of(table.write, "undo", line=first) == "not_last_line"
    table.write("undo", line=second)
    table.write("undo", line=first)
    assert not pads.is_written_on(table.match)
    assert (table.sheet.dealer, table.match.pad_lines.count()) == (DEALER, 4)


def test_lines_do_not_refresh_the_halls_screens(table):
    version = fresh(table.match).tournament.version
    table.book((0, 2))
    assert fresh(table.match).tournament.version == version


@pytest.mark.parametrize("team_size", [1, 2])
def test_knockout_that_is_decided_needs_no_more_hands(team_size):
    table = Table("knockout", team_size=team_size)
    table.book(*TO_NIL, *TO_NIL)
    assert [2, 0] in WattenPad(table.match).table()["endings"]
    assert table.send().games == [[15, 0], [15, 0]]


def test_largest_table_is_small():
    table = Table(rules={"target": 21, "max_stake": None})
    assert len(json.dumps(WattenPad(table.match).table())) < 2500


# Delivery


def test_lines_sent_again_are_written_once_and_in_order(table):
    first = table.line("hand", game=0, side=0, points=2)
    second = table.line("hand", game=0, side=1, points=3, after=first["id"])
    for lines in ([first], [first, second], [first, second]):
        answer = table.call("pad_lines", {"lines": lines})
    assert [line["id"] for line in answer.json()["lines"]] == [first["id"], second["id"]]


def test_refused_line_takes_its_whole_batch_with_it(table):
    good = table.line("hand", game=0, side=0, points=2)
    bad = table.line("hand", game=0, side=0, points=5, after=good["id"])
    answer = table.call("pad_lines", {"lines": [good, bad]})
    assert answer.json()["message"] == "At 2:0 that side cannot win 5 points."
    assert not table.match.pad_lines.exists()


def test_two_phones_do_not_book_the_same_hand_twice(table):
    late = table.line("hand", game=0, side=0, points=2)
    table.book((0, 2), by=table_link_of(table.match))
    answer = table.call("pad_lines", {"lines": [late]})
    assert (answer.status_code, answer.json()["error"]) == (409, "pad_changed")


def test_line_after_one_that_a_restore_has_lost_blames_nobody(table):
    table.book((0, 2), (0, 4))
    late = [table.line("hand", game=0, side=0, points=2), table.line("dealer", seat=0)]
    table.match.pad_lines.last().delete()
    for line in late:
        answer = table.call("pad_lines", {"lines": [line]})
        assert (answer.status_code, answer.json()["error"]) == (409, "pad_set_back")
    assert table.match.pad_lines.count() == 1


def test_dealer_named_meanwhile_does_not_stop_the_scribe(table):
    table.book((0, 2))
    late = table.line("hand", game=0, side=0, points=2)
    pad.name_dealer(table.match, 3, by=link_of(table.match, 2))
    pad.write_lines(table.match, [late], by=table.scribe)
    assert table.sheet.dealer == 0


HAND = {"id": "a", "after": "", "type": "hand", "game": 0, "side": 0, "points": 2}
BAD_FIELDS = [
    {"side": 2},
    {"side": True},
    {"points": "2"},
    {"points": 2.0},
    {"game": -1},
    {"id": "x" * 65},
    {"id": "\0"},
    {"after": None},
    {"type": ["hand"]},
    {"type": "carry"},
    {"extra": 1},
]


def test_bad_input_gets_a_sentence_and_writes_nothing(table):
    unreadable = [b"\xff", "[" * 20_000, [], {}, {"lines": [7]}]
    unreadable += [{"lines": [HAND | fields]} for fields in BAD_FIELDS]
    calls = [("pad_lines", body, "bad_line") for body in unreadable] + [
        ("pad_lines", {"lines": [HAND] * (LINES_PER_REQUEST + 1)}, "too_many_lines"),
        ("pad_lines", " " * 40_000, "too_large"),
        ("pad_dealer", {"seat": "1"}, "bad_line"),
        ("pad_dealer", {"seat": 4}, "bad_roles"),
        ("pad_result", {"after": 1}, "bad_line"),
    ]
    for name, body, code in calls:
        answer = table.call(name, body)
        assert (answer.status_code, answer.json()["error"]) == (422, code), body
        assert answer.json()["message"].endswith(".")
    assert not table.match.pad_lines.exists()


def test_full_pad_says_so(table):
    for number in range(LINES_PER_MATCH):
        table.match.pad_lines.create(uid=f"{number}", content={"type": "dealer", "seat": 0})
    assert refusal_of(table.book, (0, 2)) == "pad_full"


def test_poll_with_nothing_new_takes_two_queries(table, django_assert_num_queries):
    stamp = table.get("pad_state").json()["stamp"]
    client, url = holding(table.scribe), table.url("pad_state")
    with django_assert_num_queries(2):
        assert client.get(url, {"since": stamp}).status_code == 204
    table.book((0, 2))
    assert len(client.get(url, {"since": stamp}).json()["lines"]) == 1


# Who may write


def test_other_player_follows_until_taking_the_pad(table):
    other = link_of(table.match, 2)
    assert "scribe/keys.html" in [template.name for template in table.get(link=other).templates]
    assert refusal_of(table.book, (0, 2), by=other) == "not_scribe"
    holding(other).post(table.url("pad_take", other))
    table.book((0, 2), by=other)
    assert refusal_of(table.book, (0, 2)) == "not_scribe"


def test_anyone_seated_writes_while_there_is_no_scribe(table):
    leave_cut_to_table(table.match, by=None)
    table.book((0, 2), by=link_of(table.match, 3))
    assert (table.sheet.games[0].score, table.sheet.dealer) == ((2, 0), None)


@pytest.mark.parametrize("hands", [[], [(0, 2), (1, 2)]])
def test_taking_the_pad_changes_only_the_scribe(table, hands):
    table.book(*hands)
    pad.take_over(table.match, by=link_of(table.match, DEALER))
    match = fresh(table.match)
    assert (match.scribe, match.dealer, table.sheet.dealer) == (DEALER, DEALER, len(hands))


def test_naming_the_scribe_as_first_dealer_changes_only_the_dealer(table):
    pad.name_dealer(table.match, SCRIBE, by=link_of(table.match, 3))
    assert (fresh(table.match).dealer, fresh(table.match).scribe) == (SCRIBE, SCRIBE)


def test_first_deal_is_corrected_on_the_match_and_a_later_one_on_the_pad(table):
    other = link_of(table.match, 3)
    pad.name_dealer(table.match, 2, by=other)
    assert (fresh(table.match).dealer, pads.is_written_on(table.match)) == (2, False)
    table.book((0, 2))
    pad.name_dealer(table.match, 0, by=other)
    assert (fresh(table.match).dealer, table.sheet.dealer) == (2, 0)


def test_link_of_another_table_can_neither_read_nor_write(table):
    stranger = link_of(table.match.round.matches.get(table=2), 0)
    for name in ("pad", "pad_hands", "pad_state"):
        assert table.get(name, stranger).status_code == 404
    assert refusal_of(table.book, (0, 2), by=stranger) == "not_seated"


def test_live_match_has_no_pad(table):
    set_live(table.match, True, by=None)
    answer = table.get()
    assert answer.url == table.scribe.get_absolute_url()
    assert "plays live" in str(*answer.wsgi_request._messages)
    assert refusal_of(table.book, (0, 2)) == "match_is_live"


# Two numbers a game


def test_pad_opens_on_two_numbers_a_game_until_it_has_hands(table):
    assert "game1_side0" in table.get().text
    table.book((0, 2))
    assert "game1_side0" not in table.get().text


def test_games_are_saved_one_by_one_and_the_last_sends_the_result(table):
    page = table.submit([16, 8]).text
    assert "when game 2 has ended" in page
    assert 'value="15"' in page
    assert fresh(table.match).result is None
    assert "The result is in, and counts." in table.submit(*WIN).text
    assert fresh(table.match).result.games == WIN


def test_impossible_score_gets_its_sentence_and_keeps_what_was_typed(table):
    page = table.submit([15, 8], [15, 1]).text
    assert "Game 2: the rules cannot produce 15:1." in page
    assert 'name="game2_side1" value="1"' in page
    assert not table.match.pad_lines.exists()


def test_empty_form_says_what_to_enter(table):
    assert "Enter both numbers" in table.submit().text


@pytest.mark.parametrize("team_size", [1, 2])
def test_second_win_of_a_knockout_sends_the_result(team_size):
    table = Table("knockout", team_size=team_size)
    assert "There is no game 3" in table.submit([15, 8], [15, 2], [15, 4]).text
    table.submit([15, 8], [15, 2])
    assert fresh(table.match).result.games == [[15, 8], [15, 2]]


def test_saved_game_can_be_emptied_again(table):
    table.type([15, 8], [15, 2])
    table.type([15, 8])
    assert table.sheet.scores == [[15, 8]]


def test_form_that_is_out_of_date_does_not_write_over_newer_lines(table):
    table.type([15, 8], [15, 2])
    assert "in the meantime" in table.submit([15, 9], after="").text
    assert table.sheet.scores == [[15, 8], [15, 2]]


def test_scribe_who_lost_the_pad_while_typing_can_take_it_back_with_the_scores(table):
    pad.take_over(table.match, by=link_of(table.match, 2))
    assert "Take the pad and enter the scores" in table.submit([15, 8]).text
    table.submit([15, 8], take="1")
    assert table.sheet.scores == [[15, 8]]


def test_both_ways_mix_and_the_pad_asks_who_deals_after_a_typed_game(table):
    table.type([8, 15])
    assert table.sheet.dealer is None
    pad.name_dealer(table.match, 3, by=table.scribe)
    table.book(*TO_NIL)
    table.type([9, 15], [15, 0])
    assert (table.sheet.dealer, len(table.sheet.games[1].hands)) == (3, 4)
    assert table.type([9, 15], [15, 0], [15, 2]).games == [[9, 15], [15, 0], [15, 2]]


# The result


def test_result_is_corrected_as_a_whole_until_the_next_round(table):
    table.type(*WIN)
    assert refusal_of(table.type, [15, 8]) == "game_missing"
    table.type([15, 9], *WIN[1:])
    assert fresh(table.match).result.games[0] == [15, 9]
    assert "Correct the result" in table.get().text
    finish(table.match.round)
    a_round(table.match.tournament)
    assert "Correct the result" not in table.get().text
    assert refusal_of(table.type, *WIN) == "too_late"


def test_result_page_says_when_it_waits_and_when_it_is_disputed():
    table = Table(needs_confirmation=True)
    result = table.type(*WIN)
    assert "once both teams have confirmed" in table.get().text
    dispute_result(table.match, result.version, by=link_of(table.match, 0))
    assert "Not everyone agrees" in table.get().text


def test_pad_shows_the_desks_result_and_corrects_from_it(table):
    table.type(*WIN)
    enter_result(table.match, [[15, 13], *WIN[1:]], by=None)
    assert "<td>13</td>" in table.get().text
    assert 'name="game1_side1" value="13"' in table.get("pad_scores").text


def test_pad_says_that_it_was_walked_over_and_goes_on_once_that_is_undone(table):
    table.book(*TO_NIL, (1, 3))
    absences.withdraw_team(table.match.teams[1], by=None)
    page = table.get().text
    assert "The organizer has ended this match." in page
    assert "Correct the result" not in page
    absences.reinstate_team(table.match.teams[1], by=None)
    table.book((1, 2))
    assert pads.progress(fresh(table.match)) == Progress(dealer=2, games=((15, 0),), score=(0, 5))


# Time is called


def test_game_is_closed_as_it_stands_once_time_is_called_but_not_level(table):
    table.book(*TO_NIL, (1, 2), (0, 2))
    assert refusal_of(table.write, "close", game=1) == "time_not_called"
    call_time(table.match.round, by=None)
    assert refusal_of(table.write, "close", game=1) == "level_game"
    table.book((1, 3))
    assert refusal_of(table.send) == "game_not_over"
    table.write("close", game=1)
    result = table.send()
    assert (result.kind, result.games) == ("time_called", [[15, 0], [2, 5]])


def test_game_not_begun_counts_for_nobody(table):
    table.book(*TO_NIL)
    call_time(table.match.round, by=None)
    assert table.send().games == [[15, 0]]


def test_closed_game_goes_on_when_time_is_called_off(table):
    table.book((0, 3))
    call_time(table.match.round, by=None)
    table.write("close", game=0)
    call_time(table.match.round, False, by=None)
    table.book((0, 2))
    call_time(table.match.round, by=None)
    assert (table.sheet.scores, table.sheet.games[0].score) == ([], (5, 0))


def test_knockout_at_one_game_each_plays_one_hand_of_the_next():
    table = Table("knockout")
    table.type([15, 8], [2, 15])
    call_time(table.match.round, by=None)
    assert "needs a winner" in table.submit([15, 8], [2, 15], closing="1").text
    assert refusal_of(table.send) == "game_not_over"
    table.book((1, 2))
    table.write("close", game=2)
    assert table.send().games == [[15, 8], [2, 15], [0, 2]]


def test_only_a_game_that_levels_a_knockout_is_closed_before_the_last():
    table = Table("knockout")
    call_time(table.match.round, by=None)
    assert "nobody has won yet" in table.submit([6, 2], [2, 0]).text
    table.submit([15, 8], [2, 6], [2, 0])
    assert fresh(table.match).result.games == [[15, 8], [2, 6], [2, 0]]


def test_two_numbers_close_a_game_as_it_stands_but_not_level(table):
    assert "nobody has won yet" in table.submit([15, 8], [6, 4]).text
    call_time(table.match.round, by=None)
    assert "one more hand is played" in table.submit([15, 8], [4, 4]).text
    table.submit([15, 8], [6, 4])
    assert fresh(table.match).result.games == [[15, 8], [6, 4]]
    absences.reopen_match(table.match, by=None)
    assert table.sheet.scores == [[15, 8]]


def test_form_from_before_the_call_saves_a_game_and_one_from_after_sends_it(table):
    call_time(table.match.round, by=None)
    assert 'name="closing"' in table.submit([15, 8]).text
    assert fresh(table.match).result is None
    table.submit([15, 8], closing="1")
    assert fresh(table.match).result.kind == "time_called"


# To and from a live table


def test_pad_goes_on_from_a_live_table_whatever_it_held(table):
    table.book((1, 4), (1, 4))
    carried = Progress(dealer=3, games=((15, 9),), score=(13, 4))
    pad.carry_over(table.match, carried)
    assert pads.progress(table.match) == carried
    table.book((0, 2))
    assert pads.progress(table.match) == Progress(dealer=0, games=((15, 9), (15, 4)))


def test_score_survives_the_way_to_a_live_table_and_back(table):
    table.book(*TO_NIL, (1, 3))
    set_live(table.match, True, by=None)
    set_live(table.match, False, by=None)
    assert pads.progress(table.match) == Progress(dealer=1, games=((15, 0),), score=(0, 3))


def test_unplayed_live_table_leaves_an_empty_pad_empty_but_clears_a_used_one(table):
    pad.carry_over(table.match, Progress(dealer=DEALER))
    assert not table.match.pad_lines.exists()
    table.book((0, 2))
    pad.carry_over(table.match, Progress(dealer=DEALER))
    assert pads.progress(table.match) == Progress(dealer=DEALER)
