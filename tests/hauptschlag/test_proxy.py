from io import BytesIO

import pytest
from django.core.handlers.asgi import ASGIRequest

from hauptschlag import environment
from hauptschlag.server.proxy import BehindProxy


@pytest.fixture
def seen(settings, monkeypatch):
    """The address and the scheme that a view gets."""

    def seen(peer, forwarded_for, *, trusted="", https=True):
        monkeypatch.setenv("HAUPTSCHLAG_TRUSTED_PROXIES", trusted)
        settings.TRUSTED_PROXIES = environment.trusted_proxies(https=https)
        headers = [(b"x-forwarded-for", forwarded_for.encode()), (b"x-forwarded-proto", b"https")]
        scope = {"path": "/", "method": "GET", "client": [peer, 1], "headers": headers}
        requests = []

        async def django(scope, _receive, _send):
            requests.append(ASGIRequest(scope, BytesIO()))

        with pytest.raises(StopIteration):  # Nothing waits, so it needs no event loop.
            BehindProxy(django)(scope, None, None).send(None)
        return requests[0].META["REMOTE_ADDR"], requests[0].scheme

    return seen


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "trusted", "visitor"),
    [
        ("127.0.0.1", "192.0.2.7", "", "192.0.2.7"),
        ("::1", "2001:DB8::7", "", "2001:db8::7"),
        ("::ffff:127.0.0.1", "192.0.2.7", "", "192.0.2.7"),
        ("127.0.0.1", "203.0.113.1, 192.0.2.7", "", "192.0.2.7"),
        ("10.0.0.2", "203.0.113.1, 192.0.2.7, 10.0.0.3", "10.0.0.0/24, ::1", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.7, unknown", "", "127.0.0.1"),
        ("127.0.0.1", "", "", "127.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_one_whom_a_trusted_proxy_names(
    seen, peer, forwarded_for, trusted, visitor
):
    assert seen(peer, forwarded_for, trusted=trusted) == (visitor, "https")


def test_a_stranger_is_not_believed_and_the_log_says_how_to_trust_it(seen, caplog):
    assert seen("192.0.2.7", "203.0.113.1") == ("192.0.2.7", "http")
    assert "192.0.2.7 forwards requests" in caplog.text
    assert seen("127.0.0.1", "203.0.113.1", trusted="10.0.0.2") == ("127.0.0.1", "http")


def test_on_a_lan_nobody_is_believed(seen):
    assert seen("127.0.0.1", "203.0.113.1", https=False) == ("127.0.0.1", "http")
