"""Where the site is being served, for the commands that print links to it."""

import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from hauptschlag.program import PROGRAM

DEFAULT_URL = "http://127.0.0.1:8000"
PATIENCE_SECONDS = 1


def note(url: str) -> None:
    # A full disk must not keep the site from starting.
    with suppress(OSError):
        _file().touch(mode=0o600)
        _file().write_text(url, "utf-8")


def known_url() -> str | None:
    """The public address, or else that of a `serve` that is running on this data folder."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    try:
        url = _file().read_text("utf-8")
        parts = urlsplit(url)
        if not (parts.hostname and parts.port):
            return None
        # The note outlives its server, whose next start may take another address.
        socket.create_connection((parts.hostname, parts.port), PATIENCE_SECONDS).close()
    except (OSError, ValueError):
        return None
    return url


def advice() -> str:
    """What to say below links that begin with the default address."""
    return _(
        "Links work only while the site runs; “%(program)s serve” starts it."
        " If it runs at another address, put that at their beginning."
    ) % {"program": PROGRAM}


def _file() -> Path:
    return Path(settings.DATA_DIR, "served_at")
