"""What the desk sees of live tables, and what an organizer does at them."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from play.models import Control, Table
from tests.builders import WIN, a_match, an_account, fresh, link_of, signed_in
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import public, words
from tournament.bots import Bot
from tournament.disciplines import discipline_of
from tournament.live_tables import live_tables
from tournament.operations.absences import record_no_show
from tournament.operations.live import pause_table, seat_bot
from tournament.operations.results import enter_result

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["watten", "dice"])
def match(request, organizer):
    return a_match(live=True, game=request.param, by=organizer)


def page_of(match, name="match", *more):
    return at(name, match.tournament, match.pk, *more)


def press(desk, match, name, *more, **form):
    return desk.post(page_of(match, name, *more), form, follow=True)


def conditions(match):
    return live_tables().conditions([match.pk])[match.pk]


def names(match):
    return [seat.player.name for seat in match.seats.all()]


def happen(match, control="", **content):
    """Store an event as the table's host would."""
    events = Table.objects.open().get(match=match).events
    events.create(seq=events.count() + 1, control=control, content=content, at=0)


def test_the_desk_shows_a_watten_tables_games_and_score(desk, organizer):
    match = a_match(live=True, by=organizer)
    assert "Not begun yet" in words(desk, at("desk", match.tournament))
    happen(match, type="shuffle")
    Table.objects.update(games=[[15, 9]], score=[4, 7])

    assert "15:9, 4:7" in words(desk, at("desk", match.tournament))


def test_the_desk_shows_a_dice_tables_rounds_and_trophy(desk, organizer):
    match = a_match(live=True, game="dice", by=organizer)
    happen(match, type="roll")
    Table.objects.update(score=[0, 1, 2, 0], trophy={"seat": 2, "side": "gold"})

    page = words(desk, at("desk", match.tournament))

    assert f"{names(match)[2]} Rounds won: 2" in page
    assert f"{names(match)[2]} holds the trophy, gold." in page


def test_the_desk_tells_who_is_not_ready_yet_from_who_has_lost_the_connection(desk, match):
    address, players = at("desk", match.tournament), ", ".join(names(match))
    assert f"Not ready yet: {players}" in words(desk, address)

    happen(match, type="roll" if match.tournament.is_dice else "shuffle")
    assert f"Not connected: {players}" in words(desk, address)


def test_a_table_that_goes_on_with_real_cards_says_so(desk, match):
    assertContains(press(desk, match, "set_live", live="false"), "Table 1 now plays on paper.")
    assertContains(press(desk, match, "set_live", live="true"), "Table 1 now plays live.")


def test_a_player_is_not_missing_once_a_bot_plays_or_the_table_plays_on(desk, organizer):
    match = a_match(live=True, game="dice", by=organizer)
    seat_bot(match, 0, Bot.PLAIN, by=None)
    record_no_show(match, [3], by=None)
    first, second, third, _absent = names(match)

    page = words(desk, at("desk", match.tournament))

    assert f"Not ready yet: {second}, {third} Bot for: {first}" in page
    assert f"Table 1: a bot plays for {first}" in page


def test_a_call_heads_the_desk_and_its_title_until_it_is_dealt_with(desk, match):
    happen(match, Control.CALLED, seat=1)

    page = words(desk, at("desk", match.tournament))
    assert page.startswith("Table 1 calls!")
    assert f"Table 1 calls the organizer: {names(match)[1]} Dealt with" in page

    assertNotContains(press(desk, match, "answer_call"), "calls")


def test_a_table_is_paused_and_goes_on(desk, match):
    assertContains(press(desk, match, "pause_table", paused="true"), "paused")
    assertContains(desk.get(page_of(match)), "Let the table play on")

    press(desk, match, "pause_table", paused="false")
    assert not conditions(match).paused


def test_each_of_the_games_bots_can_be_seated_and_taken_away(desk, match):
    for bot in discipline_of(match.tournament).bots:
        press(desk, match, "seat_bot", **{"bot-seat": 2, "bot-kind": bot})
        assert conditions(match).bots == {2: bot}
    assertContains(desk.get(page_of(match)), page_of(match, "remove_bot", 2))

    press(desk, match, "remove_bot", 2)
    assert not conditions(match).bots


def test_a_bot_for_no_seat_is_refused_with_the_question_that_is_open(desk, match):
    assertContains(press(desk, match, "seat_bot", **{"bot-kind": "plain"}), "For whom?")
    assert not conditions(match).bots


def test_a_substitute_is_seated_and_their_link_is_shown(desk, match):
    form = {"newcomer-seat": 3, "newcomer-name": "<i>Vroni"}

    response = press(desk, match, "seat_substitute", **form)

    assert names(fresh(match))[3] == "<i>Vroni"
    assertContains(response, link_of(match, 3).spaced_code)
    assertNotContains(response, "<i>")


def test_a_walkover_ends_the_live_table(desk, match):
    assertContains(desk.get(page_of(match)), "Walkover for", count=len(match.teams))

    press(desk, match, "match", replaces=0, absent=match.present[1:])

    assert fresh(match).result.kind == "walkover"
    assertContains(press(desk, match, "pause_table", paused="true"), "not playing live")


def test_a_desk_scribe_sees_a_live_table_but_none_of_its_buttons(match):
    scribe = an_account("scribe", may_organize=False)
    match.tournament.scribes.add(scribe)
    happen(match, Control.CALLED, seat=1)
    seat_bot(match, 0, Bot.PLAIN, by=None)
    pause_table(match, True, by=None)

    for page in (page_of(match), at("desk", match.tournament)):
        response = signed_in(scribe).get(page)
        assertContains(response, "calls the organizer")
        assertContains(response, "paused")
        for secret in ("/answer/", "/pause/", "/bots/", "/substitute/", link_of(match, 0).secret):
            assertNotContains(response, secret)


def test_the_public_pages_link_a_live_match_while_it_runs(client):
    match = a_match(live=True)
    pages = [public(match.tournament, p) for p in ("rounds/1/", f"teams/{match.teams[0].number}/")]
    for page in pages:
        assertContains(client.get(page), "/watch/", count=1)
        assertContains(client.get(page), live_tables().watch_path(match))

    enter_result(match, WIN, by=None)

    assertNotContains(client.get(pages[0]), "/watch/")
