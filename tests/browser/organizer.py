"""The admin, as an organizer uses it in German."""

import io
from itertools import chain

import pypdfium2
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

PASSWORD = "Haferlschuh und Brezn"
TEAMS_BY_TABLE = """tables => tables.map((table) => [
  table.id.replace("table-", ""),
  [...table.querySelectorAll(".team-chip .name")].map((name) => name.textContent),
])"""


def scan(code):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def type_keys(page, text):
    """A space stands for Enter. Nothing waits for the page in between."""
    expect(page.get_by_label("Tisch", exact=True)).to_be_focused()
    page.keyboard.type(text.replace(" ", "\n"))


class Organizer:
    def __init__(self, page):
        self.page = page

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        button.or_(self.page.get_by_role("link", name=name, exact=True)).click()

    def open_tab(self, name):
        self.page.get_by_role("navigation", name="Turnier").get_by_role("link", name=name).click()

    def make_account(self, setup_url):
        self.page.goto(setup_url)
        self.page.locator("[autocomplete=username]").fill("wirt")
        for field in self.page.locator("[type=password]").all():
            field.fill(PASSWORD)
        self.page.locator("main button").click()

    def create(self, name, *, date="2027-03-13", place="Gasthaus zur Post"):
        self.press("Turnier anlegen")
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.get_by_label("Datum").fill(date)
        self.page.get_by_label("Ort (freiwillig)").fill(place)
        self.page.locator("[name=_save]").click()

    def upload(self, path):
        self.page.get_by_label("Excel- oder CSV-Datei").set_input_files(path)
        self.read_list()

    def read_list(self):
        self.press("Liste einlesen")
        self.press("Liste übernehmen")

    def table(self, number):
        return self.page.locator(f"#table-{number}")

    def draw(self):
        """The teams on the seating board, by table."""
        expect(self.page.locator(".board")).to_be_visible()
        tables = self.page.locator(".board > [id^=table-]").evaluate_all(TEAMS_BY_TABLE)
        return {int(table): teams for table, teams in tables}

    def bye(self):
        return self.page.locator(".bye .team-chip .name").inner_text()

    def seats_at(self, number):
        """For each seat: its player, and "gibt", "schreibt" or nothing."""
        return [
            (chair.locator(".name").inner_text(), "".join(chair.locator(".role").all_inner_texts()))
            for chair in self.table(number).locator(".chair").all()
        ]

    def links(self):
        """Each player's private link, by name."""
        self.open_tab("Drucken")
        self.press("QR-Codes am Bildschirm")
        expect(self.page.locator(".link-card").first).to_be_visible()
        cards = self.page.locator(".link-card h3 a")
        read = "links => links.map(a => [a.textContent, a.href])"
        found = dict(cards.evaluate_all(read))
        for other in self.page.get_by_role("navigation", name="Seiten").locator("a").all()[1:]:
            with self.page.expect_navigation():
                other.click()
            found.update(cards.evaluate_all(read))
        return found

    def printed(self, name):
        """The PDF behind this button of the Print tab."""
        self.open_tab("Drucken")
        address = self.page.get_by_role("link", name=name).evaluate("link => link.href")
        return pypdfium2.PdfDocument(self.page.request.get(address).body())

    def type_result(self, games):
        """On a table's page, by keyboard alone."""
        heading = self.page.locator("form h2").first.inner_text()
        expect(self.page.locator(".scores input").first).to_be_focused()
        for points in chain(*games):
            self.page.keyboard.type(str(points))
            self.page.keyboard.press("Tab")
        self.page.keyboard.press("Enter")
        saved = f"Gespeichert für {heading.split(', ')[-1]}:"
        expect(self.page.get_by_role("status").filter(has_text=saved)).to_be_visible()
        self.page.wait_for_load_state()
