"""The rules page says what the tournament plays by, and its examples are true."""

from itertools import permutations

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.rules import LANGUAGES
from tests.builders import a_round, a_tournament, holding
from tournament.models import Tournament
from tournament.rulebook.dice import DiceRulebook
from tournament.rulebook.watten import WattenRulebook
from tournament.words.dictionaries import is_known

pytestmark = pytest.mark.django_db

UNUSUAL = "Different at this tournament"


@pytest.fixture
def rules_of(client):
    def rules_of(**fields):
        tournament = Tournament.objects.create(name="Cup", slug="cup", published=True, **fields)
        return client.get(reverse("public:rules", args=[tournament.slug]))

    return rules_of


def usual_rules(client, game, **options):
    return client.get(reverse("public:game_rules", args=[game]), **options)


@pytest.mark.parametrize(
    ("game", "rules", "usually", "here"),
    [
        ("watten", {"target": 11}, "reach 15 points", "reach 11 points"),
        ("watten", {"target": 11}, "With 13 or 14 points", "With 9 or 10 points"),
        ("watten", {"max_stake": 6}, "more than 4 points", "more than 6 points"),
        ("watten", {"max_stake": None}, "never worth more", "without limit"),
        ("watten", {"keep_criticals": False}, "Keep it and peek", "stays in the pack"),
        ("watten", {"other_schlaege": False}, "Schellen-Unter takes it", "Gras-Sau takes it"),
        ("watten", {"duty": "any_trick"}, "the very first trick", "early or late"),
        ("watten", {"duty": "never"}, "you have to give", "play the card you like"),
        ("watten", {"signals": False}, "Wink your right eye", "that is not allowed"),
        ("dice", {"win": 5}, "The trophy", "first to win 5 rounds"),
        ("dice", {"language": "en"}, "BIER across and BROT down", "BEER across and BARN down"),
        ("dice", {"same_roll": True}, "<dd>no</dd>", "luck plays no part"),
    ],
)
def test_a_house_rule_takes_the_usual_rules_place(client, rules_of, game, rules, usually, here):
    usual, page = usual_rules(client, game), rules_of(game=game, rules=rules)

    assertContains(usual, usually)
    assertNotContains(usual, here)
    assertContains(page, here)
    assertNotContains(page, usually)
    assertContains(page, UNUSUAL)
    assert len(page.context["unusual"]) == 1


@pytest.mark.parametrize("game", Tournament.Game.values)
def test_a_tournament_with_the_usual_rules_warns_of_nothing(rules_of, game):
    assertNotContains(rules_of(game=game), UNUSUAL)


def test_a_schneider_bonus_is_announced(rules_of):
    assertContains(rules_of(schneider_bonus=3), "(Schneider)</dt><dd>3</dd>")


def test_the_move_clock_is_the_tournaments(rules_of):
    assertContains(rules_of(move_seconds=45), "45 seconds for each move")


def test_the_dice_clocks_and_added_words_are_the_tournaments(rules_of):
    page = rules_of(game="dice", round_seconds=90, vote_seconds=20, extra_words=["OBAZDA", "<b>"])

    assertContains(page, "90 seconds to lay")
    assertContains(page, "lasts 20 seconds")
    assertContains(page, "OBAZDA, &lt;b&gt;")


def test_two_handed_watten_has_no_partner_and_tricks_of_two_cards(rules_of):
    page = rules_of(team_size=1)

    assert "partner" not in page.text.lower()
    assert {len(trick.cards) for trick in page.context["book"].tricks} == {2}


def test_the_rules_speak_german(client):
    german = {"headers": {"accept-language": "de"}}

    assertContains(usual_rules(client, "watten", **german), "Wer zuerst 15 Punkte hat")
    assertContains(usual_rules(client, "dice", **german), "BIER waagrecht und BROT senkrecht")


def test_a_game_that_we_do_not_play_has_no_rules(client):
    assert usual_rules(client, "chess").status_code == 404


def test_an_unpublished_tournaments_rules_open_only_to_its_players(client):
    tournament = a_tournament(rules={"target": 11})
    link = tournament.links.first()
    for_player = reverse("player:rules", args=[link.pk])

    assert client.get(reverse("public:rules", args=[tournament.slug])).status_code == 404
    assert tournament.name not in client.get(for_player, follow=True).text
    assertContains(holding(link).get(for_player), "reach 11 points")


def test_the_front_page_and_a_tournaments_page_lead_to_the_rules(client):
    tournament = a_round(a_tournament()).tournament

    assertContains(client.get("/"), reverse("public:game_rules", args=["watten"]))
    assertContains(
        client.get(tournament.get_absolute_url()), reverse("public:rules", args=[tournament.slug])
    )


@pytest.mark.parametrize("team_size", [1, 2])
def test_each_example_trick_is_won_for_another_reason(team_size):
    tricks = WattenRulebook(Tournament(team_size=team_size)).tricks

    assert [trick.role for trick in tricks] == ["plain", "trump", "schlag", "bisi"]


def test_the_ladder_leaves_out_the_other_schlaege_where_they_are_ordinary():
    def ladder(**rules):
        return dict(WattenRulebook(Tournament(rules=rules)).ladder)

    assert ladder()["schlag"] == ["EU", "HU", "SU"]
    assert [*ladder(other_schlaege=False)] == ["max", "belle", "bisi", "hauptschlag", "trump"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_roll_can_be_rolled(language):
    roll = DiceRulebook(Tournament(rules={"language": language})).roll

    assert any(
        all(face in die for face, die in zip(roll, dice, strict=True))
        for dice in permutations(DICE_FACES[language])
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_figures_are_what_their_captions_say(language):
    book = DiceRulebook(Tournament(rules={"language": language}))

    def judged(picture):
        return picture.figure.is_joined, [is_known(word, language) for word in picture.figure.words]

    assert judged(book.good) == (True, [True, True])
    assert judged(book.apart) == (False, [True, True])
    assert judged(book.doubtful) == (True, [True, True, False])


def test_the_example_game_shows_every_turn_of_the_trophys_way():
    way = [step.trophy for step in DiceRulebook(Tournament()).trophy_steps]

    assert way == ["silver", "silver", "middle", "silver", "gold", "won"]
