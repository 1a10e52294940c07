from django.urls import URLPattern, URLResolver, include, path

from tournament.views import (
    calendars,
    hall_screen,
    links,
    pad,
    phone_test,
    player,
    privacy,
    public,
    results,
    rules,
    sign_up,
    starts,
    welcome,
)

public_patterns = [
    path("", public.front, name="front"),
    path("go/<str:secret>/", links.open_link, name="link"),
    path("welcome/<str:secret>/", welcome.welcome, name="welcome"),
    path("imprint/", privacy.imprint, name="imprint"),
    path("privacy/", privacy.notice, name="privacy"),
    path("hello/<str:ticket>/", phone_test.arrive, name="phone_test"),
    path("t/<slug:slug>/", public.tournament_standings, name="tournament"),
    path("rules/<slug:game>/", rules.of_game, name="game_rules"),
    path("t/<slug:slug>/sign-up/", sign_up.invitation, name="sign_up"),
    path("t/<slug:slug>/rules/", rules.of_tournament, name="rules"),
    path("t/<slug:slug>/hall/", hall_screen.screen, name="hall"),
    path("t/<slug:slug>/results/", results.page, name="results"),
    path("t/<slug:slug>/results/files/<str:name>", results.download, name="result_file"),
    path("all-time/<slug:game>/", results.all_time, name="all_time"),
    path("t/<slug:slug>/calendar.ics", calendars.of_tournament, name="calendar"),
    path("t/<slug:slug>/rounds/<int:number>/", public.round_seating, name="round"),
    path("t/<slug:slug>/teams/<int:number>/", public.team_page, name="team"),
]

match_patterns: list[URLPattern | URLResolver] = [
    path("pad/", include(pad.urlpatterns)),
    path("start/", starts.propose, name="start"),
    path("cut/", player.cut, name="cut"),
    path("results/<int:version>/confirm/", player.confirm, name="confirm"),
    path("results/<int:version>/dispute/", player.dispute, name="dispute"),
]

player_patterns: list[URLPattern | URLResolver] = [
    path("", player.home, name="home"),
    path("calendar.ics", calendars.for_player, name="calendar"),
    path("my-data/", privacy.own_data, name="data"),
    path("entry/", sign_up.entry_of_player, name="entry"),
    path("side-event/<int:other_id>/", player.side_event, name="side_event"),
    path("rules/", rules.for_player, name="rules"),
    path("matches/<int:match_id>/", include(match_patterns)),
]

urlpatterns = [
    path("", include((public_patterns, "public"))),
    path("t/<slug:slug>/sign-up/", include((sign_up.urlpatterns, "sign_up"))),
    path("p/<int:link_id>/", include((player_patterns, "player"))),
]
