import json
import re
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from rules_engine.records import replay
from rules_engine.watten.cards import DECK
from rules_engine.watten.seal import sealed
from tests.rules_engine.test_contract import GARBAGE
from tests.rules_engine.watten.table import WATTEN, after, seen

MANUAL = Path(__file__).parents[3] / "docs" / "records.md"
BARE = {"type": "shuffle", "deck": list(DECK)}
SHUFFLE = sealed(BARE, Random(0))


def verdict(*events):
    return replay({"game": "watten", "version": 1, "dealer": 3, "events": events})


def test_everyone_sees_the_hash_from_before_the_cut_until_the_hand_ends_and_nobody_the_salt():
    uncut = WATTEN.apply(WATTEN.start({"dealer": 3}), SHUFFLE)
    asked = after(uncut, "2 cut 13", "0 schlag U", "3 trump G", "1 raise")
    for state in (uncut, asked):
        for seat in (None, 0, 1, 2, 3):
            assert seen(state, seat)["seal"] == SHUFFLE["hash"]
            assert SHUFFLE["salt"] not in json.dumps(seen(state, seat))
    assert seen(after(asked, "2 fold"))["seal"] is None


def test_a_shuffle_needs_no_seal():
    assert verdict(BARE) == verdict(SHUFFLE)
    assert seen(WATTEN.apply(WATTEN.start({"dealer": 3}), BARE))["seal"] is None


def test_one_pack_never_gets_the_same_hash_twice():
    rng = Random(0)
    assert len({sealed(BARE, rng)["hash"] for _ in range(100)}) == 100


@pytest.mark.parametrize(
    "change", [{"deck": [*DECK[:30], DECK[31], DECK[30]]}, {"salt": "0" * 32}, {"hash": "0" * 64}]
)
def test_a_change_to_pack_salt_or_hash_breaks_the_seal(change):
    refusal = verdict(SHUFFLE | change)
    assert (refusal["event"], refusal["error"]) == (0, "wrong_hash")


def test_a_shuffle_at_the_wrong_moment_is_refused_for_that_whatever_its_hash():
    assert verdict(BARE, SHUFFLE | {"hash": "0" * 64})["error"] == "wrong_phase"


@pytest.mark.parametrize("key", ["salt", "hash"])
def test_half_a_seal_or_one_in_another_form_is_malformed(key):
    good = SHUFFLE[key]
    spoilt = [SHUFFLE | {key: bad} for bad in (*GARBAGE, good.upper(), good[1:], f"{good}\n")]
    for event in (*spoilt, BARE | {key: good}):
        assert verdict(event)["error"] == "malformed"


def test_the_manuals_shell_command_hashes_the_bytes_that_the_engine_does():
    example = re.search(r"\$ printf %s '(.+)' \| sha256sum\n(\w+)", MANUAL.read_text("utf-8"))
    text, printed = example.groups()
    salt, *deck = text.split(" ")
    assert sha256(text.encode()).hexdigest() == printed
    assert verdict({"type": "shuffle", "deck": deck, "salt": salt, "hash": printed})["ok"]
