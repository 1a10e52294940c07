"""Nothing is fetched from elsewhere. The browser's tests hold every page that they open to it."""

import re
import socket
from pathlib import Path

import pytest

from benchmarks.hall.tour import tour
from tests.privacy.reading import text_of

ROOT = Path(__file__).parents[2]
SHIPPED = {".html", ".css", ".js", ".svg", ".typ"}
# An XML namespace is a name, and typst would download a package.
ELSEWHERE = re.compile(r"(?:https?|wss?)://(?!www\.w3\.org/)[\w-]+\.\w|[\"'(]//\w|@preview/")


def test_no_template_style_script_or_layout_names_another_host():
    folders = [ROOT / name for name in ("templates", "tournament", "play", "hauptschlag")]
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix in SHIPPED]
    assert len(files) > 300
    assert [path for path in files if ELSEWHERE.search(path.read_text("utf-8"))] == []


def test_no_page_makes_the_server_call_out_and_each_links_imprint_and_privacy(db, monkeypatch):
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, lambda *_: pytest.fail("A socket was opened."))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("A name was looked up."))
    pages = {}
    for stop in tour(12):
        response = stop.client.get(stop.path)
        if response.status_code == 200 and "text/html" in response["Content-Type"]:
            pages[stop.name] = text_of(response)
    whole = {name: text for name, text in pages.items() if "</html>" in text}

    assert {"play:table", "public:hall", "player:pad", "admin:desk"} <= whole.keys()
    for link in ('href="/imprint/"', 'href="/privacy/"'):
        assert [name for name, text in whole.items() if link not in text] == []


def test_the_apis_page_names_no_other_host(client, db):
    page = text_of(client.get("/api/v1/docs")).replace("http://testserver", "")
    assert "Enter Result" in page
    assert not ELSEWHERE.search(page)
