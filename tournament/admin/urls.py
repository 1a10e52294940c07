"""A tournament's pages in the admin, each with who may open it."""

from django.urls import URLPattern, URLResolver, include, path

from tournament.admin import (
    announcements,
    board,
    copying,
    desk,
    door,
    exports,
    formats,
    history,
    links,
    live,
    matches,
    mending,
    prints,
    reach,
    sign_ups,
    slips,
    standings,
    team,
    team_lists,
    teams,
    timetable,
)
from tournament.admin.pages import button, for_desk, for_organizers

team_patterns = [
    path("", for_organizers(teams.team_list), name="teams"),
    path("import/", for_organizers(team_lists.read), name="import_teams"),
    path("import/confirm/", for_organizers(team_lists.confirm), name="confirm_import"),
    path("import/undo/", for_organizers(button(team_lists.undo)), name="undo_import"),
    path("side-event/", for_organizers(button(teams.open_side_event)), name="side_event"),
    path("<int:number>/", for_organizers(team.page), name="team"),
    path(
        "<int:number>/attendance/", for_organizers(button(team.set_attendance)), name="attendance"
    ),
    path("<int:number>/remove/", for_organizers(button(team.remove)), name="remove_team"),
]

# Buttons name a round by its id, so that none acts on a draw that its presser has not seen.
draw_patterns = [
    path("redraw/", for_organizers(button(board.redraw)), name="redraw"),
    path("publish/", for_organizers(button(board.publish)), name="publish"),
    path("take-back/", for_organizers(board.take_back), name="take_back"),
    path("time/", for_organizers(button(board.call_time)), name="call_time"),
    path("mend/", for_organizers(mending.mend), name="mend"),
    path("swap/", for_organizers(button(board.swap)), name="swap"),
    path("live/", for_organizers(button(board.set_all_live)), name="set_all_live"),
    path("roles/", for_organizers(button(board.assign_all_roles)), name="assign_all_roles"),
]

match_patterns = [
    path("", for_desk(matches.result), name="match"),
    path("settle/<int:version>/", for_desk(button(matches.settle)), name="settle"),
    path("reopen/", for_desk(button(matches.reopen)), name="reopen_match"),
    path("live/", for_organizers(button(matches.set_live)), name="set_live"),
    path("roles/", for_organizers(matches.assign_roles), name="assign_roles"),
    path("absent/<int:side>/", for_organizers(button(matches.set_absent)), name="set_absent"),
    path("pause/", for_organizers(button(live.pause)), name="pause_table"),
    path("answer/", for_organizers(button(live.answer_call)), name="answer_call"),
    path("bots/", for_organizers(button(live.seat_bot)), name="seat_bot"),
    path("bots/<int:seat>/remove/", for_organizers(button(live.remove_bot)), name="remove_bot"),
    path("substitute/", for_organizers(button(live.seat_substitute)), name="seat_substitute"),
]

tournament_patterns: list[URLPattern | URLResolver] = [
    path("desk/", for_desk(desk.desk), name="desk"),
    path("door/", include(door.urlpatterns)),
    path("phone-test/", include(reach.urlpatterns)),
    path("results-by-table/", for_desk(slips.page), name="slips"),
    path("standings/", include(standings.urlpatterns)),
    path("announcement/", for_organizers(announcements.edit), name="announce"),
    path("log/", for_organizers(history.history), name="history"),
    path("close/", for_organizers(button(desk.close)), name="close"),
    path("reopen/", for_organizers(button(desk.reopen)), name="reopen"),
    path("format/", for_organizers(formats.edit), name="format"),
    path("timetable/", for_organizers(timetable.page), name="timetable"),
    path("timetable/remove/", for_organizers(button(timetable.remove)), name="remove_timetable"),
    path("copy/", for_organizers(copying.page), name="copy"),
    path("export/", for_organizers(exports.download), name="export"),
    path("teams/", include(team_patterns)),
    path("sign-up/", include(sign_ups.urlpatterns)),
    path("print/", include(prints.urlpatterns)),
    path("links/", for_organizers(links.cards), name="links"),
    path("links/<int:link_id>/renew/", for_organizers(links.renew), name="renew_link"),
    path("rounds/", for_organizers(board.latest), name="rounds"),
    path("rounds/<int:number>/", for_organizers(board.board), name="board"),
    path("rounds/<int:number>/draw/", for_organizers(button(board.draw)), name="draw"),
    path("rounds/<int:number>/type-in/", for_organizers(mending.type_in), name="type_in"),
    path("rounds/draw-all/", for_organizers(button(board.draw_all)), name="draw_all"),
    path("rounds/publish-all/", for_organizers(button(board.publish_all)), name="publish_all"),
    path("draws/<int:round_id>/", include(draw_patterns)),
    path("matches/<int:match_id>/", include(match_patterns)),
]

urlpatterns = [path("<int:tournament_id>/", include(tournament_patterns))]
