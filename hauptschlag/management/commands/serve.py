import errno
import logging
import os
import re
import socket
import sys
from argparse import ArgumentParser
from importlib.metadata import version
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.core.management.color import supports_color
from django.db import connection, connections
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from hauptschlag import environment, owner, siblings, whereabouts
from hauptschlag.backups.automatic import archivist
from hauptschlag.health import redis_fault
from hauptschlag.server import exposure, lan
from play.bus import site_bus
from play.relay import Relay
from tournament import mail
from tournament.steward import Steward

logger = logging.getLogger(__name__)

Address = IPv4Address | IPv6Address

LAST_MAIL_SECONDS = 3


class Command(BaseCommand):
    help = _("Run the site.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", metavar=_("ADDRESS"), help=_("the address to listen on (default: 127.0.0.1)")
        )
        parser.add_argument(
            "--port", default="8000", help=_("the port, or 0 for any free one (default: 8000)")
        )
        parser.add_argument(
            "--lan",
            action="store_true",
            help=_("open the site to the hall's network, and show its address as a QR code"),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        port = _port(str(options["port"]))
        address = _resolve(options["host"] or ("0.0.0.0" if options["lan"] else "127.0.0.1"))
        hall = _hall_addresses(address) if options["lan"] and not settings.PUBLIC_URL else []

        exposure.check(address)
        if fault := redis_fault():
            message = _("Cannot use Redis (%(reason)s); check REDIS_URL and that Redis is running.")
            raise CommandError(message % {"reason": fault})

        from hauptschlag.asgi import application
        from hauptschlag.server import daphne

        reverse("health")  # Loads every view now, rather than in the first request.
        setup_path = owner.setup_path()
        connections.close_all()
        language = translation.get_language()

        def announce(port: int) -> None:
            settings.SERVED_URL = _url(address, port)
            if hall:
                settings.PUBLIC_URL = _url(hall[0], port)
            whereabouts.note(_url(hall[0] if hall else address, port))
            if settings.REDIS_URL:
                Relay(site_bus).start()
            Steward().start()
            _log_start(_url(address, port))
            with translation.override(language):
                lines = _where(address, port, hall, qr_code=options["lan"])
                lines += _next_step(settings.PUBLIC_URL or _url(address, port), setup_path)
            self.stdout.write("\n".join(lines))
            self.stdout.flush()

        try:
            # Sockets would inherit the terminal's language.
            with (
                siblings.admitted(),
                archivist.at_work(),
                translation.override(settings.LANGUAGE_CODE),
            ):
                daphne.serve(application, str(address), port, announce)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CommandError(_cannot_listen(error, address, port)) from error
        if not mail.wait_until_sent(LAST_MAIL_SECONDS):
            logger.warning("Some mail was not sent before the stop.")
        logger.info("Stopped.")


def _log_start(url: str) -> None:
    parts = [connection.display_name]
    parts += ["Redis"] if settings.REDIS_URL else []
    parts += [f"mail by {settings.EMAIL_HOST}"] if mail.is_set_up() else []
    parts += [f"proxy {network}" for network in settings.TRUSTED_PROXIES]
    facts = version("hauptschlag"), os.getpid(), url, ", ".join(parts), settings.DATA_DIR
    logger.info("Started version %s as process %s on %s, with %s; data in %s.", *facts)
    for name in environment.unknown_variables():
        logger.warning("%s is no setting, and is ignored.", name)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise CommandError(
            _("“%(port)s” is not a port; give --port a number from 0 to 65535.") % {"port": text}
        )
    return int(text)


def _resolve(host: str) -> Address:
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise CommandError(_not_this_computer(host)) from error
    return min((ip_address(entry[4][0]) for entry in found), key=lambda ip: ip.version)


def _hall_addresses(address: Address) -> list[Address]:
    if address.is_loopback:
        raise CommandError(
            _("No phone can reach %(host)s; leave --host out when you use --lan.")
            % {"host": address}
        )
    if not address.is_unspecified:
        return [address]
    if found := lan.addresses(ifaddr.get_adapters()):
        return [ip_address(text) for text in found]
    raise CommandError(_("This computer is in no network; join the hall's Wi-Fi and start again."))


def _url(address: Address, port: int) -> str:
    if address.is_unspecified:
        address = ip_address("127.0.0.1" if address.version == 4 else "::1")
    return f"http://{address}:{port}" if address.version == 4 else f"http://[{address}]:{port}"


def _where(address: Address, port: int, hall: list[Address], *, qr_code: bool) -> list[str]:
    local = _url(address, port)
    public = settings.PUBLIC_URL or local
    lines = [_("Hauptschlag is running at %(url)s") % {"url": f"{public}/"}]
    if public != local:
        lines.append(_("On this computer: %(url)s") % {"url": f"{local}/"})
    if qr_code:
        code = lan.qr_code(f"{public}/", encoding=sys.stdout.encoding, colours=supports_color())
        lines += ["", code]
    if others := [_url(other, port) for other in hall[1:]]:
        lines.append(
            _("If phones cannot reach it, set HAUPTSCHLAG_PUBLIC_URL to one of these: %(urls)s")
            % {"urls": " ".join(others)}
        )
    return lines


def _next_step(site: str, setup_path: str | None) -> list[str]:
    if setup_path:
        step = [_("Create your account at this link, which works once:"), f"  {site}{setup_path}"]
    else:
        step = [_("Organizers log in here:"), f"  {site}{reverse('admin:index')}"]
    return ["", *step, "", _("Ctrl-C stops the site.")]


def _cannot_listen(error: OSError, address: Address, port: int) -> str:
    facts = {"host": address, "port": port, "reason": error.strerror}
    if error.errno == errno.EADDRINUSE:
        return (
            _(
                "Port %(port)s is in use, perhaps by another Hauptschlag;"
                " stop that program or choose another port with --port."
            )
            % facts
        )
    if error.errno == errno.EADDRNOTAVAIL:
        return _not_this_computer(str(address))
    return (
        _(
            "Cannot listen on port %(port)s of %(host)s (%(reason)s);"
            " choose another with --port or --host."
        )
        % facts
    )


def _not_this_computer(host: str) -> str:
    return _(
        "“%(host)s” is not an address of this computer; leave --host out,"
        " or use --lan to open the site to the hall's network."
    ) % {"host": host}
