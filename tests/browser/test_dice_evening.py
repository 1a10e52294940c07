"""A dice evening from the organizer's side: a round by lot, one table of it live, and a final."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.organizer import Organizer
from tests.browser.room import Room
from tournament.names.shortening import short_name

PLAYERS = [
    *("Anni Gruber", "Benedikt Obermeier-Hintergrainer", "Cilli Huber", "Dammerl Maier"),
    *("Evi Lechner", "Ferdl Moser", "Gretl Wimmer"),
]


def set_up(organizer):
    page = organizer.page
    organizer.press("Turnier anlegen")
    organizer.press("Wortwürfel")
    page.get_by_label("Name", exact=True).fill("Würfelabend")
    page.get_by_label("Wie viele Spieler ungefähr?").fill("7")
    expect(page.locator("#id_preset")).to_contain_text("3 Runden, 2 Tische")
    page.locator("[name=win]").select_option("3")
    assert_accessible(page)
    page.locator("[name=_save]").click()
    page.get_by_label("ein Spieler je Zeile").fill("\n".join(PLAYERS))
    organizer.read_list()
    expect(page.get_by_text("7 Spieler sind bereit")).to_be_visible()

    organizer.open_tab("Modus")
    page.locator("[name=stage1-round_count]").fill("1")
    page.locator("[name=stage2-format]").select_option("knockout")
    page.locator("[name=stage2-take]").fill("2")
    page.locator("[value=stages]").click()
    expect(page.locator(".felt")).to_contain_text("Bei 7 Spielern: 2 Runden")


def enter(organizer, rounds):
    page = organizer.page
    for player, won in rounds.items():
        page.get_by_label(f"Gewonnene Durchgänge von {player}").fill(str(won))
    page.get_by_role("radio", name=max(rounds, key=rounds.get)).check()
    assert_accessible(page)
    page.locator("form .primary.large").click()
    expect(page.get_by_role("status").filter(has_text="Gespeichert")).to_be_visible()


def test_an_organizer_runs_a_dice_evening_from_a_phone(server, phone):
    organizer = Organizer(phone())
    page = organizer.page
    organizer.make_account(server.setup_url)
    set_up(organizer)
    links = organizer.links()
    organizer.open_tab("Sitzplan")
    organizer.press("Runde 1 auslosen")
    page.locator("#live-2").tap()
    expect(page.locator("#live-2")).to_have_attribute("aria-pressed", "true")
    paper, live = ([name for name, _role in organizer.seats_at(table)] for table in (1, 2))
    assert sorted([len(paper), len(live)]) == [3, 4]
    assert_accessible(page)
    organizer.press("Veröffentlichen")

    # Only one player comes to the live table, so bots take the other seats.
    out = page.locator("[id^=out-]")
    live_id = out.last.get_attribute("id").removeprefix("out-")
    player = Room.open(phone(), links[live[0]], live_id)
    player.get_ready()
    expect(
        page.get_by_text(f"Noch nicht bereit: {', '.join(live[1:])}", exact=True)
    ).to_be_visible()
    out.last.tap()
    for missing in live[1:]:
        page.get_by_text("Einen Bot einsetzen").tap()
        organizer.press("Bot spielen lassen")
        expect(page.get_by_role("listitem").filter(has_text=missing).first).to_contain_text("Bot")
    organizer.press("Zurück zur Übersicht")
    expect(page.get_by_role("alert")).to_contain_text("Tisch 2: Ein Bot spielt für")
    player.choose_from_menu("Turnierleitung rufen")
    expect(page.get_by_role("alert")).to_contain_text(f"Tisch 2 ruft die Turnierleitung: {live[0]}")
    assert_accessible(page)
    page.get_by_role("link", name="Tisch 2 ruft").tap()
    organizer.press("Erledigt")
    expect(player.page.locator("#calling")).to_be_hidden()
    organizer.press("Tisch anhalten")
    expect(player.curtain).to_contain_text("Die Turnierleitung hat diesen Tisch")
    page.get_by_text("Kampflos werten", exact=True).tap()
    assert_accessible(page)
    organizer.press(f"Kampflos für {live[0]}")
    expect(player.verdict).to_be_visible()

    # The paper table plays on without one of its players, until time is called.
    page.get_by_role("button", name=f"Fehlt : {paper[-1]}").tap()
    expect(page.get_by_role("button", name="Ist jetzt da")).to_be_visible()
    organizer.press("Zurück zur Übersicht")
    page.locator("#call-time summary").tap()
    page.locator("[name=called]").tap()
    out.tap()
    enter(organizer, {paper[0]: 1, paper[1]: 2})

    organizer.press("Runde 2 auslosen")
    organizer.press("Veröffentlichen")
    out.tap()
    enter(organizer, {paper[1]: 3, live[0]: 2})
    organizer.press("Turnier abschließen")
    page.goto(f"{server.url}/t/wuerfelabend/?stage=2")
    expect(page.locator(".winner")).to_contain_text(short_name(paper[1]))
    expect(page.locator(".fixture .won")).to_contain_text(short_name(paper[1]))
    assert_accessible(page)
