import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

LOADED = "images => Promise.all(images.map((image) => (image.loading = 'eager', image.decode())))"


def test_the_guide_reads_on_a_phone_and_its_checklist_prints_on_one_page(server, phone):
    page = phone(f"{server.url}/guide/")
    page.get_by_role("navigation", name="Auf dieser Seite").get_by_text("Hilfe bei Pannen").tap()
    heading = page.get_by_role("heading", name="Hilfe bei Pannen")
    expect(heading).to_be_in_viewport()
    page.locator("main img").evaluate_all(LOADED)
    expect(heading).to_be_in_viewport()
    page.get_by_role("link", name="Der Laptop ist kaputt").tap()
    expect(page.get_by_role("heading", name="Der Laptop ist kaputt")).to_be_in_viewport()
    assert_accessible(page)

    for tab in ("Spieler", "Schriftführer", "Checkliste"):
        page.get_by_role("navigation", name="Anleitung").get_by_role("link", name=tab).tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text(tab)
        assert_accessible(page)

    expect(page.get_by_role("button", name="Ausdrucken")).to_be_visible()
    assert "Laptop kaputt" in printed_on_one_page(page)
    with page.expect_navigation():
        page.get_by_role("button", name="English").tap()
    assert "A dead laptop" in printed_on_one_page(page)


def printed_on_one_page(page):
    (sheet,) = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    assert sheet.get_size() == pytest.approx((595, 842), abs=1)
    return sheet.get_textpage().get_text_range()
