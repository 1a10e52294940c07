"""The limits. A try is taken before it is judged, so that tries sent at once all count."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.models import Account
from tournament.rationing import ledger
from tournament.rationing.ledger import Ration
from tournament.rationing.rates import Rate
from tournament.rationing.visitors import Visitor, known_browser, visitor_of
from tournament.refusals import Refusal

# A client that drops its cookies is never this old, so it cannot use up a hall's tries.
SETTLED_AFTER = timedelta(seconds=30)


@dataclass(frozen=True)
class Limit:
    """A browser gets less than its network, so that no one phone can use that up."""

    topic: str
    browser: Rate
    # Once for a network's new browsers, and once for its settled ones.
    network: Rate

    def rations(self, visitor: Visitor, *, is_settled: bool) -> list[Ration]:
        return [
            Ration.of(self.browser, self.topic, "browser", visitor.browser),
            Ration.of(self.network, self.topic, "network", visitor.network, is_settled),
        ]


CODES = Limit("code", browser=Rate(10, seconds=30), network=Rate(200, seconds=5))
PASSWORDS = Limit("password", browser=Rate(10, seconds=5 * 60), network=Rate(30, seconds=3 * 60))
ENTRIES = Limit("entry", browser=Rate(30, seconds=2 * 60), network=Rate(150, seconds=60))
# From all the browsers that the account does not know. It is more than two networks get,
# which is what one line has with IPv4 and IPv6.
PASSWORDS_OF_A_NAME = Rate(150, seconds=40)
CODES_AT_THE_DOOR = Rate(200, seconds=5)


class TooMany(Refusal):
    """`message` has a place for when to try again."""

    def __init__(self, message: str, wait: timedelta) -> None:
        self.seconds = seconds = max(ceil(wait.total_seconds()), 1)
        minutes = ceil(seconds / 60)
        if seconds < 60:
            when = (
                ngettext("Try again in %d second.", "Try again in %d seconds.", seconds) % seconds
            )
        else:
            when = (
                ngettext("Try again in %d minute.", "Try again in %d minutes.", minutes) % minutes
            )
        super().__init__("too_many", message % {"try_again": when})


@dataclass(frozen=True)
class Try:
    rations: Sequence[Ration]

    def give_back(self) -> None:
        """It was no guess."""
        ledger.give_back(self.rations)


def try_code(request: HttpRequest) -> Try:
    message = _("Too many wrong codes. %(try_again)s Scanning the QR code works at once.")
    return _try(visitor_of(request), CODES, message)


def try_code_at_the_door(helper: Account) -> Try:
    rations = [Ration.of(CODES_AT_THE_DOOR, "door", helper.pk)]
    if ledger.take(rations):
        return Try(rations)
    message = _("Too many wrong codes. %(try_again)s Scanning the QR code works at once.")
    raise TooMany(message, ledger.wait_for(rations))


def try_password(request: HttpRequest, name: str) -> Try:
    """Nothing that a stranger does counts against a browser that the account knows."""
    visitor, account = visitor_of(request), Account.objects.named(name)
    if account and (mark := known_browser(request, account)):
        rations = [Ration.of(PASSWORDS.browser, "known browser", mark)]
        if ledger.take(rations):
            return Try(rations)
        message = _("Too many wrong passwords. %(try_again)s")
        raise _refusal(visitor, message, ledger.wait_for(rations))
    message = _(
        "Too many wrong passwords. %(try_again)s Or use a device on which you have signed in"
        " before."
    )
    of_the_name = Ration.of(PASSWORDS_OF_A_NAME, "name", name.casefold())
    return _try(visitor, PASSWORDS, message, of_the_name)


def try_entry(request: HttpRequest) -> Try:
    """Each one, and each correction, adds to the history and may send a mail."""
    message = _("Very many entries have come from here. %(try_again)s Or ask the organizer.")
    return _try(visitor_of(request), ENTRIES, message)


def _try(visitor: Visitor, limit: Limit, message: str, *more: Ration) -> Try:
    until_settled = SETTLED_AFTER - visitor.age
    rations = [*limit.rations(visitor, is_settled=until_settled <= ledger.NO_WAIT), *more]
    if ledger.take(rations):
        return Try(rations)
    # Others may take what comes back to the new browsers, so the answer is for a settled one.
    once_settled = ledger.wait_for([*limit.rations(visitor, is_settled=True), *more])
    raise _refusal(visitor, message, max(until_settled, once_settled))


def _refusal(visitor: Visitor, message: str, wait: timedelta) -> TooMany:
    refusal = TooMany(message, wait)
    visitor.retry_after = refusal.seconds
    return refusal
