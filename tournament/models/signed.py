from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.models.accounts import Account
from tournament.models.links import Link

# Who does something. None is the site itself: a live table or a command.
Actor = Account | Link | None


class Signed(models.Model):
    """A row that says who made it, and when."""

    created_at = models.DateTimeField(default=timezone.now)
    by_account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    by_link = models.ForeignKey(Link, models.RESTRICT, null=True, related_name="+")
    # In an imported tournament: the name of the author's account on the site that it came from.
    by_name = models.CharField(max_length=150, blank=True)

    class Meta:
        abstract = True

    @property
    def author(self) -> str:
        return str(self.by_account or self.by_link or self.by_name or _("the site"))

    def sign_and_save(self, by: Actor) -> None:
        self.by_account = by if isinstance(by, Account) else None
        self.by_link = by if isinstance(by, Link) else None
        self.save()
