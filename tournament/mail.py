"""Mail, where `EMAIL_URL` names a server. Nothing waits for it, and nothing depends on it."""

import logging
from functools import cache
from queue import Queue
from threading import Thread

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction

logger = logging.getLogger(__name__)


def is_set_up() -> bool:
    return bool(settings.EMAIL_HOST)


def url_of(path: str) -> str:
    """Never from a request: whoever names its host could have a link's secret sent there."""
    return f"{settings.PUBLIC_URL or settings.SERVED_URL}{path}"


def send(to: str, subject: str, body: str) -> None:
    """Post plain text once the running transaction is committed. A failure is only logged."""
    if not is_set_up() or not to:
        return
    # A mail program would decode "=?utf-8?q?…?=" in a name, to any characters at all.
    subject = " ".join(subject.replace("=?", "= ?").split())
    message = EmailMessage(subject, body, to=[to], headers={"Auto-Submitted": "auto-generated"})
    transaction.on_commit(lambda: _outbox().put(message), robust=True)


def wait_until_sent(seconds: float | None = None) -> bool:
    """Whether every mail posted so far has been delivered, or has failed, in that time."""
    outbox = _outbox()
    with outbox.all_tasks_done:
        return outbox.all_tasks_done.wait_for(lambda: not outbox.unfinished_tasks, seconds)


@cache
def _outbox() -> Queue[EmailMessage]:
    outbox: Queue[EmailMessage] = Queue()
    # A daemon, so that a silent mail server cannot keep the program from stopping.
    Thread(target=_deliver, args=[outbox], name="mail", daemon=True).start()
    return outbox


def _deliver(outbox: Queue[EmailMessage]) -> None:
    while True:
        message = outbox.get()
        try:
            message.send()
        except Exception as error:  # One mail's fault must not end the thread.
            logger.warning("The mail “%s” was not sent: %r", message.subject, error)
        finally:
            outbox.task_done()
