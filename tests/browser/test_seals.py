"""The modules with which a browser checks a pack, held against Python's hash and the engine."""

from hashlib import sha256
from random import Random

import pytest

from rules_engine.watten.cards import CRITICALS, DECK
from rules_engine.watten.dealing import CUT_DEPTHS, cut_pack, deal
from rules_engine.watten.events import read_setup
from rules_engine.watten.seal import sealed

CALL = """async ([module, name, calls]) => {
  const loaded = await import(`/static/play/seals/${module}.js`);
  return calls.map((values) => loaded[name](...values));
}"""
# The examples of FIPS 180-2.
KNOWN = {
    "abc": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq": (
        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"
    ),
    "a" * 1_000_000: "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
}


@pytest.fixture
def call(server, desktop):
    page = desktop(server.url)
    page.evaluate("window.gettext = (text) => text; null")
    return lambda module, name, calls: page.evaluate(CALL, [module, name, calls])


def test_the_browser_hashes_as_the_standard_says_and_deals_as_the_engine_does(call):
    assert call("sha256", "sha256", [[text] for text in KNOWN]) == list(KNOWN.values())
    texts = ["Maß 🍺", *("x" * length for length in range(200))]
    hashes = [sha256(text.encode()).hexdigest() for text in texts]
    assert call("sha256", "sha256", [[text] for text in texts]) == hashes

    rng, calls, hands = Random(0), [], []
    for _ in range(300):
        players, at, keeps = rng.choice((2, 4)), rng.choice(CUT_DEPTHS), rng.random() < 0.8
        waiting = rng.sample(CRITICALS, rng.randrange(4))
        deck = [card for card in rng.sample(DECK, len(DECK)) if card not in waiting]
        deck[at - len(waiting) : at - len(waiting)] = waiting
        setup = {"players": players, "dealer": rng.randrange(players)}
        tally = read_setup(setup | {"rules": {"keep_criticals": keeps}})
        calls.append([{"deck": deck, "cut": at, "keep_criticals": keeps}, tally.dealer, players])
        hands.append(list(map(list, deal(cut_pack(tuple(deck), at, tally.rules), tally))))
    assert call("deal", "handsFrom", calls) == hands


def test_each_way_of_cheating_gets_its_verdict_and_only_the_latest_hands_are_kept(call):
    bare = {"seq": 5, "deck": list(DECK), "cut": 4, "keep_criticals": True}
    pack, other = sealed(bare, Random(0)), sealed(bare, Random(1))
    seen = {"table": "a", "seq": 5, "hash": pack["hash"], "wasUncut": True, "dealer": 1}
    seen |= {"cards": [["E10", "E9"], ["E7"]], "cut": 4}
    unsealed = bare | {"salt": None, "hash": None}
    # The same text is hashed, but the top card has gone into the salt.
    shifted = pack | {"salt": f"{pack['salt']} {DECK[0]}", "deck": DECK[1:]}
    cases = [
        ("confirmed", pack, [seen]),
        ("late", pack, [seen | {"seq": 8, "wasUncut": False}]),
        ("unseen", pack, []),
        ("unsealed", unsealed, []),
        ("other_pack", other, [seen]),
        ("other_pack", unsealed, [seen]),
        ("other_pack", shifted, [seen]),
        ("other_pack", pack, [seen, seen | {"seq": 9, "hash": other["hash"]}]),
        ("wrong_hash", pack | {"deck": DECK[::-1]}, []),
        ("other_cut", pack | {"cut": 5}, [seen]),
        ("other_cards", pack | {"cut": 5}, [seen | {"cut": None}]),
        ("other_cards", pack, [seen | {"cards": [["E7"], []]}]),
        ("withheld", pack, [seen | {"seq": 1}]),
    ]
    findings = call("check", "check", [[[shown], notes] for _, shown, notes in cases])
    assert [found[0]["verdict"] for found in findings] == [verdict for verdict, _, _ in cases]

    call("notebook", "note", [[seen | {"hash": str(number)}] for number in range(410)])
    here, elsewhere = call("notebook", "sightingsAt", [["a"], ["b"]])
    assert ([int(each["hash"]) for each in here], elsewhere) == (list(range(10, 410)), [])
