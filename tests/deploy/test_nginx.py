"""The site behind the shipped nginx example, with TLS."""

import re
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from django.templatetags.static import static
from websockets.sync.client import connect

from tests.deploy.nginx import HOST, running
from tests.hauptschlag.test_logs import secret_paths
from tests.play.players import Player, play, seated
from tests.play.served import a_live_match, what_is_stored
from tests.server import Server

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.server]

ORIGIN = f"https://{HOST}"
PASSWORD = "Brezn mit Obatzda"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("site"))) as site:
        site.env |= {"HAUPTSCHLAG_PUBLIC_URL": ORIGIN, "HAUPTSCHLAG_LOG_LEVEL": "debug"}
        yield site.start()


@pytest.fixture(scope="module")
def nginx(site, tmp_path_factory):
    with running(tmp_path_factory.mktemp("nginx"), site.port) as nginx:
        yield nginx


class Browser:
    """It insists that every cookie is for HTTPS alone."""

    def __init__(self, nginx):
        self._nginx, self.cookies = nginx, SimpleCookie()

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())

    def get(self, path):
        return self._ask("GET", path)

    def submit(self, path, page=None, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(page or path).text)
        form = {"Content-Type": "application/x-www-form-urlencoded", "Origin": ORIGIN}
        body = urlencode(fields | {"csrfmiddlewaretoken": token[1]})
        return self._ask("POST", path, body, **form)

    def _ask(self, method, path, body=None, **headers):
        answer = self._nginx.ask(method, path, body, Cookie=self.cookie_header, **headers)
        for line in answer.headers.get_all("Set-Cookie", []):
            assert "; Secure" in line or "Max-Age=0" in line
            self.cookies.load(line)
        return answer


def directly(site, path, **headers):
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def test_django_finds_nothing_to_warn_of(site):
    report = site.run("check", "--deploy", "--fail-level", "WARNING").stdout
    assert "no issues (0 silenced)" in report


def test_the_owner_makes_an_account_and_logs_in(site, nginx):
    setup = re.search(rf"{ORIGIN}(/setup/\S+)", site.output)[1]
    made = Browser(nginx).submit(setup, username="resi", password1=PASSWORD, password2=PASSWORD)
    assert made.status == 302

    browser = Browser(nginx)
    browser.submit("/i18n/setlang/", "/", language="en")
    assert browser.submit("/admin/login/", username="resi", password=PASSWORD).status == 302
    desk = browser.get("/admin/password_change/")
    assert desk.status == 200
    assert desk.headers["Strict-Transport-Security"].startswith("max-age=31536000;")
    assert f"wss://{HOST}" in desk.headers["Content-Security-Policy"]
    assert {"sessionid", "csrftoken", "django_language"} <= browser.cookies.keys()


def test_a_live_match_is_played_to_its_end_and_no_log_holds_a_link(site, nginx):
    paths = a_live_match(site, games=1, rules={"target": 7})
    secrets = [path.split("/")[2] for path in paths]
    browser = Browser(nginx)
    home = browser.get(f"/go/{secrets[0]}/").headers["Location"]
    own_socket = f"{home}matches/{paths[0].split('/')[3]}/socket"

    with ExitStack() as opened:

        def sit(path, **options):
            socket = connect(f"wss://{HOST}{path}", sock=nginx.line(), ssl=nginx.tls, **options)
            return Player(opened.enter_context(socket))

        phone = sit(own_socket, origin=ORIGIN, additional_headers={"Cookie": browser.cookie_header})
        players = seated([phone, *map(sit, paths[1:])])
        play(players)

    games, _records = what_is_stored(site)
    assert [max(game) for game in games] == [7]
    for log in (nginx.logs, site.log):
        assert "/go/***" in log
        assert "/ws/***" in log
        assert [secret for secret in secrets if secret in log] == []


def test_plain_http_leads_to_https_and_only_a_monitor_gets_past_that(site, nginx):
    for answer in (nginx.ask("GET", "/t/a/?b", secure=False), directly(site, "/t/a/?b")):
        assert (answer.status, answer.headers["Location"]) == (301, f"{ORIGIN}/t/a/?b")
    assert directly(site, "/health").status == 200
    assert directly(site, "/health", Host="10.0.0.7:8000").status == 200
    assert nginx.ask("GET", "/health", **{"X-Forwarded-Proto": "http"}).text == "ok\n"


def test_another_host_name_is_refused_in_one_line_of_the_log(site, nginx):
    assert nginx.ask("GET", "/", Host="other.example.org").status == 400
    assert "'other.example.org'. The site answers at HAUPTSCHLAG_PUBLIC_URL.\n" in site.log


def test_too_large_a_body_gets_the_sites_own_explanation(nginx):
    answer = nginx.ask("POST", "/i18n/setlang/", b"x" * 3_000_000)
    assert (answer.status, "höchstens 2,5\xa0MB" in answer.text) == (413, True)


def test_static_files_are_compressed_and_pages_are_not(nginx):
    encodings = [
        nginx.ask("GET", path, **{"Accept-Encoding": "gzip"}).headers["Content-Encoding"]
        for path in (static("tournament/fresh.js"), "/")
    ]
    assert encodings == ["gzip", None]


def test_nginx_logs_no_secret_while_the_site_is_down(site, nginx):
    paths = secret_paths("s3cret")
    site.stop()
    try:
        for path in paths:
            assert nginx.ask("GET", path, secure=False).status == 301
            assert nginx.ask("GET", path).status == 502
            assert nginx.ask("GET", f"/?next={path}", Referer=ORIGIN + path).status == 502
        assert nginx.logs.count("*** 502") == len(paths)
        assert "s3cret" not in nginx.logs
    finally:
        site.start()
    assert nginx.ask("GET", "/health").status == 200
