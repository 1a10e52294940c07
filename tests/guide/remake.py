"""Takes the guide's pictures anew: `python -m tests.guide.remake`.

It runs an evening of invented teams on a site of its own, in Chromium, as the guide describes it.
Names, draws and scores follow the seed. Link codes, times and the cards dealt do not.
"""

import io
import os
import shutil
import tempfile
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from hauptschlag.demo.names import invent_teams
from hauptschlag.guide.reading import FOLDER, PICTURE_SIZES
from tests.browser import lan
from tests.browser.conftest import CHROMIUM_NAMES, GERMAN, PHONE
from tests.browser.live_table import LiveTable
from tests.browser.organizer import Organizer, type_keys
from tests.browser.pad import Pad
from tests.server import Server

PICTURES = FOLDER.parent / "static" / "guide"
SEED, TEAMS = 2651, 12
SCALES = {"laptop": 1.25, "phone": 2}
# Only the browser knows the name under which it sees the site.
FETCH = "async (path) => [...new Uint8Array(await (await fetch(path)).arrayBuffer())]"
# The desk's own draw and cut would not follow the seed.
DRAW = f"""
    from tournament.operations import roles, rounds, seating

    round_ = rounds.draw_round(Tournament.objects.get(), 1, seed={SEED}, by=None)
    roles.pick_all_roles(round_, dealer=3, scribe=0, by=None)
    seating.set_live(round_.matches.get(table=1), True, by=None)
"""


def save(image, name):
    assert image.size == PICTURE_SIZES[name.partition("-")[0]]
    image.convert("RGB").save(PICTURES / f"{name}.webp", quality=70, method=6)


def shoot(page, name):
    page.wait_for_load_state()
    page.mouse.move(0, 0)
    save(Image.open(io.BytesIO(page.screenshot(animations="disabled"))), name)


class Evening:
    def __init__(self, site, browser):
        self.site, self.browser = site, browser
        self.organizer = Organizer(self.device("laptop"))
        self.desk = self.organizer.page
        self.seats, self.links = {}, {}

    def device(self, kind):
        (width, height), scale = PICTURE_SIZES[kind], SCALES[kind]
        screen = {"viewport": {"width": int(width / scale), "height": int(height / scale)}}
        options = GERMAN | (PHONE if kind == "phone" else {}) | screen
        return self.browser.new_page(**options, device_scale_factor=scale, reduced_motion="reduce")

    def phone_at(self, table, seat):
        page = self.device("phone")
        page.goto(self.links[self.seats[table][seat][0]])
        return page

    def prepare(self):
        organizer = self.organizer
        organizer.make_account(lan.on_the_lan(self.site.setup_url))
        organizer.create("März-Watten (erfundene Namen)", place="Zum erfundenen Ochsen")
        rows = [";".join([team.name, *team.players]) for team in invent_teams(TEAMS, Random(SEED))]
        teams = self.site.folder / "teams.csv"
        teams.write_text("\n".join(["Team;Spieler 1;Spieler 2", *rows]), "utf-8")
        self.desk.get_by_label("Excel- oder CSV-Datei").set_input_files(teams)
        organizer.press("Liste einlesen")
        shoot(self.desk, "laptop-list")
        organizer.press("Liste übernehmen")
        self.links = organizer.links()

    def door(self):
        self.organizer.open_tab("Einlass")
        for tick, row in [("Ist da", 0), ("Bezahlt", 0), ("Ist da", 1)]:
            button = self.desk.locator(".guest").nth(row).get_by_role("button", name=tick)
            button.click()
            expect(button).to_have_attribute("aria-pressed", "true")
        self.organizer.open_tab("Einlass")
        shoot(self.desk, "laptop-door")

    def draw(self):
        self.site.shell(DRAW)
        self.organizer.open_tab("Sitzplan")
        shoot(self.desk, "laptop-board")
        self.seats = {table: self.organizer.seats_at(table) for table in self.organizer.draw()}
        self.organizer.press("Veröffentlichen")

    def cards(self):
        width, height = PICTURE_SIZES["laptop"]
        self.organizer.open_tab("Drucken")
        path = self.desk.get_by_role("link", name="Teamkarten").get_attribute("href")
        page = pypdfium2.PdfDocument(bytes(self.desk.evaluate(FETCH, path)))[0]
        sheet = page.render(scale=width / page.get_width()).to_pil()
        save(sheet.crop((0, 0, width, height)), "laptop-cards")

    def pad(self):
        scribe = self.phone_at(2, 0)
        shoot(scribe, "phone-table")
        scribe.get_by_role("link", name="Punkte aufschreiben").tap()
        for side, points in enumerate(["15", "9"]):
            scribe.locator(f"[name=game1_side{side}]").fill(points)
        shoot(scribe, "phone-scores")
        Pad(scribe).enter_scores([[15, 9], [11, 15], [15, 6]])

        pad = Pad(self.phone_at(3, 0))
        pad.page.get_by_role("link", name="Punkte aufschreiben").tap()
        pad.go_hand_by_hand()
        pad.book((0, 2), (1, 3), (0, 2), (0, 4), (1, 2))
        pad.expect_all_sent()
        pad.page.evaluate("scrollTo(0, 0)")
        shoot(pad.page, "phone-hands")

    def live_table(self):
        tables = [LiveTable(self.phone_at(1, seat)) for seat in range(4)]
        for table in tables:
            table.page.get_by_role("link", name="Live spielen").tap()
            table.get_ready()
        step = tables[0].catch_up()
        while True:
            due = tables[step["due"][0]]
            step = due.catch_up(step["seq"])
            if step["card"] and due.trick.count() == 2:
                return shoot(due.page, "phone-live")
            step = due.take_turn(step)

    def results(self):
        self.organizer.open_tab("Übersicht")
        self.organizer.press("Nach Tischnummer eintippen")
        type_keys(self.desk, "4 15 8 11 15 15 0 ")
        expect(self.desk.get_by_text("Gespeichert für Tisch 4")).to_be_visible()
        type_keys(self.desk, "5 7 15 ")
        shoot(self.desk, "laptop-slips")
        self.organizer.open_tab("Übersicht")
        shoot(self.desk, "laptop-desk")

    def dispute(self):
        opponent = self.phone_at(2, 1)
        opponent.get_by_role("link", name="Stimmt nicht").tap()
        opponent.get_by_role("textbox").fill("Spiel 3 ist verkehrt herum.")
        opponent.get_by_role("button", name="Der Turnierleitung melden").tap()
        self.organizer.press("Tisch 2 klären")
        shoot(self.desk, "laptop-dispute")


def main():
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("TEST_CHROMIUM") or on_path,
            args=[lan.CHROMIUM_ARGUMENT],
        )
        site = Server(Path(folder)).start()
        try:
            evening = Evening(site, browser)
            evening.prepare()
            evening.door()
            evening.draw()
            evening.cards()
            evening.pad()
            evening.live_table()
            evening.results()
            evening.dispute()
        finally:
            browser.close()
            site.close()
    sizes = [path.stat().st_size for path in PICTURES.glob("*.webp")]
    print(f"{len(sizes)} pictures of {sum(sizes) // 1000} KB in all are in {PICTURES}.")


if __name__ == "__main__":
    main()
