"""Chromium, as a German phone or laptop on which no page may log an error."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import lan

GERMAN = {"locale": "de-DE", "timezone_id": "Europe/Berlin"}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
REPORT_CSP_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`));
"""

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running in the main thread, beside which Django refuses to query
# and no other loop can start. So these fixtures end with this package, not with the session.


@pytest.fixture(scope="package")
def playwright():
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright


@pytest.fixture(scope="package")
def browser_type(playwright):
    return playwright.chromium


@pytest.fixture(scope="package")
def browser_context_args():
    return GERMAN


@pytest.fixture(scope="package")
def browser(browser_type, browser_type_launch_args):
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    path = os.environ.get("TEST_CHROMIUM") or on_path or browser_type.executable_path
    if not Path(path).exists():
        pytest.skip(
            "No Chromium: install it, name it in TEST_CHROMIUM,"
            " or run `python -m playwright install chromium` in the environment."
        )
    options = {"executable_path": path, "args": [lan.CHROMIUM_ARGUMENT]}
    browser = browser_type.launch(**options | browser_type_launch_args)
    yield browser
    browser.close()


class Console:
    """The errors that the test's pages have logged, and what they asked of another host."""

    def __init__(self):
        self.errors = []
        self.own_hosts = {"127.0.0.1", "localhost", lan.LAPTOP}
        self.foreign = []
        self._allowed = []

    def allow(self, pattern):
        """Accept errors that the test causes on purpose, such as a refusal or a lost server."""
        self._allowed.append(pattern)

    def watch(self, context):
        context.add_init_script(REPORT_CSP_VIOLATIONS)
        context.on("console", self._note)
        context.on("weberror", lambda event: self.errors.append(f"Uncaught: {event.error}"))
        context.on("request", self._note_host)
        context.on("page", lambda page: page.on("websocket", self._note_host))

    def unexpected(self):
        return [
            error
            for error in self.errors
            if not any(re.search(pattern, error) for pattern in self._allowed)
        ]

    def _note_host(self, request):
        if urlsplit(request.url).hostname not in {None, *self.own_hosts}:
            self.foreign.append(request.url)

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url')})")


@pytest.fixture
def console():
    console = Console()
    yield console
    if console.foreign:
        pytest.fail("A page asked another host for:\n" + "\n".join(console.foreign), pytrace=False)
    if errors := console.unexpected():
        pytest.fail("The browser logged errors:\n" + "\n".join(errors), pytrace=False)


@pytest.fixture
def _site_outlives_pages(request):
    """Pages that lost their server first would log errors while the test is torn down."""
    if "new_site" in request.fixturenames:
        request.getfixturevalue("new_site")


@pytest.fixture
def open_page(_site_outlives_pages, console, new_context):
    """Open a page in a context of its own; options are those of Playwright's `new_context`."""

    def open_page(url=None, **options):
        context = new_context(**options)
        console.watch(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    return open_page


@pytest.fixture
def phone(open_page):
    return lambda url=None, **options: open_page(url, **PHONE | options)


@pytest.fixture
def desktop(open_page):
    return lambda url=None, **options: open_page(url, **DESKTOP | options)
