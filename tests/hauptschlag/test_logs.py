import logging
import re

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns

from hauptschlag import logs, urls
from play.sockets.routing import websocket_urlpatterns

SECRET_PART = re.compile(r"<str:(?:secret|ticket|code|token|key)>")


def secret_paths(secret):
    """An address for each route that has a secret in it."""
    views = extract_views_from_urlpatterns(urls.urlpatterns + websocket_urlpatterns)
    routes = [SECRET_PART.sub(secret, view[1]) for view in views if SECRET_PART.search(view[1])]
    assert len(routes) >= 5
    return ["/" + re.sub(r"<[\w:]+>", "7", route) for route in routes]


def a_record(message, level=logging.WARNING, error=None):
    caught = error and (type(error), error, None)
    return logging.LogRecord("test", level, "", 0, "at %s", (message,), caught)


def test_every_secret_is_masked_in_a_message_and_in_its_exception():
    others = ["/go/{}", "/?next=%2Fsetup%2F{}%2F", "redis://:{}@host", "Bearer {}"]
    for text in [*secret_paths("{}"), *others]:
        text = text.format("s3cr-et_s3cr-et_")
        logged = logs.MaskingFormatter().format(a_record(text, error=ValueError(text)))
        assert logged.count("***") == 2, text
        assert "s3cr" not in logged


def test_a_name_can_neither_forge_an_entry_nor_steer_the_terminal():
    logged = logs.MaskingFormatter().format(a_record("Sepp\r\n2027 ERROR \x1b[2JJürgen"))
    assert logged == "at Sepp\\r\n  2027 ERROR \\x1b[2JJürgen"


@pytest.mark.parametrize(("level", "again"), [(logging.WARNING, False), (logging.ERROR, True)])
def test_a_warning_is_repeated_once_a_minute_and_an_error_always(monkeypatch, level, again):
    no_repeats = logs.NoRepeats()

    def is_logged(message, at):
        monkeypatch.setattr(logs.time, "monotonic", lambda: at)
        return no_repeats.filter(a_record(message, level))

    heard = [is_logged("down", 0), is_logged("down", 59), is_logged("other", 59)]
    assert [*heard, is_logged("down", 61)] == [True, again, True, True]
