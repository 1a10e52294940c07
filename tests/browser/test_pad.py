import json
import random
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_engine.watten.rules import Rules
from tests.browser.accessibility import assert_accessible
from tests.browser.lan import on_the_lan
from tests.browser.pad import OFFLINE, Pad, hands_for
from tests.builders import WIN
from tests.server import Server
from tournament.models import Bracket
from tournament.pad.watten.sheet import Setup, read_sheet
from tournament.pad.watten.table import tally_table

SEAT_A_HALL = """
    import json
    from django.urls import reverse
    from tests.builders import a_round, a_tournament, link_of
    from tournament.operations.roles import pick_roles

    def seats(match):
        pick_roles(match, dealer=0, scribe=1, by=None)
        links = [link_of(match, seat.number) for seat in match.seats.all()]
        return [
            [str(link), link.secret_path, reverse("player:pad", args=[link.pk, match.pk])]
            for link in links
        ]

    usual = a_round(a_tournament(24))
    odd = a_round(a_tournament(2, name="Zu zweit", team_size=1, games=1, rules={"max_stake": None}))
    late = a_round(a_tournament(4, "knockout", name="Spät"))
    matches = [match for round_ in (odd, late, usual) for match in round_.matches.all()]
    print(json.dumps([seats(match) for match in matches]))
"""
SCRIBE = 1


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """One server for all these tests, and its tables. One of two, two of a knockout, the rest."""
    site = Server(tmp_path_factory.mktemp("hall"))
    site.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    site.start()
    try:
        yield site, json.loads(site.shell(SEAT_A_HALL))
    finally:
        site.close()


@pytest.fixture
def seats(hall):
    """For each seat of an unused table: its player, their link and their pad."""
    return hall[1].pop()


@pytest.fixture
def open_pad(hall, phone):
    def open_pad(seat, **options):
        _name, link, pad = seat
        page = phone(**options)
        for path in (link, pad):
            page.goto(on_the_lan(hall[0].url) + path)
        return Pad(page)

    return open_pad


def test_two_numbers_a_game_need_no_javascript(seats, open_pad):
    pad = open_pad(seats[SCRIBE], java_script_enabled=False)
    pad.type_scores([[15, 15]])
    expect(pad.page.locator(".errorlist")).to_contain_text("15:15")
    pad.type_scores(WIN[:1])
    expect(pad.page.get_by_text("Gespeichert")).to_be_visible()
    pad.enter_scores(WIN)


def test_match_is_kept_hand_by_hand_while_another_player_follows(seats, open_pad):
    pad, follower = open_pad(seats[SCRIBE]), open_pad(seats[2])
    expect(follower.page.locator(".mat")).to_be_visible()
    expect(follower.page.locator(".keys")).to_have_count(0)
    pad.enter_hand_by_hand(WIN)
    follower.expect_result(WIN)
    assert_accessible(pad.page)


def test_pad_knows_the_dealer_the_stroke_and_the_possible_points(seats, open_pad):
    pad = open_pad(seats[SCRIBE])
    assert_accessible(pad.page)
    pad.type_scores([[8, 15]])
    pad.go_hand_by_hand()
    expect(pad.page.locator(".mat h2")).to_have_text("Wer gibt?")
    pad.page.get_by_role("button", name=seats[3][0], exact=True).click()
    pad.book((0, 4), (0, 4), (1, 2), (0, 3), (0, 2))
    expect(pad.page.locator(".mat h2")).to_have_text(f"{seats[0][0]} gibt")
    expect(pad.page.locator(".column-0 .stroke")).to_have_text("gespannt")
    expect(pad.page.locator(".keys button")).to_have_text(["2", "2", "3"])
    assert_accessible(pad.page)

    pad.key(1, 3).press("Enter")
    expect(pad.key(1, 3)).to_be_focused()
    pad.key(1, 2).dblclick()
    pad.expect_all_sent()
    pad.page.goto(pad.page.url.removesuffix("hands/"))
    pad.expect_score(13, 7)


def test_correction_in_an_earlier_game_and_a_slip_on_the_last_hand_are_mended(seats, open_pad):
    pad = open_pad(seats[SCRIBE])
    pad.go_hand_by_hand()
    pad.book((0, 2), (0, 3), (0, 3), (0, 4), (0, 3), (1, 4))
    pad.button("Spiel 1").click()
    pad.correct(0, 0, 3)
    expect(pad.page.locator(".panel")).to_contain_text("geht bei 13:0 nicht")
    pad.button("Zum Eintrag").click()
    assert_accessible(pad.page)
    pad.book((0, 2))
    pad.button("Weiter mit Spiel 2").click()
    pad.expect_score(0, 4)

    pad.book((1, 4), (1, 4), (1, 3), *hands_for([15, 0]))
    pad.button("Rückgängig").click()
    pad.book((1, 3), (0, 4))
    pad.send()
    pad.expect_result([[15, 0], [0, 15], [15, 3]])

    pad.page.get_by_role("link", name="Ergebnis korrigieren").click()
    pad.hands.nth(3).click()
    pad.button("Streichen").click()
    pad.send()
    pad.expect_result([[15, 0], [0, 15], [15, 0]])


def test_lines_wait_without_a_network_outlive_the_tab_and_arrive_once(
    hall, seats, open_pad, console
):
    console.allow(OFFLINE)
    pad = open_pad(seats[SCRIBE])
    context, address = pad.page.context, pad.page.url
    assert not pad.page.evaluate("isSecureContext")
    pad.go_hand_by_hand()
    context.set_offline(True)
    pad.book((0, 2), (1, 3), (0, 4))
    expect(pad.page.locator("#offline")).to_contain_text("3 Einträge warten")
    expect(pad.hands).to_contain_text(["nicht gesendet"] * 3)
    pad.page.close()

    def lose_the_answer(route):
        # Playwright itself does not know the laptop's name.
        direct = route.request.url.replace(on_the_lan(hall[0].url), hall[0].url)
        headers = route.request.all_headers() | {"origin": hall[0].url}
        assert route.fetch(url=direct, headers=headers).ok
        route.abort()

    context.set_offline(False)
    context.route("**/lines/", lose_the_answer, times=1)
    pad = Pad(context.new_page())
    pad.page.goto(address)
    expect(pad.page.locator("#offline")).to_be_visible()
    pad.book((1, 2))
    pad.expect_all_sent()
    expect(pad.page.locator("#offline")).to_be_hidden()
    expect(open_pad(seats[0]).hands).to_have_text(["2", "3", "4", "2"])


def test_result_sent_without_a_network_goes_out_by_itself_unless_it_was_changed(
    seats, open_pad, console
):
    console.allow(OFFLINE)
    pad = open_pad(seats[SCRIBE])
    pad.type_scores([[15, 9], [15, 9]])
    pad.go_hand_by_hand()

    def send_offline():
        pad.page.context.set_offline(True)
        pad.send()
        expect(pad.page.get_by_role("alert")).to_contain_text("von selbst")

    pad.book(*hands_for([15, 0]))
    send_offline()
    pad.button("Rückgängig").click()
    pad.book((1, 2), (0, 3))
    pad.page.context.set_offline(False)
    pad.expect_all_sent()
    expect(pad.page.get_by_role("alert")).to_have_count(0)

    send_offline()
    pad.page.context.set_offline(False)
    pad.expect_result([[15, 9], [15, 9], [15, 2]])


def test_waiting_result_stays_back_once_another_has_been_entered(hall, seats, open_pad, console):
    console.allow(OFFLINE)
    pad, sent = open_pad(seats[SCRIBE]), []
    pad.type_scores([[15, 9], [15, 9]])
    pad.go_hand_by_hand()
    pad.book(*hands_for([15, 0]))
    pad.expect_all_sent()
    pad.page.context.set_offline(True)
    pad.send()
    expect(pad.page.get_by_role("alert")).to_contain_text("von selbst")
    match_id = seats[SCRIBE][2].split("/")[4]
    hall[0].shell(f"""
        from tournament.models import Match
        from tournament.operations.results import enter_result
        enter_result(Match.objects.get(pk={match_id}), {WIN}, by=None)
    """)
    pad.page.on("request", lambda request: sent.append(request.method))

    pad.page.context.set_offline(False)

    pad.expect_result(WIN)
    assert set(sent) == {"GET"}


def test_tap_is_not_lost_when_news_arrives_under_the_finger(seats, open_pad):
    pad = open_pad(seats[SCRIBE])
    pad.go_hand_by_hand()
    waiting = []
    pad.page.route("**/lines/", lambda route: waiting.append(route), times=1)
    with pad.page.expect_request("**/lines/"):
        pad.book((0, 2))
    pad.key(1, 3).hover()
    pad.page.mouse.down()
    waiting[0].continue_()
    pad.expect_all_sent()
    pad.page.mouse.up()
    pad.expect_score(2, 3)


def test_typed_scores_wait_without_a_network_and_outlive_the_tab(seats, open_pad, console):
    console.allow(OFFLINE)
    pad = open_pad(seats[SCRIBE])
    context, address = pad.page.context, pad.page.url

    def enter_offline(game):
        context.set_offline(True)
        for side, points in enumerate(WIN[game - 1]):
            pad.page.locator(f"[name=game{game}_side{side}]").fill(str(points))
        pad.button("eintragen").click()
        expect(pad.page.locator("#unsent")).to_contain_text("warten auf diesem Handy")

    def reopen():
        pad.page.close()
        context.set_offline(False)
        pad.page = context.new_page()
        pad.page.goto(address)

    enter_offline(1)
    context.set_offline(False)
    expect(pad.page.get_by_text("wenn Spiel 2")).to_be_visible()

    pad.page.wait_for_load_state()
    pad.page.locator("[name=game2_side0]").fill("11")
    reopen()
    expect(pad.page.locator("[name=game2_side0]")).to_have_value("11")
    expect(pad.page.locator("#unsent")).to_contain_text("Prüf die Zahlen")

    enter_offline(2)
    enter_offline(3)
    reopen()
    pad.expect_result(WIN)
    pad.page.wait_for_function("() => Object.keys(localStorage).every(k => /^seen:/.test(k))")


def test_waiting_scores_do_not_overwrite_what_was_written_meanwhile(seats, open_pad, console):
    console.allow(OFFLINE)
    pad, other = open_pad(seats[SCRIBE]), open_pad(seats[SCRIBE])
    pad.page.context.set_offline(True)
    pad.page.locator("[name=game1_side0]").fill("15")
    pad.page.locator("[name=game1_side1]").fill("4")
    pad.button("eintragen").click()
    other.type_scores([[9, 15]])

    pad.page.context.set_offline(False)

    expect(pad.page.locator(".errorlist")).to_contain_text("Inzwischen hat jemand anderes")
    expect(pad.page.locator("[name=game1_side1]")).to_have_value("4")
    other.page.reload()
    expect(other.page.locator("[name=game1_side0]")).to_have_value("9")


def test_scribe_who_lost_the_pad_offline_decides_about_the_waiting_lines(seats, open_pad, console):
    console.allow(f"{OFFLINE}|status of 40[39]")
    pad, other = open_pad(seats[SCRIBE]), open_pad(seats[2])
    pad.go_hand_by_hand()
    pad.page.context.set_offline(True)
    pad.book((0, 3))
    other.button("Block übernehmen").click()
    other.go_hand_by_hand()
    other.book((1, 2))
    other.expect_all_sent()

    pad.page.context.set_offline(False)
    expect(pad.page.get_by_role("alert")).to_contain_text(f"Den Block hat jetzt {seats[2][0]}")
    pad.button("Block übernehmen").click()
    expect(pad.page.get_by_role("alert")).to_contain_text("Inzwischen hat jemand anderes")
    pad.expect_score(0, 2)
    pad.button("Dazuschreiben").click()
    pad.expect_all_sent()
    pad.expect_score(3, 2)


def test_two_players_with_no_cap_book_any_stake(hall, open_pad):
    pad = open_pad(hall[1][0][SCRIBE])
    pad.go_hand_by_hand()
    for hand in [(1, 7), (0, 15)]:
        pad.button("Mehr Punkte").click()
        pad.book(hand)
    pad.send()
    pad.expect_result([[15, 7]])


def test_both_ways_hear_that_time_is_called_and_send_a_short_result(hall, open_pad):
    pad, form = (open_pad(seats[SCRIBE]) for seats in hall[1][1:3])
    pad.go_hand_by_hand()
    pad.book(*hands_for([15, 0]), (1, 2), (0, 2))
    form.page.locator("[name=game1_side0]").fill("9")

    hall[0].shell("""
        from tournament.operations.rounds import call_time
        call_time(Round.objects.get(tournament__name="Spät"), by=None)
    """)

    expect(pad.page.get_by_text("Die Zeit ist um!")).to_be_in_viewport()
    expect(pad.page.locator("#time-advice")).to_contain_text("Gleichstand bei 2:2")
    pad.book((0, 3))
    assert_accessible(pad.page)
    pad.button("Spiel 2 mit 5:2 abschließen").click()
    pad.send()
    pad.expect_result([[15, 0], [5, 2]])

    expect(form.page.get_by_text("Die Zeit ist um!")).to_be_in_viewport()
    expect(form.page.locator("[name=game1_side0]")).to_have_value("9")
    form.go_hand_by_hand()
    form.book((0, 4))
    form.button("Spiel 1 mit 4:0 abschließen").click()
    expect(form.button("Ergebnis abschicken")).to_be_in_viewport()
    expect(form.page.locator(".keys")).to_have_count(0)
    form.expect_all_sent()
    form.page.locator("#to-scores").click()
    form.enter_scores([[9, 4]])


def random_setup(chance):
    bracket = Bracket(games=chance.choice([1, 3, 5]), format=chance.choice(["random", "knockout"]))
    players = chance.choice([2, 4])
    return Setup(
        rules=Rules(target=chance.randint(7, 21), max_stake=chance.choice([4, 4, 6, None])),
        players=players,
        first_dealer=chance.choice([None, *range(players)]),
        games=bracket.games,
        games_left=bracket.games_left,
        may_stop_at_time=bracket.may_stop_at_time,
        time_called=chance.random() < 0.5,
    )


def random_line(chance, lines, setup):
    sheet, target = read_sheet(lines, setup), setup.rules.target
    outcome = {"side": chance.randrange(2), "points": chance.choice([2, 2, 3, 3, 4, 4, 7])}
    hand = chance.choice([hand.id for hand in sheet.hands] or ["none"])
    game, seat = chance.randrange(setup.games), chance.randrange(setup.players)
    final = chance.sample([target, chance.randrange(target)], 2)
    running = [chance.randrange(target), chance.randrange(target)]
    weighted = [
        (60, {"type": "hand", "game": sheet.current or 0, **outcome}),
        (12, {"type": "fix", "hand": hand, **outcome}),
        (5, {"type": "strike", "hand": hand}),
        (8, {"type": "close", "game": sheet.current or 0}),
        (5, {"type": "undo", "line": sheet.undoable}),
        (3, {"type": "dealer", "seat": seat}),
        (3, {"type": "score", "game": game, "score": chance.choice([final, final, None])}),
        (1, {"type": "carry", "games": [final] * game, "score": running, "dealer": seat}),
    ]
    weights, choices = zip(*weighted, strict=True)
    return {"id": f"line{len(lines)}"} | chance.choices(choices, weights)[0]


def test_phone_and_server_read_random_lines_into_the_same_sheet(seats, open_pad):
    chance = random.Random(2)
    cases, sheets = [], []
    for _ in range(80):
        setup, lines = random_setup(chance), []
        for _ in range(chance.randrange(60)):
            lines.append(random_line(chance, lines, setup))
        cases.append([lines, tally_table(setup), setup.first_dealer, setup.time_called])
        sheets.append(read_sheet(lines, setup))
    assert len({hand.status for sheet in sheets for hand in sheet.hands}) == 4

    read_on_the_phone = open_pad(seats[SCRIBE]).page.evaluate(
        """async (cases) => {
            const { readSheet } = await import("/static/tournament/pad/watten/sheet.js");
            return JSON.stringify(JSON.parse(cases).map((given) => readSheet(...given)));
        }""",
        json.dumps(cases),
    )
    assert json.loads(read_on_the_phone) == json.loads(json.dumps(list(map(asdict, sheets))))
