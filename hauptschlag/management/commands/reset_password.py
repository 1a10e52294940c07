from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from hauptschlag import whereabouts
from hauptschlag.owner import active_account, find_owner
from tournament.models import Account
from tournament.operations.accounts import RESET_LASTS, reset_password


class Command(BaseCommand):
    help = _("Void a lost password, and print a link for choosing a new one.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "account", nargs="?", metavar="NAME", help=_("of this account, not the owner's")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        account = _owner() if options["account"] is None else active_account(options["account"])
        link = reset_password(account)
        message = _(
            "%(name)s is signed out everywhere. While the site runs, open this link within"
            " %(hours)d hours and choose a new password:"
        )
        facts = {"name": account, "hours": RESET_LASTS.total_seconds() // 3600}
        self.stderr.write(message % facts, style_func=str)
        site = whereabouts.known_url()
        self.stdout.write(f"{site or whereabouts.DEFAULT_URL}{link.secret_path}")
        if not site:
            self.stderr.write(whereabouts.advice(), style_func=str)


def _owner() -> Account:
    owner = find_owner()
    if owner is None or not owner.has_usable_password():
        raise CommandError(
            _("The owner has no password yet. “serve” prints the link to choose one.")
        )
    return owner
