"""Each page in `who_may.txt`, in German, as the least trusted of those who may see it.

With TEST_SCREENSHOTS=FOLDER it leaves a picture of each, at both sizes and in both schemes.
"""

import os
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection

from tests.browser.accessibility import RULES_BY_SCHEME, faults
from tests.browser.conftest import DESKTOP, PHONE
from tests.play.conftest import hands, new_process, site  # noqa: F401 (fixtures)
from tests.rights.conftest import world  # noqa: F401 (fixture)
from tests.rights.table import rows
from tests.rights.walk import Walk


@pytest.fixture
def pages(playwright, world, new_site):  # noqa: F811
    """The real server takes the walk's world over."""
    pages = list(Walk(world).pages(rows()))
    world.site.stop()
    new_site.env |= {
        "DATABASE_URL": f"sqlite:///{connection.settings_dict['NAME']}",
        "HAUPTSCHLAG_SECRET_KEY": settings.SECRET_KEY,
    }
    new_site.start()
    return pages


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_axe_finds_nothing_on_any_page_and_none_scrolls_sideways(
    pages, new_site, open_page, console, device
):
    console.allow("status of 4")  # The refusals are pages too.
    tab, found = open_page(**PHONE if device == "phone" else DESKTOP), []

    for page in pages:
        tab.goto("about:blank")
        tab.context.clear_cookies()
        for name, value in page.cookies.items():
            tab.context.add_cookies([{"name": name, "value": value, "url": new_site.url}])
        answer = tab.goto(new_site.url + page.path, wait_until="networkidle")
        assert answer.status == page.status, page
        found += [f"{page.name} {fault}" for fault in faults(tab)]
        photograph(tab, f"{page.name}-{device}")

    assert not found, "\n".join(found)
    shown = {page.name for page in pages if page.status == 200}
    assert shown >= {"public:front", "play:table", "play:friendly", "admin:desk", "backups"}
    assert "/api/v1/docs" in shown


def photograph(page, name):
    if folder := os.environ.get("TEST_SCREENSHOTS"):
        for scheme in RULES_BY_SCHEME:
            page.emulate_media(color_scheme=scheme)
            file = re.sub(r"\W+", "-", f"{name}-{scheme}").strip("-")
            page.screenshot(path=Path(folder, f"{file}.png"), full_page=True)
