import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_match, a_round, fresh, holding, link_of
from tests.tournament.paper import PaperTable, refusal_of
from tournament.live_tables import Progress
from tournament.models import Result, Tournament
from tournament.operations import pad
from tournament.operations.absences import record_no_show
from tournament.operations.roles import pick_roles
from tournament.operations.rounds import call_time
from tournament.operations.seating import set_live
from tournament.reading import pads

pytestmark = pytest.mark.django_db


class Table(PaperTable):
    """A dice table at which seat 0 writes."""

    def __init__(self, players=3, **tournament):
        match = a_match(teams=players, game="dice", **tournament)
        pick_roles(match, scribe=0, by=None)
        super().__init__(match)

    @property
    def progress(self):
        return pads.progress(fresh(self.match))

    @property
    def result(self):
        result = fresh(self.match).result
        return result and (result.games, result.winner)

    def good(self, *seats):
        for seat in seats:
            self.write("good", seat=seat)

    def call_time(self, called=True):
        call_time(self.match.round, called, by=None)

    def lose(self, seat):
        record_no_show(self.match, [seat], by=None)

    def home(self, seat):
        link = link_of(self.match, seat)
        return holding(link).get(link.get_absolute_url())


@pytest.fixture
def table():
    return Table()


def trophy(seat, side):
    return {"seat": seat, "side": side}


# Round by round


def test_trophy_is_taken_turned_and_lost_by_its_holders_mistake_alone(table):
    table.good(0, 1, 1)
    table.write("mistake", seat=2)
    assert table.progress.trophy == trophy(1, "gold")
    table.write("mistake", seat=1)
    assert (table.progress.trophy, table.progress.score) == (None, (1, 2, 0))


def test_trophy_wins_the_table_against_more_rounds(table):
    table.good(0, 0, 1, 0, 0, 2, 2)
    assert refusal_of(table.send) == "game_not_over"
    table.good(2)
    assert refusal_of(table.good, 0) == "game_over"
    table.send()
    assert table.result == ([[4, 1, 3]], 2)
    assertContains(table.get(), "wins the table", count=1)


def test_game_to_a_number_of_rounds_has_no_trophy():
    table = Table(2, rules={"win": 2})
    table.good(1, 0)
    assert table.progress.trophy is None
    table.good(1)
    table.send()
    assert table.result == ([[1, 2]], 1)


def test_undo_takes_back_the_win_and_then_the_round_before(table):
    first, second, third = (table.write("good", seat=1) for _ in range(3))
    assert refusal_of(table.write, "undo", line=first) == "not_last_line"
    table.write("undo", line=third)
    assert (table.progress.winner, table.progress.trophy) == (None, trophy(1, "gold"))
    table.write("undo", line=second)
    assert table.progress.trophy == trophy(1, "silver")


@pytest.mark.parametrize(
    "line",
    [
        {"kind": "good", "seat": 3},
        {"kind": "good"},
        {"kind": "hand", "game": 0, "side": 0, "points": 2},
        {"kind": "carry", "score": [9, 0, 0], "trophy": None, "winner": 0},
    ],
)
def test_line_that_is_none_of_this_table_is_refused(table, line):
    assert refusal_of(table.write, **line) == "bad_line"


def test_nobody_deals_or_cuts(table):
    assert table.call("pad_dealer", {"seat": 1}).status_code == 422
    assert table.get("cut").url == table.scribe.get_absolute_url()
    assert fresh(table.match).dealer is None


# Time, and absent players


def test_called_time_gives_the_table_to_the_most_rounds_and_then_to_the_trophy(table):
    table.good(0, 1)
    assert refusal_of(table.write, "close") == "time_not_called"
    table.call_time()
    table.write("close")
    assert table.send().kind == Result.Kind.TIME_CALLED
    assert table.result == ([[1, 1, 0]], 1)


def test_tie_that_the_trophy_does_not_part_is_played_on(table):
    table.good(0, 1)
    table.write("mistake", seat=1)
    table.call_time()
    assert refusal_of(table.write, "close") == "level_game"


def test_calling_time_off_opens_a_closed_game_again(table):
    table.good(0)
    table.call_time()
    table.write("close")
    table.call_time(False)
    table.good(0)
    assert (table.progress.winner, table.progress.score) == (None, (2, 0, 0))


def test_absent_player_keeps_their_rounds_but_wins_no_more_and_not_the_table(table):
    table.good(2, 2, 1)
    table.lose(2)
    assert refusal_of(table.good, 2) == "player_absent"
    assert table.get("pad_state").json()["absent"] == [2]
    table.call_time()
    table.write("close")
    table.send()
    assert table.result == ([[0, 1, 2]], 1)
    page = table.get()
    assertContains(page, "The result is in, and counts.")
    assertContains(page, "Correct the result")


def test_last_player_left_is_shown_a_walkover_that_the_pad_cannot_change():
    table = Table(2)
    table.good(1)
    table.lose(1)
    page = table.get()
    assertContains(page, f"Walkover: only {table.match.teams[0]} was left")
    assertNotContains(page, "Correct the result")


# To and from a live table


def test_pad_goes_on_with_the_trophy_of_a_live_table(table):
    table.good(0)
    carried = Progress(dealer=0, score=(1, 0, 2), trophy=trophy(2, "gold"))
    pad.carry_over(table.match, carried)
    assert table.progress == carried
    table.good(2)
    assert (table.progress.games, table.progress.winner) == (((1, 0, 3),), 2)


def test_rounds_and_trophy_survive_the_way_to_a_live_table_and_back(table):
    table.good(0, 2, 2)
    set_live(table.match, True, by=None)
    set_live(table.match, False, by=None)
    assert pads.lines_of(table.match)[-1]["type"] == "carry"
    assert table.progress == Progress(dealer=0, score=(1, 0, 2), trophy=trophy(2, "gold"))


def test_game_that_is_won_on_the_pad_does_not_go_live(table):
    table.good(1, 1, 1)
    assert refusal_of(set_live, table.match, True, by=None) == "match_ended"


def test_game_that_ended_live_is_carried_with_its_winner(table):
    pad.carry_over(table.match, Progress(dealer=0, games=((4, 0, 3),), winner=2))
    table.send()
    assert table.result == ([[4, 0, 3]], 2)


def test_unplayed_live_table_clears_the_pad_of_every_seat(table):
    table.good(2)
    pad.carry_over(table.match, Progress(dealer=0))
    assert table.progress == Progress(dealer=0, score=(0, 0, 0))


# The result, entered directly


@pytest.mark.parametrize("won", [[4, 3], [4, 3, 0], [4, 3, 0, 1]])
def test_winner_and_rounds_are_entered_directly_and_an_empty_field_is_none_won(won):
    table = Table(len(won))
    page = table.submit([rounds or "" for rounds in won], winner=1)
    assertContains(page, "The result is in, and counts.")
    assert table.result == ([won], 1)


@pytest.mark.parametrize(
    ("won", "winner", "reason"),
    [
        (["3", "x", "7"], 0, "a number from 0 to 99"),
        ([1, 2, 7], 0, "Nobody has won yet"),
        ([7, 0, 7], "", "Say who has won"),
        ([3, 0, 7], 5, "Select a valid choice"),
    ],
)
def test_refused_result_says_why_and_keeps_what_was_typed(table, won, winner, reason):
    page = table.submit(won, winner=winner)
    assertContains(page, reason)
    assertContains(page, 'value="7"')
    assert table.result is None


def test_only_the_scribe_enters_a_result(table):
    other = link_of(table.match, 1)
    entered = refusal_of(pad.write_outcome, table.match, [[0, 3, 0]], winner=1, by=other)
    assert entered == "not_scribe"


def test_result_is_corrected_the_way_it_was_entered(table):
    table.good(1, 1, 1)
    table.send()
    assertContains(table.get(), table.url("pad_hands"))
    table.submit([3, 3, 0], winner=0)
    assertContains(table.get(), table.url("pad_scores"))
    form = table.get("pad_scores").context["form"]
    assert [form[name].value() for name in ("winner", "game1_side1")] == [0, 3]


# Looking a word up


@pytest.mark.parametrize(
    ("word", "known", "says"),
    [
        (" Käse ", True, "“Käse” is in the dictionary"),
        ("xaverl", True, "is in the dictionary"),
        ("Hxus", False, "if one other player accepts it"),
        ("Hausaufgabe", False, "fits no figure"),
        ("H*US %s", False, "Type one word"),
        ("", False, "Type one word"),
        ("a" * 5000, False, f"“{'a' * 40}” fits no figure"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_word_is_looked_up_in_the_dictionary_and_the_organizers_words(word, known, says):
    answer = Table(extra_words=["XAVERL"]).get("pad_word", word=word).json()
    assert answer["known"] is known
    assert says in answer["message"]


def test_word_is_looked_up_in_the_tournaments_language():
    table = Table(rules={"language": "en"})
    known = [table.get("pad_word", word=word).json()["known"] for word in ("cheese", "Käse")]
    assert known == [True, False]


def test_live_table_and_watten_get_no_dictionary(table):
    set_live(table.match, True, by=None)
    assert table.get("pad_word", word="Haus").status_code == 404
    assert PaperTable(a_match(name="Watten")).get("pad_word", word="Haus").status_code == 404


def test_pad_of_an_earlier_round_is_no_dictionary_for_a_player_at_a_live_table(table):
    table.good(0, 0, 0)
    table.send()
    assert table.get("pad_word", word="Haus").json()["known"]
    a_round(table.match.tournament, live=[1])
    assert table.get("pad_word", word="Haus").status_code == 404


# The player's page


@pytest.mark.parametrize("players", [2, 3, 4])
def test_player_sees_their_seat_their_opponents_and_who_writes(players):
    table = Table(players)
    page = table.home(1)
    assertContains(page, "You: seat 2")
    against = page.text.split('class="against"')[1].split("</p>")[0]
    named = [str(team) in against for team in table.match.teams]
    assert named == [seat != 1 for seat in range(players)]
    assertContains(page, ">writes<", count=1)
    assertNotContains(page, "deals")
    assertContains(page, "Look at the pad")
    assertContains(table.home(0), "Keep the score")


def test_absent_player_is_told_so_and_shown_so_to_the_others(table):
    table.lose(2)
    assertContains(table.home(2), "You are marked as absent")
    assertContains(table.home(1), ">absent<", count=1)


def test_result_that_needs_confirming_counts_once_all_who_are_there_agree():
    table = Table(4, needs_confirmation=True)
    table.lose(3)
    table.submit([3, 1, 0, 0], winner=0)
    for seat in (1, 2):
        assert table.result is None
        assertContains(table.home(seat), "Is this result right?")
        link = link_of(table.match, seat)
        holding(link).post(table.url("confirm", link, 1))
    assert table.result == ([[3, 1, 0, 0]], 0)


def test_any_player_can_dispute_the_result(table):
    table.submit([3, 1, 0], winner=0)
    link = link_of(table.match, 2)
    address = table.url("dispute", link, 1)
    assertContains(holding(link).get(address), "wins the table")
    holding(link).post(address, {"reason": "Ich hatte zwei"})
    assertContains(table.home(1), "The result is disputed")


def test_rank_is_told_in_tables_won(table):
    Tournament.objects.update(published=True)
    table.submit([3, 1, 0], winner=0)
    assertContains(table.home(0), "<strong>Rank 1</strong> with 1 table won")


def test_players_page_leads_to_the_rules_before_the_tournament_is_public(table):
    address = f"{table.scribe.get_absolute_url()}rules/"
    assertContains(table.home(0), f'href="{address}"')
    assert holding(table.scribe).get(address).status_code == 200
