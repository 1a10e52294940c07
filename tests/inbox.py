"""A real SMTP server on loopback."""

import socket
from email import message_from_bytes, policy
from threading import Event

import pytest
from aiosmtpd.controller import Controller

from tournament import mail


class Inbox:
    def __init__(self):
        self.answers = Event()
        self.answers.set()
        self._received = []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        self.answers.wait()
        self._received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def fetch(self):
        mail.wait_until_sent()
        fetched, self._received = self._received, []
        return fetched


@pytest.fixture
def mail_socket(settings):
    """The mail server's address, at which nothing listens yet."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.SERVED_URL, settings.DEFAULT_FROM_EMAIL = "http://hall.test", "club@example.org"
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = reserved.getsockname()
        yield reserved
        mail.wait_until_sent()


@pytest.fixture
def inbox(mail_socket):
    inbox, (host, port) = Inbox(), mail_socket.getsockname()
    mail_socket.close()
    server = Controller(inbox, host, port, ready_timeout=60)
    server.start()
    yield inbox
    inbox.answers.set()
    mail.wait_until_sent()
    server.stop()
