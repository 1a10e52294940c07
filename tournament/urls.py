from django.urls import include, path

from tournament.views import links, pad, player

public_patterns = [
    path("go/<str:secret>/", links.open_link, name="link"),
]

player_patterns = [
    path("", player.home, name="home"),
    path("matches/<int:match_id>/pad/", include(pad.urlpatterns)),
]

urlpatterns = [
    path("", include((public_patterns, "public"))),
    path("p/<int:link_id>/", include((player_patterns, "player"))),
]
