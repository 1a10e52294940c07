"""The site's owner, and the one-time link by which they get their account."""

import secrets
from itertools import count

from django.contrib.auth.hashers import make_password
from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from hauptschlag.models import SetupLink
from tournament.models import Account


class LinkSpent(Exception):
    """The link has been used, or never was this site's."""


def find_owner() -> Account | None:
    """The owner, even one whom a command made and who cannot log in yet."""
    return Account.objects.filter(is_superuser=True, is_active=True).order_by("pk").first()


def active_account(name: str) -> Account:
    """The one that a command names."""
    account = Account.objects.named(name)
    if account is None or not account.is_active:
        accounts = Account.objects.filter(is_active=True).values_list("username", flat=True)
        message = _("There is no active account “%(name)s”. This site has: %(known)s")
        raise CommandError(message % {"name": name, "known": ", ".join(sorted(accounts)) or "–"})
    return account


@transaction.atomic
def ensure_owner() -> Account:
    """The owner. On a new site this makes one without a password, which the link then sets."""
    if owner := find_owner():
        return owner
    _lock_link()
    return find_owner() or Account.objects.create_superuser(_free_name())


@transaction.atomic
def setup_path() -> str | None:
    """The path of the link, the same until it is used; None once the owner can log in."""
    if Account.objects.has_owner():
        return None
    return reverse("setup", args=[_lock_link().secret])


def link_is_open(secret: str) -> bool:
    link = SetupLink.objects.first()
    return (
        link is not None
        and constant_time_compare(secret, link.secret)
        and not Account.objects.has_owner()
    )


def claim_site(secret: str, *, name: str, password: str) -> Account:
    """Spend the link, and give the owner this name and password."""
    hashed = make_password(password)  # Slow by design, so before the lock is taken.
    with transaction.atomic():
        link = SetupLink.objects.select_for_update().first()
        if link is None or not link_is_open(secret):
            raise LinkSpent
        link.delete()
        owner = find_owner() or Account(is_superuser=True)
        owner.username, owner.password, owner.is_staff = name, hashed, True
        owner.save()
    return owner


def _lock_link() -> SetupLink:
    """Whoever makes the owner holds this row, so that no two do."""
    links = SetupLink.objects.select_for_update()
    return links.get_or_create(pk=SetupLink.ONLY, defaults={"secret": secrets.token_urlsafe(24)})[0]


def _free_name() -> str:
    names = (f"owner{number or ''}" for number in count())
    return next(name for name in names if not Account.objects.named(name))
