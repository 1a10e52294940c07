import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

from benchmarks.hall.tour import tour
from checks.translations import ROOT
from hauptschlag.guide.pages import PAGES
from hauptschlag.guide.reading import read


def text_at(client, path, **options):
    response = client.get(path, **options)
    assert response.status_code == 200, path
    return response.content.decode()


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", PAGES)
def test_anyone_reads_it_in_their_language_with_no_database(client, name, language):
    html = text_at(client, reverse(f"guide:{name}"), headers={"accept-language": language})
    text = read(name, language)
    assert f"<h1>{text.title}</h1>" in unescape(html)
    for chapter in text.chapters:
        assert f'href="#{chapter.anchor}"' in html
        assert f'id="{chapter.anchor}"' in html
    assert not re.search(r'\.md["#]|"\.\./|\*\*|&lt;', html)


@pytest.mark.parametrize(
    ("back", "offered"),
    [
        ("/p/7/", "/p/7/"),
        ("//elsewhere.invalid/", "/"),
        ("/\\elsewhere.invalid/", "/"),
        ("https://elsewhere.invalid/", "/"),
        ("javascript:print()", "/"),
    ],
)
def test_the_way_back_never_leaves_the_site(client, back, offered):
    html = text_at(client, "/guide/", data={"back": back}, headers={"accept-language": "en"})
    assert set(re.findall(r'href="([^"]*)">Back<', html)) == {offered}


def test_every_chapter_that_a_template_names_exists():
    named = {
        pair
        for path in ROOT.glob("templates/**/*.html")
        for pair in re.findall(r'page="guide:(\w+)" chapter="([\w-]+)"', path.read_text("utf-8"))
    }
    chapters = {(name, each.anchor) for name in PAGES for each in read(name, "de").chapters}
    assert named
    assert named <= chapters


def test_each_reader_finds_their_chapter_from_where_they_work_and_gets_back(db):
    expected = {
        "admin:tournament_tournament_changelist": "/guide/#",
        "admin:desk": "/guide/#results",
        "admin:door": "/guide/#door",
        "player:home": "/guide/players/#",
        "player:pad": "/guide/scribes/#",
    }
    for stop in tour(12):
        if stop.name in expected:
            link = urlsplit(re.search(r'href="(/guide/.*?)"', text_at(stop.client, stop.path))[1])
            assert f"{link.path}#{link.fragment}" == expected.pop(stop.name)
            assert parse_qs(link.query) == {"back": [stop.path]}
        if not expected:
            break
    assert expected == {}
