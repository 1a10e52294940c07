"""What the settings promise of every page."""

import pytest
from django.db import connection
from django.utils import translation

from checks.translations import HEADER
from hatch_build import compile_translations
from hauptschlag import settings as production
from hauptschlag import views
from hauptschlag.owner import setup_path


@pytest.fixture
def german_by_default(settings):
    settings.LANGUAGE_CODE = production.LANGUAGE_CODE


@pytest.mark.parametrize(
    ("accepted", "heading"),
    [
        ("", "Leg dein Konto an"),
        ("fr", "Leg dein Konto an"),
        ("de-AT", "Leg dein Konto an"),
        ("en-GB,de;q=0.5", "Create your account"),
    ],
)
def test_browser_picks_the_language_and_german_if_in_doubt(
    db, client, german_by_default, accepted, heading
):
    assert heading in client.get(setup_path(), headers={"Accept-Language": accepted}).text


def test_switch_overrides_the_browser(db, client, german_by_default):
    client.post("/i18n/setlang/", {"language": "en"})
    page = client.get(setup_path(), headers={"Accept-Language": "de"})
    assert "Create your account" in page.text


@pytest.fixture
def german_for_scripts(settings, tmp_path):
    source = tmp_path / "de" / "LC_MESSAGES" / "djangojs.po"
    source.parent.mkdir(parents=True)
    source.write_bytes(HEADER + b'msgid "Cheers"\nmsgstr "Prost"\n')
    compile_translations(tmp_path)
    settings.LOCALE_PATHS = [tmp_path]
    views._catalog_script.cache_clear()
    yield
    views._catalog_script.cache_clear()


def test_scripts_get_their_own_language_and_english_never_falls_back(
    client, german_by_default, german_for_scripts
):
    english, german = (
        client.get("/i18n/catalog.js", headers={"Accept-Language": language})
        for language in ("en", "de")
    )
    assert "Prost" not in english.text
    assert "Prost" in german.text
    headers = {"Accept-Language": "de", "If-None-Match": german["ETag"]}
    assert client.get("/i18n/catalog.js", headers=headers).status_code == 304


def test_tests_run_in_english():
    assert translation.gettext("Create account") == "Create account"


@pytest.mark.parametrize("host", ["192.168.178.20:8000", "sepps-laptop.local"])
def test_any_name_of_the_laptop_works_and_may_open_its_own_sockets(db, client, host):
    answer = client.get("/health", headers={"Host": host})
    policy = dict(part.split(" ", 1) for part in answer["Content-Security-Policy"].split("; "))
    assert answer.status_code == 200
    assert policy["default-src"] == "'self'"
    assert set(policy["connect-src"].split()) == {"'self'", f"ws://{host}", f"wss://{host}"}


def test_host_header_cannot_add_to_the_policy(db, client):
    answer = client.get("/health", headers={"Host": "a; script-src *"})
    assert answer.status_code == 400
    assert "script-src" not in answer["Content-Security-Policy"]


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("http://watten.test/", "False False []"),
        ("https://w.test/", "True True ['https://w.test']"),
    ],
)
def test_cookies_are_secure_only_under_https(new_site, url, expected):
    new_site.env["HAUPTSCHLAG_PUBLIC_URL"] = url
    code = """
        from django.conf import settings as s
        print(s.SESSION_COOKIE_SECURE, s.CSRF_COOKIE_SECURE, s.CSRF_TRUSTED_ORIGINS)
    """
    assert new_site.shell(code) == expected


@pytest.mark.only_on("sqlite")
def test_sqlite_is_set_up_for_races_and_power_cuts(db):
    expected = {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1, "busy_timeout": 20_000}
    with connection.cursor() as cursor:
        found = {name: cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in expected}
    assert found == expected
    assert connection.transaction_mode == "IMMEDIATE"
