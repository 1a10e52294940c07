"""What every game promises its host."""

import copy
import json
from contextlib import suppress
from random import Random

import pytest

from rules_engine.contract import RuleError
from rules_engine.games import GAMES
from rules_engine.records import replay
from tests.rules_engine.playouts import TRIALS, bot_move, is_accepted, play_out, playouts

pytestmark = pytest.mark.parametrize("name", GAMES)

GARBAGE = [None, True, False, -1, 99, 10**5000, 1.0, float("nan"), "", "?", "\ud800", [], [[]], {}]


def test_random_play_ends_and_then_nothing_is_left_to_do(name):
    game = TRIALS[name].game
    for playout in playouts(name, each=5):
        end = playout.states[-1]
        assert game.chance(end, Random(0)) is None
        assert not any(game.moves(end, seat) for seat in playout.seats)
        with pytest.raises(RuleError) as refusal:
            game.apply(end, playout.events[-1])
        assert refusal.value.code == "game_over"


def test_a_played_game_replays_to_the_same_verdict(name):
    for playout in playouts(name):
        events = [{**event, "by": "bot"} for event in playout.events]
        record = json.loads(json.dumps({**playout.setup, "events": events}))
        assert replay(record) == {"ok": True, **TRIALS[name].game.verdict(playout.states[-1])}


def test_apply_accepts_exactly_the_moves_that_are_listed(name):
    game, every_move, rng = TRIALS[name].game, TRIALS[name].every_move, Random(0)
    for playout in playouts(name):
        for state in rng.sample(playout.states, min(25, len(playout.states))):
            tried = every_move(game.view(state, None))
            for seat in playout.seats:
                accepted = [m for m in tried if is_accepted(game, state, {**m, "seat": seat})]
                assert sorted(map(str, game.moves(state, seat))) == sorted(map(str, accepted))


def test_views_and_moves_are_plain_json(name):
    game, playout = TRIALS[name].game, playouts(name)[-1]
    for state in playout.states:
        frames = [[game.view(state, seat), game.moves(state, seat)] for seat in playout.seats]
        frames.append(game.view(state, None))
        assert json.loads(json.dumps(frames)) == frames


def test_applying_an_event_changes_neither_it_nor_the_state(name):
    game, playout = TRIALS[name].game, playouts(name)[0]
    for state, event in zip(playout.states, playout.events, strict=False):
        before = copy.deepcopy((state, event))
        game.apply(state, event)
        assert (state, event) == before


def test_a_client_cannot_send_chance_nor_choose_its_seat_or_author(name):
    game = TRIALS[name].game
    for event in playouts(name)[0].events:
        if "seat" in event:
            sent = {**event, "seat": 99, "by": "clock", "note": "x"}
            assert game.read_move(sent, event["seat"]) == event
        else:
            with pytest.raises(RuleError, match="'type' must be"):
                game.read_move(event, 0)


def test_garbage_in_any_field_of_an_event_is_malformed(name):
    game, playout = TRIALS[name].game, playouts(name)[0]
    well_formed = [(key, type(value), value) for key, value in TRIALS[name].well_formed]
    for state, event in zip(playout.states, playout.events[:40], strict=False):
        spoilt = [
            {**event, key: junk}
            for key in event
            for junk in GARBAGE
            if (key, type(junk), junk) not in well_formed
        ]
        spoilt += [{k: v for k, v in event.items() if k != key} for key in event]
        for bad in [*spoilt, *GARBAGE]:
            with pytest.raises(RuleError) as refusal:
                game.apply(state, bad)
            assert refusal.value.code == "malformed"
            with suppress(RuleError):
                assert game.read_move(bad, event.get("seat", 0)) == event


def test_garbage_in_a_setup_is_malformed(name):
    setup = playouts(name)[0].setup
    for key in setup:
        for junk in GARBAGE:
            if junk != {}:
                verdict = replay({**setup, key: junk, "events": []})
                assert (verdict["error"], verdict["event"]) == ("malformed", None)


def test_the_next_game_starts_from_nothing(name):
    game = TRIALS[name].game
    for playout in playouts(name):
        setup = game.next_setup(playout.states[-1])
        assert replay({**setup, "events": []})["winner"] is None
        assert not any(game.outcome(game.start(setup)).score)


def test_bots_finish_a_game_with_legal_moves_under_any_rules(name):
    for number, setup in enumerate(TRIALS[name].setups):
        playout = play_out(name, setup, Random(number), bot_move)
        assert replay({**playout.setup, "events": playout.events})["winner"] is not None
