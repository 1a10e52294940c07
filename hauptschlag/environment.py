"""Reads the settings that come from environment variables, and refuses malformed ones."""

import difflib
import os
import re
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import dj_database_url
import platformdirs
from django.core.management import CommandError

from hauptschlag.language import gettext as _

PREFIX = "HAUPTSCHLAG_"
VARIABLES = (
    "DATABASE_URL",
    "EMAIL_URL",
    "HAUPTSCHLAG_DATA_DIR",
    "HAUPTSCHLAG_DEBUG",
    "HAUPTSCHLAG_LOG_LEVEL",
    "HAUPTSCHLAG_PUBLIC_URL",
    "HAUPTSCHLAG_SECRET_KEY",
    "HAUPTSCHLAG_TRUSTED_PROXIES",
    "REDIS_URL",
)
LOG_LEVELS = ("debug", "info", "warning", "error")
THIS_MACHINE = "127.0.0.0/8 ::1"

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"

SQLITE_OPTIONS = {
    # A deferred transaction that finds another writer fails at once, whatever the timeout.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # Laptops lose power, and macOS only empties the disk's cache when asked with fullfsync.
    "init_command": (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        " PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON;"
        # Otherwise an erased name would stay in the file's free space.
        " PRAGMA secure_delete=ON"
    ),
}
POSTGRESQL_OPTIONS = {
    "connect_timeout": 3,
    # A server that has vanished is given up after about 20 s, where TCP alone takes hours.
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
    # The pool's pauses between attempts double until `reconnect_timeout`, and then begin anew.
    "pool": {"min_size": 2, "max_size": 20, "timeout": 20, "reconnect_timeout": 4},
}

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


@dataclass(frozen=True)
class MailServer:
    """With no host, the site sends no mail."""

    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""
    starts_tls: bool = False
    is_tls: bool = False
    sender: str = ""


def unknown_variables() -> list[str]:
    """Those that begin like ours. Some are not the operator's: Kubernetes sets HAUPTSCHLAG_PORT."""
    return sorted(name for name in os.environ if name.startswith(PREFIX) and name not in VARIABLES)


def refuse_mistyped_variables() -> None:
    """Or else a slip in one of them would start an empty site, or an unsafe one."""
    known = {name.removeprefix(PREFIX): name for name in VARIABLES}
    for name in unknown_variables():
        if similar := difflib.get_close_matches(name.removeprefix(PREFIX).upper(), known, 1, 0.65):
            raise CommandError(
                _("There is no setting %(name)s; did you mean %(similar)s?")
                % {"name": name, "similar": known[similar[0]]}
            )


def debug() -> bool:
    return _choice("HAUPTSCHLAG_DEBUG", ("0", "1"), default="0") == "1"


def log_level() -> str:
    return _choice("HAUPTSCHLAG_LOG_LEVEL", LOG_LEVELS, default="info").upper()


def _choice(name: str, choices: tuple[str, ...], default: str) -> str:
    chosen = os.environ.get(name, "").strip().lower() or default
    if chosen not in choices:
        raise CommandError(
            _("%(name)s must be one of: %(choices)s.")
            % {"name": name, "choices": ", ".join(choices)}
        )
    return chosen


def trusted_proxies(*, https: bool) -> list[IPv4Network | IPv6Network]:
    """`serve` speaks no HTTPS, so a site that has it has a proxy."""
    given = os.environ.get("HAUPTSCHLAG_TRUSTED_PROXIES", "").replace(",", " ").split()
    malformed = CommandError(
        _(
            "HAUPTSCHLAG_TRUSTED_PROXIES must list the addresses or networks of your proxies and"
            " no others, such as 127.0.0.1,172.16.0.0/12."
        )
    )
    try:
        networks = list(map(ip_network, given or (THIS_MACHINE.split() if https else [])))
    except ValueError:
        raise malformed from None
    if any(network.prefixlen == 0 for network in networks):
        raise malformed
    return networks


def data_dir() -> Path:
    if chosen := os.environ.get("HAUPTSCHLAG_DATA_DIR"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's may raise)
    return platformdirs.user_data_path("hauptschlag", appauthor=False)


def public_url() -> str:
    """The site's origin as a browser would write it, or "" if none is set."""
    url = os.environ.get("HAUPTSCHLAG_PUBLIC_URL", "").strip()
    if not url:
        return ""
    origin = re.fullmatch(
        r"(https?)://([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/*", url.lower(), re.ASCII
    )
    if not origin or not 0 < int(origin[3] or 80) < 2**16:
        raise CommandError(
            _(
                "HAUPTSCHLAG_PUBLIC_URL must be an address without a path, such as"
                " https://watten.example.org or http://192.168.1.20:8000."
            )
        )
    scheme, host, port = origin.groups()
    if port is None or (scheme, port) in {("http", "80"), ("https", "443")}:
        return f"{scheme}://{host}"
    return f"{scheme}://{host}:{port}"


def redis_url() -> str:
    """Or "" for a site of one process."""
    url = os.environ.get("REDIS_URL", "").strip()
    if url and not re.fullmatch(r"rediss?://[^/\s]+(/\d*)?(\?\S*)?|unix://\S+", url):
        # The message never repeats the URL, which may hold a password.
        raise CommandError(
            _(
                "REDIS_URL must look like redis://:password@host:6379, with special characters in"
                " the password percent-encoded; leave it unset to run one process."
            )
        )
    return url


def mail_server() -> MailServer:
    url = os.environ.get("EMAIL_URL", "").strip()
    if not url:
        return MailServer()
    # The message never repeats the URL, which holds a password.
    malformed = CommandError(
        _(
            "EMAIL_URL must look like smtp://user:password@host:587?from=club@example.org, with"
            " special characters in the password percent-encoded; leave it unset to send no mail."
        )
    )
    try:
        parts = urlsplit(url)
        port = MAIL_PORTS[parts.scheme] if parts.port is None else parts.port
    except (KeyError, ValueError):
        raise malformed from None
    options = dict(parse_qsl(parts.query.replace("+", "%2B"), keep_blank_values=True))
    user = unquote(parts.username or "")
    sender = options.pop("from", user if "@" in user else "hauptschlag@localhost")
    has_rest = options or parts.path.strip("/") or parts.fragment
    if parts.scheme not in MAIL_PORTS or not parts.hostname or not port or has_rest:
        raise malformed
    if not re.fullmatch(r"[^@\s<>]+@[^@\s<>]+", sender):
        raise malformed
    return MailServer(
        host=parts.hostname,
        port=port,
        user=user,
        password=unquote(parts.password or ""),
        starts_tls=parts.scheme == "smtp+tls" or (parts.scheme, port) == ("smtp", 587),
        is_tls=parts.scheme == "smtps" or (parts.scheme, port) == ("smtp", 465),
        sender=sender,
    )


def database(folder: Path) -> dict[str, Any]:
    """Django's settings for the database at DATABASE_URL, or else for a file in the folder."""
    url = os.environ.get("DATABASE_URL", "").strip()
    default: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "hauptschlag.sqlite3")}
    config = _parse(url) if url else default
    options = SQLITE_OPTIONS if config["ENGINE"] == SQLITE else POSTGRESQL_OPTIONS
    options = options | config.get("OPTIONS", {})
    if config["ENGINE"] == POSTGRESQL:
        # An ack must outlast a power cut, whatever the server's default. The URL's own come last.
        options["options"] = f"-c synchronous_commit=on {options.get('options', '')}".strip()
    return config | {
        "OPTIONS": options,
        "CONN_MAX_AGE": 0,  # The pool keeps the connections.
        "CONN_HEALTH_CHECKS": True,
    }


def _parse(url: str) -> dict[str, Any]:
    # The message never repeats the URL, which holds a password.
    malformed = CommandError(
        _(
            "DATABASE_URL must look like postgres://user:password@host:5432/database, with"
            " special characters in the password percent-encoded; leave it unset to use SQLite."
        )
    )
    try:
        config = dict(dj_database_url.parse(url))
        parts = urlsplit(url)
    except ValueError:
        raise malformed from None
    # An unencoded / or # in a password would move the rest of it into the database's name.
    cut_short = config["ENGINE"] == POSTGRESQL and "@" in parts.path + parts.fragment
    if config["ENGINE"] not in {SQLITE, POSTGRESQL} or config["NAME"] in {"", ":memory:"}:
        raise malformed
    if cut_short:
        raise malformed
    return config
