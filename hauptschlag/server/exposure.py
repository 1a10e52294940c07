"""Settings that do no harm on one's own computer, and must not face anyone else."""

import logging
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks.security.base import SECRET_KEY_MIN_LENGTH, check_secret_key
from django.core.management import CommandError
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


def check(listening_on: IPv4Address | IPv6Address) -> None:
    is_exposed = not listening_on.is_loopback or _is_behind_proxy()
    if is_exposed and settings.DEBUG:
        raise CommandError(
            _(
                "HAUPTSCHLAG_DEBUG would show the site's secrets to others; unset it, or serve"
                " only this computer."
            )
        )
    if check_secret_key(None):
        advice = _(
            "The secret key is too easy to guess; set HAUPTSCHLAG_SECRET_KEY to %(length)s or more"
            " random characters, such as those of “openssl rand -hex 32”."
        ) % {"length": SECRET_KEY_MIN_LENGTH}
        if is_exposed:
            raise CommandError(advice)
        logger.warning("%s", advice)


def _is_behind_proxy() -> bool:
    if settings.TRUSTED_PROXIES:
        return True
    host = urlsplit(settings.PUBLIC_URL).hostname or "localhost"
    try:
        return not ip_address(host).is_loopback
    except ValueError:
        return host != "localhost"
