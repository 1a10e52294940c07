"""The admin site. It is loaded before the `admin` package, whose modules register with it."""

from django.contrib import admin


class OrganizerSite(admin.AdminSite):
    site_header = "Hauptschlag"
    site_title = "Hauptschlag"
    enable_nav_sidebar = False
