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
