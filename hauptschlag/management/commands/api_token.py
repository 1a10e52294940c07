from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils.translation import gettext as _

from hauptschlag.owner import active_account, ensure_owner
from tournament.models import Token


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
        name = options["account"]
        account = ensure_owner() if name is None else active_account(name)
        with transaction.atomic():
            if options["replace"]:
                account.tokens.all().delete()
            token = Token.objects.issue(account)
        self.stdout.write(token)
