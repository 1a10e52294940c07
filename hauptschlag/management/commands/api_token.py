from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from hauptschlag.owner import ensure_owner
from tournament.models import Account, Token


class Command(BaseCommand):
    help = _("Print a new token for the HTTP API.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--account", metavar="NAME", help=_("with the rights of this account, not the owner's")
        )
        parser.add_argument(
            "--replace", action="store_true", help=_("revoke the account's earlier tokens")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        account = ensure_owner() if options["account"] is None else _account(options["account"])
        with transaction.atomic():
            if options["replace"]:
                account.tokens.all().delete()
            token = Token.objects.issue(account)
        self.stdout.write(token)


def _account(name: str) -> Account:
    accounts = {account.username: account for account in Account.objects.filter(is_active=True)}
    if name not in accounts:
        message = _("There is no active account “%(name)s”. This site has: %(known)s")
        raise CommandError(message % {"name": name, "known": ", ".join(sorted(accounts)) or "–"})
    return accounts[name]
