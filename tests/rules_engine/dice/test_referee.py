import pytest

from rules_engine.contract import RuleError
from rules_engine.dice.letters import spell
from tests.rules_engine.dice.table import DICE_GAME, ROLL, after, lookup, passes, throw, vote
from tests.rules_engine.playouts import playouts

LINE = throw(1, "0123456")
CORNER = throw(2, "0123", "4", "5", "6")  # KLMK across, and again down.
CROSS = throw(1, " 0", "1234", " 5", " 6")  # BABA across, AABA down.


def refusal(*events):
    state = after(*events[:-1])
    with pytest.raises(RuleError) as caught:
        DICE_GAME.apply(state, events[-1])
    return caught.value


def rounds(*events):
    return [(each["seat"], each["outcome"]) for each in DICE_GAME.verdict(after(*events))["rounds"]]


def with_last_tile(**change):
    return LINE | {"tiles": [*LINE["tiles"][:-1], LINE["tiles"][-1] | change]}


@pytest.mark.parametrize(
    ("word", "spelled"),
    [("Straße", "STRASSE"), ("GROẞ", "GROSS"), ("äöü", "AEOEUE"), ("Tu\u0308r", "TUER")],
)
def test_words_are_compared_in_capitals_with_umlauts_spelled_out(word, spelled):
    assert spell(word) == spelled


def test_a_joker_is_the_same_letter_across_and_down():
    state = after(ROLL, throw(0, " 0", "3456", " 1", " 2", letter="ß"))
    assert state.round.words == ("ASSEN", "SSSTR")


def test_a_block_has_a_word_in_every_row_and_column():
    state = after(ROLL, throw(0, "012", "345", "6", letter="Ö"))
    assert state.round.words == ("STR", "AOEE", "SAN", "TOE", "RE")


def test_a_word_that_lies_there_twice_needs_one_acceptance():
    events = ROLL, CORNER, lookup("KLMK", "KLMK"), vote(0, "KLMK", accept=True)
    assert rounds(*events) == [(2, "good")]


def test_an_accepted_word_takes_no_more_votes():
    events = ROLL, CROSS, lookup("BABA", "AABA"), vote(0, "BABA", accept=True)
    assert refusal(*events, vote(2, "BABA", accept=False)).code == "no_such_word"


def test_the_throwers_vote_on_a_known_word_is_refused_for_the_word():
    assert refusal(ROLL, CROSS, lookup("AABA"), vote(1, "BABA", accept=True)).code == "no_such_word"


def test_a_seat_passes_once_a_round():
    assert refusal(ROLL, *passes(0, 0)).code == "not_your_turn"
    assert rounds(ROLL, *passes(0, 1, 2), ROLL, *passes(2, 1, 0)) == [(None, "passed")] * 2


def test_a_late_throw_is_told_who_was_first():
    assert "seat 1 threw first" in refusal(ROLL, LINE, CORNER).message


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("sign", [1, -1])
def test_the_grid_ends_at_a_thousand(axis, sign):
    assert rounds(ROLL, with_last_tile(**{axis: sign * 1000})) == [(1, "mistake")]
    for far in (1001, 10**5000):
        assert refusal(ROLL, with_last_tile(**{axis: sign * far})).code == "bad_figure"


def test_a_thousand_tiles_are_refused_without_being_read():
    tiles = [*LINE["tiles"], LINE["tiles"][0], *["malformed, if it were read"] * 992]
    sent = LINE | {"tiles": tiles}
    assert refusal(ROLL, sent).code == "bad_figure"
    assert refusal(ROLL, DICE_GAME.read_move(sent, 1)).code == "bad_figure"
    assert refusal(sent).code == "wrong_phase"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("die", value) for value in (8, -1, True, None)),
        *((axis, value) for axis in "xy" for value in (6.0, "6", False, None)),
        *(("letter", value) for value in ("", "AE", "a", "*", "É", 1, [])),
    ],
)
def test_a_bad_value_in_a_tile_is_malformed_and_named(key, value):
    error = refusal(ROLL, with_last_tile(**{key: value}))
    assert error.code == "malformed"
    assert f"'{key}'" in error.message


def test_a_tile_is_stored_with_its_known_keys_only():
    assert DICE_GAME.read_move(with_last_tile(note="x", letter=None), 1) == LINE


@pytest.mark.parametrize(
    "last", [[], ["ABCDEFG"], ["ABCDEFGHI"], ["abcdefgh"], ["ABCDEFGÄ"], ["ABCDEFGH"] * 2]
)
def test_a_roll_needs_eight_faces_for_each_player(last):
    assert refusal(ROLL | {"faces": ROLL["faces"][:2] + last}).code == "malformed"


def test_only_the_end_of_a_round_makes_moves_stale():
    events = [ROLL, *passes(0), CROSS, lookup("BABA")]
    events += [vote(seat, "BABA", accept=False) for seat in (0, 2)]
    outdated = [
        DICE_GAME.outdated_moves(after(*events[:step]), after(*events[: step + 1]))
        for step in range(len(events))
    ]
    assert outdated == [set()] * 5 + [{"throw", "pass", "vote"}]


def test_the_bot_passes_rejects_and_otherwise_waits():
    def bot(*events):
        state = after(*events)
        return DICE_GAME.bot(DICE_GAME.view(state, 0), DICE_GAME.moves(state, 0), None)

    assert bot(ROLL) == {"type": "pass"}
    assert bot(ROLL, *passes(0)) is None
    assert bot(ROLL, CROSS, lookup("BABA")) == {"type": "vote", "word": "BABA", "accept": False}


def test_random_play_meets_every_event_and_every_outcome():
    played = playouts("dice")
    kinds = {event["type"] for event in played[0].events[:40]}
    assert kinds == {"roll", "throw", "pass", "lookup", "vote"}
    outcomes = {ending.outcome for each in played for ending in each.states[-1].endings}
    assert outcomes == {"good", "mistake", "passed"}
