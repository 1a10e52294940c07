from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.utils.translation import gettext_lazy as _


class TournamentConfig(AppConfig):
    default = True
    name = "tournament"
    verbose_name = _("Tournaments")
    default_auto_field = "django.db.models.BigAutoField"


class OrganizerAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "tournament.admin_site.OrganizerSite"
