"""The organizer's pages. They show, and leave every change to `tournament.operations`."""

from django.contrib import admin
from django.contrib.auth import admin as _stock  # noqa: F401 (registers Group, so must come first)
from django.contrib.auth.models import Group

from tournament.admin.accounts import AccountAdmin
from tournament.admin.tournaments import TournamentAdmin
from tournament.models import Account, Tournament

# Rights come from a tournament's organizers and scribes, not from groups.
admin.site.unregister(Group)
admin.site.register(Account, AccountAdmin)
admin.site.register(Tournament, TournamentAdmin)
