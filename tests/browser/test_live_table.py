"""The live table in Chromium, against the real server. All names are invented."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from rules_engine.watten.cards import DECK
from tests.browser.accessibility import assert_fits_the_screen
from tests.browser.live_table import LiveTable, play_match
from tests.browser.pad import Pad
from tests.browser.watten_match import HANDS, MASCHINE, dealt, named, open_seats


@pytest.fixture
def sit_down(server, phone):
    return partial(open_seats, server, phone)


def stored_games(server):
    return json.loads(server.shell("print(Match.objects.get().result.games)"))


def test_four_phones_get_ready_and_play_a_match_to_its_result(sit_down, server):
    tables = anni, beni, cilli, dammerl = sit_down(score=(4, 4), ready=False)
    anni.get_ready()
    beni.get_ready()
    expect(anni.page.locator("#lobby-status")).to_have_text(
        "Es fehlen noch Cilli und <b>Dammerl</b>."
    )
    assert_fits_the_screen(anni.page)
    cilli.get_ready()
    dammerl.get_ready()
    expect(anni.prompt).to_have_text("Cilli hebt ab.")
    cilli.page.locator(".ribbon").tap(position={"x": 5, "y": 50})
    expect(cilli.page.get_by_role("slider")).to_have_value("3")
    assert_fits_the_screen(cilli.page)

    play_match(tables, hands_in_full=1)

    [[first, second]] = games = stored_games(server)
    assert [table.games for table in tables] == [games] * 4
    winner, loser = (anni, beni) if first > second else (beni, anni)
    expect(winner.verdict).to_have_text("Gewonnen!")
    expect(loser.verdict).to_have_text("Leider verloren")
    assert_fits_the_screen(winner.page)
    anni.page.get_by_role("link", name="Zurück zu deiner Seite").tap()
    expect(anni.page).to_have_url(re.compile(r"/p/\d+/$"))


def test_two_players_go_on_from_one_game_to_the_next(sit_down, server):
    tables = sit_down(players=2, games=2, score=(6, 4))
    expect(tables[0].page.locator("#theirs")).to_contain_text("Beni")

    play_match(tables, hands_in_full=1)

    assert len(tables[0].games) == 2
    assert tables[0].games == tables[1].games == stored_games(server)


def test_a_reload_and_a_restart_in_mid_trick_resume_the_same_hand(sit_down, server, console):
    console.allow("WebSocket connection|ERR_CONNECTION_")
    anni, beni, cilli, dammerl = sit_down(named())
    anni.play("HA")
    beni.page.reload()
    expect(beni.trick).to_have_count(1)
    assert sorted(beni.cards) == sorted(HANDS[1].split())
    beni.play("H9")
    expect(cilli.prompt).to_contain_text("Du bist dran")

    server.stop(kill=True)
    expect(cilli.page.locator("#offline")).to_be_visible()
    cilli.card("H7").tap()
    cilli.action("confirm").tap()
    server.start()

    expect(cilli.page.locator("#offline")).to_be_hidden()
    expect(anni.trick).to_have_count(3)
    dammerl.play("EU")
    expect(anni.prompt).to_have_text("<b>Dammerl</b> sticht mit Eichel Unter (Schlag).")
    expect(anni.trick).to_have_count(4)
    expect(anni.action("raise")).to_have_count(0)
    expect(anni.prompt).to_have_text("<b>Dammerl</b> ist dran.")
    anni.page.get_by_role("button", name="Letzter Stich").tap()
    expect(anni.page.get_by_role("dialog").get_by_role("img")).to_have_count(4)
    assert_fits_the_screen(anni.page)


def test_an_update_that_is_lost_on_a_sound_line_is_fetched(sit_down):
    deck = {"type": "shuffle", "deck": list(DECK)}
    anni, beni = sit_down([deck, {"type": "cut", "seat": 0, "at": 3}], players=2, ready=False)
    lost = []

    def lose_one_view(line):
        def to_page(text):
            if not lost and json.loads(text).get("view", {}).get("schlag"):
                lost.append(text)
            else:
                line.send(text)

        line.connect_to_server().on_message(to_page)

    beni.page.route_web_socket("**/socket?*", lose_one_view)
    beni.page.reload()
    beni.get_ready()
    anni.get_ready()
    expect(beni.prompt).to_have_text("Anni sagt den Schlag an.")

    anni.take_turn(anni.catch_up())

    expect(beni.prompt).to_have_text("Schlag ist Sau. Sag den Trumpf an.")
    assert lost


def test_a_barred_card_says_why_and_a_raise_is_answered(sit_down):
    anni, beni, cilli, dammerl = sit_down(named())
    anni.play("GU")
    expect(beni.prompt).to_have_text("Du bist dran: Trumpf oder Kritisch!")
    beni.card("EA").tap()
    expect(beni.prompt).to_have_text("Trumpf oder Kritisch: Du hast noch Gras.")
    expect(beni.action("confirm")).to_be_disabled()
    assert_fits_the_screen(beni.page)

    cilli.action("raise").dblclick()
    expect(cilli.action("raise")).to_contain_text("Ausschaffen")
    cilli.bet("raise")
    expect(beni.prompt).to_have_text("Cilli schafft auf 3 aus. Bleiben oder gehen?")
    expect(beni.action("fold")).to_contain_text("kostet 2")
    assert_fits_the_screen(beni.page)
    beni.action("fold").tap()
    dammerl.bet("raise")
    expect(beni.action("confirm")).to_have_count(0)
    expect(anni.action("fold")).to_contain_text("kostet 3")
    expect(anni.action("raise")).to_have_count(0)
    anni.bet("fold")
    expect(beni.page.locator("#banner .headline")).to_have_text("3 Punkte für euch")
    expect(cilli.page.locator("#theirs .points")).to_have_text("3")


def test_naming_by_keyboard_ends_in_a_maschine_and_a_stopped_table_says_so(sit_down, server):
    anni, beni, cilli, dammerl = sit_down(dealt(MASCHINE))
    expect(beni.page.get_by_text("Du siehst deine Karten erst nach der Ansage.")).to_be_visible()
    assert beni.cards == []
    expect(anni.prompt).to_be_focused()
    # Past five cards, the cards' order and three ranks to the Unter, then on to its button.
    for key in ["Tab"] * 10 + ["Enter"] + ["Tab"] * 5 + ["Enter"]:
        anni.page.keyboard.press(key)
    expect(dammerl.prompt).to_have_text("Schlag ist Unter. Sag den Trumpf an.")
    expect(anni.prompt).to_be_focused()
    expect(cilli.page.get_by_role("log")).to_contain_text("Anni: Unter!")
    dammerl.page.get_by_role("button", name="Gras", exact=True).tap()
    assert_fits_the_screen(dammerl.page)
    dammerl.action("confirm").tap()
    expect(beni.prompt).to_have_text("Maschine! Anni hat alle drei Kritischen.")

    server.shell("""
        from tournament.operations.seating import set_live
        set_live(Match.objects.get(), False, by=None)
    """)
    expect(beni.page.locator("#dismissal")).to_contain_text("spielt nicht mehr live")
    beni.page.reload()
    expect(beni.page).to_have_url(re.compile(r"/p/\d+/$"))


def test_time_is_shown_to_all_and_the_leader_wins_though_losing_the_last_hand(sit_down, server):
    anni, beni, *_ = sit_down(named(), games=3, score=(0, 4))
    server.shell("""
        from tournament.operations.rounds import call_time
        call_time(Round.objects.get(), by=None)
    """)
    expect(beni.page.get_by_role("alert")).to_contain_text("Die Zeit ist um!", use_inner_text=True)
    assert_fits_the_screen(beni.page)

    anni.bet("raise")
    beni.bet("fold")

    expect(beni.page.locator("#banner")).to_contain_text("Spiel gewonnen")
    expect(beni.verdict).to_have_text("Gewonnen!")
    expect(beni.page.locator("#remark")).to_contain_text("Die Zeit ist um")
    assert beni.games == stored_games(server) == [[2, 4]]


def test_a_substitute_is_named_at_once_and_a_walkover_ends_the_table(
    sit_down, server, phone, console
):
    console.allow("status of 403")
    anni, beni, *_ = sit_down(named())
    expect(beni.prompt).to_have_text("Anni ist dran.")
    printed = server.shell("""
        from tournament.operations.absences import substitute
        match = Match.objects.get()
        print(substitute(match.teams[0], 0, "Vroni", by=None).links.get().secret_path, match.pk)
    """)
    expect(anni.page.locator("#dismissal")).to_be_visible()
    expect(beni.prompt).to_have_text("Vroni ist dran.")
    expect(beni.page.locator(".seat.due .name")).to_have_text("Vroni")
    path, match_id = printed.split()
    vroni = LiveTable.open(phone(), server.url + path, match_id)
    vroni.get_ready()
    vroni.play("HA")

    server.shell("""
        from tournament.operations.absences import record_no_show
        record_no_show(Match.objects.get(), [0], by=None)
    """)
    expect(beni.verdict).to_have_text("Kampflos entschieden")
    expect(beni.page.locator("#remark")).to_contain_text("Vroni")
    assert_fits_the_screen(beni.page)


def test_a_match_goes_to_paper_and_back_and_keeps_its_score(sit_down, server):
    def set_live(live):
        server.shell(f"""
            from tournament.operations.seating import set_live
            set_live(Match.objects.get(), {live}, by=None)
            Match.objects.update(scribe=0)
        """)

    anni, beni, *_ = tables = sit_down(named(), score=(0, 2))
    anni.bet("raise")
    beni.bet("fold")
    expect(anni.page.locator("#ours .points")).to_have_text("2")

    set_live(False)
    for table in tables:
        table.page.locator("#dismissed").get_by_role("link").tap()
    anni.page.locator("#next").tap()
    pad = Pad(anni.page)
    pad.expect_score(2, 2)
    pad.book((0, 2))
    pad.expect_all_sent()

    set_live(True)
    for table in tables:
        table.page.locator("#next[href$='/live/']").tap()
    expect(anni.page.locator(".score .points")).to_have_text(["4", "2"])
    expect(anni.page.locator(".seat", has_text="Geber")).to_contain_text("Beni")


def test_the_table_comes_back_after_4013_and_answers_each_refusal(sit_down):
    anni, beni, *_ = sit_down(named(), ready=False)
    lines, sent, errors = [], [], []

    def refuse_as_told(line):
        def to_server(text):
            sent.append(frame := json.loads(text))
            if frame["type"] == "move" and errors:
                line.send(json.dumps({"type": "refused", "id": frame["id"], "error": errors.pop()}))
            else:
                server.send(text)

        lines.append(line)
        if len(lines) == 1:
            line.close(code=4013)
        else:
            server = line.connect_to_server()
            line.on_message(to_server)

    anni.page.route_web_socket("**/socket?*", refuse_as_told)
    anni.page.reload()
    anni.get_ready()
    beni.get_ready()
    expect(anni.prompt).to_contain_text("Du bist dran")
    assert len(lines) >= 2

    for error in ("not_begun", "unknown_seq"):
        errors.append(error)
        anni.bet("raise")
        expect(anni.prompt).to_contain_class("warning")
    errors.append("unavailable")
    anni.play("HA")
    *_, first, again = (frame for frame in sent if frame["type"] == "move")
    assert first == again
    assert sent.count({"type": "sync"}) >= 2

    for error, text in [("stopped", "nicht mehr live"), ("not_seated", "nicht mehr dein Platz")]:
        errors.append(error)
        anni.bet("raise")
        expect(anni.page.locator("#dismissal")).to_contain_text(text)
        expect(anni.page.get_by_role("link", name="Impressum")).to_be_visible()
        anni.page.reload()


def test_a_page_opened_before_a_swap_shows_the_seat_that_its_player_has_now(sit_down, server):
    first, _second = sit_down(players=2, ready=False)
    server.shell("""
        from tournament.operations.mending import swap_teams
        swap_teams(Round.objects.get(), *Team.objects.all(), by=None)
    """)

    with first.page.expect_navigation():
        first.get_ready()

    assert first.seat == 1
