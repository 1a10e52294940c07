from django.urls import path

from play.page import table_page

app_name = "play"
urlpatterns = [
    path("p/<int:link_id>/matches/<int:match_id>/live/", table_page, name="table"),
]
