from django.contrib import admin
from django.urls import include, path

from hauptschlag import views

urlpatterns = [
    path("health", views.health, name="health"),
    path("setup/<str:secret>/", views.setup, name="setup"),
    path("i18n/catalog.js", views.javascript_catalog, name="javascript-catalog"),
    path("i18n/", include("django.conf.urls.i18n")),
    path("guide/", include("hauptschlag.guide.pages")),
    path("admin/backups/", include("hauptschlag.backups.pages")),
    path("admin/", admin.site.urls),
    path("", include("tournament.api.urls")),
    path("", include("play.urls")),
    path("", include("tournament.urls")),
]
