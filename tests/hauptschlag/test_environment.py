import re
from functools import partial
from pathlib import Path

import pytest
from django.core.management import CommandError

from hauptschlag import environment


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        ("http://192.168.1.20:8000/", "http://192.168.1.20:8000"),
        (" HTTPS://Watten.Example.org:443 ", "https://watten.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_public_url_is_written_as_a_browser_would(monkeypatch, given, origin):
    monkeypatch.setenv("HAUPTSCHLAG_PUBLIC_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "ftp://a",
        "https://",
        "http://a/b",
        "http://a:0",
        "http://a:99999",
        "http://[",
    ],
)
def test_malformed_public_url_is_refused(monkeypatch, url):
    monkeypatch.setenv("HAUPTSCHLAG_PUBLIC_URL", url)
    with pytest.raises(CommandError, match="HAUPTSCHLAG_PUBLIC_URL"):
        environment.public_url()


@pytest.mark.parametrize(
    "url",
    [
        "Brezn",
        "mysql://club:Brezn@db/watten",
        "postgres://club:Brezn@db",
        "postgres://club:Brezn@db:port/watten",
        "postgres://club:Brezn#1@db/watten",
        "postgres://club:12/Brezn@db/watten",
        "postgres://club:Brezn@[db/watten",
        "sqlite://:memory:",
    ],
)
def test_malformed_database_url_is_refused_without_being_repeated(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(CommandError, match="DATABASE_URL") as refusal:
        environment.database(Path())
    assert "Brezn" not in str(refusal.value)


def test_postgresql_is_pooled_and_keeps_the_options_of_its_url(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://club:a%2Fb@db/watten?sslmode=require")
    config = environment.database(Path())
    assert (config["PASSWORD"], config["CONN_MAX_AGE"]) == ("a/b", 0)
    assert config["OPTIONS"]["sslmode"] == "require"
    assert config["OPTIONS"]["pool"]


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("", {}),
        ("smtp://127.0.0.1:2525", {"host": "127.0.0.1", "port": 2525}),
        (
            "smtps://mail.test/?from=a+b@c.test",
            {"port": 465, "is_tls": True, "sender": "a+b@c.test"},
        ),
        ("smtp+tls://mail.test", {"port": 587, "starts_tls": True}),
        (
            "smtp://club%40c.test:p%2Fw@mail.test:587",
            {"password": "p/w", "starts_tls": True, "sender": "club@c.test"},
        ),
    ],
)
def test_email_url_names_server_encryption_and_sender(monkeypatch, url, server):
    monkeypatch.setenv("EMAIL_URL", url)
    read = environment.mail_server()
    assert {name: getattr(read, name) for name in server} == server
    assert bool(read.host) == bool(url)


@pytest.mark.parametrize(
    "url",
    [
        "mail.test",
        "imap://mail.test:143",
        "smtp://",
        "smtp://mail.test:0",
        "smtp://me:hush/hush@mail.test",
        "smtp://me:12#hush@mail.test",
        "smtp://mail.test?from=nobody",
        "smtp://mail.test?tsl=1",
    ],
)
def test_malformed_email_url_is_refused_without_being_repeated(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    with pytest.raises(CommandError, match="EMAIL_URL") as refusal:
        environment.mail_server()
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HAUPTSCHLAG_DATADIR", "HAUPTSCHLAG_DATA_DIR"),
        ("HAUPTSCHLAG_SECRET", "HAUPTSCHLAG_SECRET_KEY"),
        ("HAUPTSCHLAG_TRUSTED_PROXY", "HAUPTSCHLAG_TRUSTED_PROXIES"),
        ("HAUPTSCHLAG_DATABASE_URL", "DATABASE_URL"),
    ],
)
def test_mistyped_variable_is_refused_with_the_one_that_was_meant(monkeypatch, typed, meant):
    monkeypatch.setenv(typed, "Brezn")
    with pytest.raises(CommandError, match=f"{typed}; did you mean {meant}"):
        environment.refuse_mistyped_variables()


def test_variables_that_kubernetes_sets_do_not_stop_the_site(monkeypatch):
    names = ["HAUPTSCHLAG_PORT", "HAUPTSCHLAG_PORT_80_TCP", "HAUPTSCHLAG_SERVICE_HOST"]
    for name in names:
        monkeypatch.setenv(name, "8000")
    environment.refuse_mistyped_variables()
    assert environment.unknown_variables() == names


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("HAUPTSCHLAG_DEBUG", "true", environment.debug),
        ("HAUPTSCHLAG_LOG_LEVEL", "loud", environment.log_level),
        *(
            ("HAUPTSCHLAG_TRUSTED_PROXIES", value, partial(environment.trusted_proxies, https=True))
            for value in ("nginx", "*", "10.0.0.1/8", "0.0.0.0/0")
        ),
    ],
)
def test_value_that_means_nothing_is_refused(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(CommandError, match=name):
        read()


def test_manual_and_examples_name_exactly_the_variables_that_there_are():
    def named_in(*files):
        text = "".join(file.read_text("utf-8") for file in files)
        return set(re.findall(r"\b(?:HAUPTSCHLAG_[A-Z_]+|[A-Z]+_URL)\b", text))

    root = Path(__file__).parents[2]
    assert named_in(root / "docs" / "commands.md") == set(environment.VARIABLES)
    assert named_in(*root.glob("deploy/[!.]*")) <= set(environment.VARIABLES)
