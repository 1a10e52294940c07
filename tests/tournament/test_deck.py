"""The deck is one SVG sprite that pages show through an external <use>, under a strict CSP."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

SPRITE = Path(__file__).parents[2] / "tournament" / "static" / "tournament" / "deck.svg"
SVG = "{http://www.w3.org/2000/svg}"

SIGNS = {"E": "acorn", "G": "leaf", "H": "heart", "S": "bell"}
SIGN_COUNTS = {"A": 2, "K": 2, "O": 1, "U": 1, "10": 10, "9": 9, "8": 8, "7": 7}
CARDS = [suit + rank for suit in SIGNS for rank in SIGN_COUNTS]

# Styles, scripts, text, gradients, patterns, clips, masks and filters are left out on purpose:
# the CSP or the external <use> breaks them, and text would depend on the reader's fonts.
ELEMENTS = {"svg", "title", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}
ATTRIBUTES = {
    *("id", "href", "viewBox", "transform"),
    *("d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"),
    *("color", "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}


@pytest.fixture(scope="module")
def sprite():
    return ElementTree.parse(SPRITE).getroot()


@pytest.fixture(scope="module")
def parts(sprite):
    return {element.get("id"): element for element in sprite.iterfind(".//*[@id]")}


def drawn_in(name, parts):
    """How often each shared part appears in the named one, at any depth."""
    drawn = Counter()
    for use in parts[name].iter(f"{SVG}use"):
        target = use.get("href").removeprefix("#")
        drawn += Counter([target]) + drawn_in(target, parts)
    return drawn


def test_every_card_the_back_and_every_suit_has_a_symbol_of_its_size(sprite):
    symbols = {symbol.get("id"): symbol.get("viewBox") for symbol in sprite.iter(f"{SVG}symbol")}
    cards = dict.fromkeys([*CARDS, "back"], "0 0 100 170")
    suits = {f"suit-{suit}": "0 0 100 100" for suit in SIGNS}
    assert symbols == cards | suits


def test_no_two_parts_share_an_id(sprite):
    ids = Counter(element.get("id") for element in sprite.iterfind(".//*[@id]"))
    assert [name for name, count in ids.items() if count > 1] == []


def test_every_reference_finds_its_part_and_every_part_is_used(sprite, parts):
    references = {use.get("href") for use in sprite.iter(f"{SVG}use")}
    shared = {f"#{name}" for name, part in parts.items() if part.tag != f"{SVG}symbol"}
    assert references == shared


def test_the_sprite_holds_only_what_survives_an_external_use(sprite):
    elements = list(sprite.iter())
    assert {element.tag.removeprefix(SVG) for element in elements} <= ELEMENTS
    assert {name for element in elements for name in element.attrib} <= ATTRIBUTES
    assert "url(" not in SPRITE.read_text(encoding="utf-8")


@pytest.mark.parametrize("card", CARDS)
def test_a_card_shows_its_own_rank_and_the_right_number_of_its_own_signs(card, parts):
    suit, rank = card[0], card[1:]
    drawn = drawn_in(card, parts)
    assert {name for name in drawn if name.startswith("rank-")} == {f"rank-{rank}"}
    assert {sign: drawn[sign] for sign in SIGNS.values() if drawn[sign]} == {
        SIGNS[suit]: SIGN_COUNTS[rank]
    }


@pytest.mark.parametrize("suit", SIGNS)
def test_the_obers_sign_stands_in_the_top_third_and_the_unters_in_the_bottom_third(suit, parts):
    def depth(rank):
        sign = parts[suit + rank].find(f".//{SVG}use[@href='#{SIGNS[suit]}']")
        return float(re.match(r"translate\(\S+ (\S+)\)", sign.get("transform"))[1]) / 170

    assert depth("O") < 1 / 3
    assert depth("U") > 2 / 3


def test_only_the_kritische_carry_the_star(parts):
    assert {card for card in CARDS if drawn_in(card, parts)["critical"]} == {"HK", "S7", "E7"}


def test_the_sprite_is_light_enough_for_a_pub_connection():
    assert SPRITE.stat().st_size <= 70_000
