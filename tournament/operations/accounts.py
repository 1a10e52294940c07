"""The one-time links by which someone chooses their own password. Nobody else ever knows it."""

import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament import mail
from tournament.models import Account, PasswordLink
from tournament.refusals import WrongMoment

INVITATION_LASTS = timedelta(days=7)
RESET_LASTS = timedelta(hours=24)


@transaction.atomic
def invite(account: Account, *, lasts: timedelta = INVITATION_LASTS) -> PasswordLink:
    """It replaces an earlier link. A password that the account has holds until it is used."""
    account = _locked(account)
    if not account.is_active:
        message = _("This account is switched off. Let it sign in again first.")
        raise WrongMoment("switched_off", message)
    PasswordLink.objects.filter(account=account).delete()
    return PasswordLink.objects.create(account=account, expires_at=timezone.now() + lasts)


@transaction.atomic
def withdraw_invitation(account: Account) -> None:
    PasswordLink.objects.filter(account=_locked(account)).delete()


def mail_invitation(link: PasswordLink, address: str) -> None:
    """The address is not kept."""
    until = date_format(timezone.localtime(link.expires_at), "DATETIME_FORMAT")
    paragraphs = [
        _("You are invited to help with our tournaments. Open this link and choose a password:"),
        mail.url_of(link.secret_path),
        _("Your name for signing in is %(name)s. The link works once, until %(until)s.")
        % {"name": link.account, "until": until},
        _("If you know nothing of this, someone has mistyped their address. Just ignore it."),
    ]
    mail.send(address, _("Your account at Hauptschlag"), "\n\n".join(paragraphs) + "\n")


def reset_password(account: Account) -> PasswordLink:
    """Every session carries a hash of the password, so all of them end with it."""
    # Not an unusable one, which would make this a site without an owner.
    unknown = make_password(secrets.token_urlsafe())
    with transaction.atomic():
        link = invite(account, lasts=RESET_LASTS)
        Account.objects.filter(pk=account.pk).update(password=unknown)
    return link


def choose_password(link: PasswordLink, password: str) -> Account:
    hashed = make_password(password)  # Slow by design, so before the lock is taken.
    with transaction.atomic():
        account = _locked(link.account)
        if not PasswordLink.objects.open(link.secret).delete()[0]:
            raise WrongMoment("link_spent", _("This link no longer works"))
        account.password = hashed
        account.save(update_fields=["password"])
    return account


def _locked(account: Account) -> Account:
    return Account.objects.select_for_update(no_key=True).get(pk=account.pk)
