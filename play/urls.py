from django.urls import path

from play.page import table_page, watch_page

app_name = "play"
urlpatterns = [
    path("p/<int:link_id>/matches/<int:match_id>/live/", table_page, name="table"),
    path("t/<slug:slug>/matches/<int:match_id>/watch/", watch_page, name="watch"),
]
