from django.urls import path

from play.friendly import views as friendly
from play.replay import views as replay
from play.views import table_page, watch_page

app_name = "play"
urlpatterns = [
    path("p/<int:link_id>/matches/<int:match_id>/live/", table_page, name="table"),
    path("t/<slug:slug>/matches/<int:match_id>/watch/", watch_page, name="watch"),
    path("p/<int:link_id>/matches/<int:match_id>/replay/", replay.for_player, name="own_replay"),
    path("t/<slug:slug>/matches/<int:match_id>/replay/", replay.for_anyone, name="replay"),
    path("practise/<slug:game>/", friendly.practise, name="practise"),
    path("friendly/new/<slug:game>/", friendly.new, name="new_friendly"),
    path("friendly/<int:friendly_id>/", friendly.table, name="friendly"),
    path("friendly/<int:friendly_id>/bots/", friendly.fill_with_bots, name="fill_with_bots"),
    path("friendly/<int:friendly_id>/again/", friendly.play_again, name="play_again"),
    path("friendly/<int:friendly_id>/replay/", replay.for_guest, name="friendly_replay"),
    path("join/<str:secret>/", friendly.join, name="join"),
]
