import gzip
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from hauptschlag.server import static_files

SCRIPT = "tournament/fresh.js"
GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.fixture
def get(async_client, settings):
    """The tests' settings leave this middleware out."""
    settings.MIDDLEWARE = ["hauptschlag.server.static_files.StaticFilesMiddleware"]
    return async_to_sync(async_client.get)


def test_script_comes_compressed_and_may_be_kept_for_good(get):
    response = get(static(SCRIPT), headers=GZIP)

    assert gzip.decompress(response.content) == Path(finders.find(SCRIPT)).read_bytes()
    assert response["Content-Encoding"] == "gzip"
    assert response["Content-Type"].startswith("text/javascript")
    assert "immutable" in response["Cache-Control"]


def test_browser_that_cannot_unpack_gets_the_plain_file(get):
    response = get(static(SCRIPT))

    assert "Content-Encoding" not in response
    assert int(response["Content-Length"]) == Path(finders.find(SCRIPT)).stat().st_size


def test_page_from_before_an_upgrade_gets_a_file_that_it_must_not_keep(get):
    response = get(f"/static/v-0123456789/{SCRIPT}", headers=GZIP)

    assert (response.status_code, response["Cache-Control"]) == (200, "no-cache")


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["tournament/none.js", "../settings.py"])
def test_stamp_opens_nothing_but_the_static_files(get, name):
    assert get(static("") + name, headers=GZIP).status_code == 404


def test_stamp_changes_with_a_files_content(tmp_path, monkeypatch):
    file = tmp_path / "a.js"
    monkeypatch.setattr(static_files, "_files", lambda: {"a.js": file})
    stamps = set()
    for content in ("one", "two"):
        file.write_text(content)
        stamps.add(static_files.stamp.__wrapped__())

    assert len(stamps) == 2
