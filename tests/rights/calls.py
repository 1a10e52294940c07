"""What the walk sends where a plain GET or an empty POST at the cup's paper table won't do.

A write is such that it succeeds for those who may, so that a refusal is one of rights alone.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from hauptschlag.backups import shelf
from tests.builders import WIN, link_of, signed_in
from tests.rights.table import Role
from tests.rights.world import texts_of
from tests.tournament.pages.forms import RANKING, SETTINGS, typed
from tests.tournament.sign_up.entries import PAIR, enter, form_of, make_room, stamp_on
from tournament.admin.teams import JUST_IMPORTED
from tournament.bots import Bot
from tournament.exchange.exports.writing import write_export
from tournament.models import Address, Merger, Parting, Player, Token
from tournament.operations import absences, door, live, pad, people, results
from tournament.operations.addresses import note_codes
from tournament.operations.tournaments import close_tournament
from tournament.prints.catalogue import offers
from tournament.prints.job import Job
from tournament.privacy.traces import key_of
from tournament.views import phone_test, scanning

NEW_PASSWORD = dict.fromkeys(["new_password1", "new_password2"], "Radi und Obazda")
RESULT_FILES = ["results.xlsx", "standings.csv", "matches.csv"]
TEAM_LIST = {"text": "Anni Huber, Bene Maier\nKathi Moser, Loisl Gruber"}


@dataclass(frozen=True)
class Call:
    """`address`, `query`, `data`, `session` and `reveals` may each be a function of the scene."""

    # A key of `World.scenes`.
    at: str = "paper"
    # Done first, and undone afterwards.
    given: Callable = lambda scene: None
    # Parts of the address. One that is a list is walked value by value.
    address: Mapping | Callable = field(default_factory=dict)
    query: str | Callable = ""
    data: Mapping | Callable = field(default_factory=dict)
    session: Mapping | Callable = field(default_factory=dict)
    is_json: bool = False
    # What a GET answers to those who may.
    status: int = 200
    # For a write that stores nothing: what its answer holds instead.
    shows: str = ""
    # Secrets that the call hands out on purpose.
    reveals: tuple | Callable = ()
    holds_everything: bool = False
    # It cannot run inside a transaction, and must leave the database as it is by itself.
    takes_a_snapshot: bool = False


def team(scene, number=1):
    return scene.tournament.teams.get(number=number)


def scribes_link(scene):
    return link_of(scene.match, scene.match.scribe)


def two_of_other_tables(scene):
    return [match.teams[0] for match in scene.match.round.matches.in_full()][:2]


def two_numbers(scene):
    first, second = two_of_other_tables(scene)
    return {"first": first.number, "second": second.number}


def helper(scene):
    return dict.fromkeys(["object_id", "account_id"], scene.world.helper.pk)


def organizers_browser(scene):
    return signed_in(scene.world.accounts[Role.ORGANIZER])


def changed_settings(scene):
    staff = [account.pk for account in scene.tournament.organizers.filter(is_active=True)]
    return SETTINGS | RANKING | {"slug": "renamed", "organizers": staff}


def previewed_list(scene):
    address = reverse("admin:import_teams", args=[scene.tournament.pk])
    page = organizers_browser(scene).post(address, TEAM_LIST)
    form = page.context["form"]
    shown = re.search(r'name="shown" value="([^"]*)"', page.text)[1]
    chosen = {each.name: each.value() for each in form}
    return chosen | {"table": page.context["packed"], "shown": shown, "store": ""}


def exported(scene):
    return {"file": SimpleUploadedFile("cup.json", write_export(scene.tournament)), "slug": "new"}


def a_full_pad(scene):
    hands = [
        {"id": f"h{n}", "type": "hand", "game": n // 4, "side": 0, "points": 4 - (n % 4 == 3)}
        for n in range(12)
    ]
    lines = [hand | {"after": f"h{n - 1}" if n else ""} for n, hand in enumerate(hands)]
    pad.write_lines(scene.match, lines, by=scribes_link(scene))


def a_tie(scene):
    """Two teams win alike."""
    return [match.teams[0].number for match in scene.match.round.matches.in_full()]


def a_second_year(scene):
    close_tournament(scene.world.scenes["played"].tournament, by=None)


def a_player(scene):
    return Player.objects.get(team__tournament=scene.tournament, name="Sepp 1")


def a_namesake(scene):
    a_second_year(scene)
    Player.objects.filter(pk=a_player(scene).pk).update(name="Josef")
    Player.objects.filter(name="Sepp 1", team__tournament__closed=True).update(name="Sepp")


def a_merger(scene):
    a_namesake(scene)
    people.merge_people("Sepp", "Josef", by=None)


def a_parting(scene):
    people.part_player(a_player(scene), "Sepp junior", by=None)


def two_at_the_door(scene):
    for number in (1, 2):
        door.check_in(team(scene, number), by=None)


def someone_waiting(scene):
    make_room(scene.tournament, 2)
    enter(scene.tournament, "Wastl", "Mare")


def a_backup(scene):
    if not shelf.backups():
        shelf.add(shelf.place(shelf.Occasion.DOWNLOAD, timezone.now()))


def counted(scene):
    results.enter_result(scene.match, WIN, by=None)


def one_away(scene):
    absences.record_no_show(scene.match, [0], by=None)


def a_dice_table_with_room(scene):
    return {"team": scene.match.teams[0].number, "table": 2}


LEADS_ON = Call(status=302)
BEFORE, DRAFT, RUNNING = Call("before"), Call("draft"), Call("running")
OF_HELPER = Call(address=helper)
LATECOMER = Call(address=lambda s: {"number": s.world.latecomer.number})

CALLS = {
    "set_language": Call(data={"language": "en"}, status=302, shows="django_language=en"),
    "setup": Call(
        address=lambda s: {"secret": s.world.setup_link.secret},
        data={"username": "me"} | dict.fromkeys(["password1", "password2"], "Radi und Obazda"),
    ),
    "public:front": Call(
        data=lambda s: {"code": scribes_link(s).code},
        shows="last_link=",
        reveals=lambda s: texts_of(scribes_link(s)),
    ),
    "public:link": Call(address=lambda s: {"secret": scribes_link(s).secret}, status=302),
    "public:link, revoked": Call(
        address=lambda s: {"secret": s.world.visitor(Role.REVOKED_LINK, "paper").link.secret}
    ),
    "public:phone_test": Call(
        address=lambda s: {"ticket": phone_test.path_for(s.tournament).split("/")[2]}
    ),
    "public:welcome": Call(
        address=lambda s: {"secret": s.world.invitation.secret}, data=NEW_PASSWORD
    ),
    "public:welcome, expired": Call(
        address=lambda s: {"secret": s.world.expired.secret}, data=NEW_PASSWORD
    ),
    "play:join": Call(
        address=lambda s: {"secret": s.world.friendly.secret},
        given=lambda s: s.world.friendly.guests.update(secret="someone else's"),
        data={"seat": 1, "name": "Resi"},
    ),
    "public:round, draft": DRAFT,
    "public:result_file": Call(address={"name": RESULT_FILES}),
    "play:watch": RUNNING,
    "play:replay": Call("ended"),
    "play:replay, running": Call("running", query="records"),
    "public:sign_up": Call(
        "before",
        data=lambda s: PAIR | {"stamp": stamp_on(organizers_browser(s).get(form_of(s.tournament)))},
    ),
    "sign_up:lost_link": Call("before", data=lambda s: {"email": s.world.entry.email}),
    "sign_up:entry": BEFORE,
    "sign_up:correct": Call("before", data=PAIR),
    "sign_up:cancel": BEFORE,
    "player:entry": LEADS_ON,
    "player:side_event": Call(address={"other_id": 1}, status=302),
    "player:pad_scores": Call(data=typed(WIN, after="")),
    "player:pad_word": Call("dice", query="word=1"),
    "player:pad_take": Call(
        given=lambda s: pad.take_over(s.match, by=link_of(s.match, (s.match.scribe + 2) % 4))
    ),
    "player:pad_dealer": Call(data=lambda s: {"seat": (s.match.dealer + 1) % 4}, is_json=True),
    "player:pad_lines": Call(
        data={
            "lines": [{"id": "a", "after": "", "type": "hand", "game": 0, "side": 0, "points": 2}]
        },
        is_json=True,
    ),
    "player:pad_result": Call(given=a_full_pad, data={"after": "h11"}, is_json=True),
    "player:cut": Call("uncut", data={"seat0": "A", "seat1": "K", "seat2": "9", "seat3": "7"}),
    "player:start": Call(
        "online", data=lambda s: {"start": f"{s.world.tomorrow + timedelta(days=1)}T20:00"}
    ),
    "player:confirm": Call("pending"),
    "player:dispute": Call("pending", data={"reason": "We won"}),
    "play:table": RUNNING,
    "play:own_replay": Call("ended"),
    "play:own_replay, running": Call("running", query="records"),
    "play:new_friendly": Call(
        address={"game": "dice"},
        data={"name": "Resi", "seats": 2, "win": "trophy", "language": "de", "bot": "slow"},
    ),
    "play:friendly_replay": Call(status=409),
    "socket:p/{link_id}/matches/{match_id}/socket": RUNNING,
    "socket:ws/{secret}/{match_id}": RUNNING,
    "socket:ws/watch/{match_id}": RUNNING,
    "admin:login": Call(data={"username": "helper", "password": "a long password"}),
    "admin:password_change": Call(data=NEW_PASSWORD | {"old_password": "a long password"}),
    "admin:password_change_done": LEADS_ON,
    "admin:index": LEADS_ON,
    "admin:app_list": Call(address={"app_label": "tournament"}, status=302),
    "admin:autocomplete": Call(
        query="app_label=tournament&model_name=tournament&field_name=scribes"
    ),
    "/admin/tournament/account/{object_id}/": LEADS_ON,
    "/admin/tournament/tournament/{object_id}/": LEADS_ON,
    "/admin/{url}": Call(address={"url": "auth/group/"}),
    "admin:tournament_account_add": Call(data={"username": "vroni"}),
    "admin:tournament_account_change": Call(address=helper, data={"username": "vroni"}),
    "admin:tournament_account_delete": Call(address=helper, data={"post": "yes"}),
    "admin:helper_invitation": Call(
        address=helper, data={"email": "vroni@example.org"}, shows="messages="
    ),
    "admin:invite_helper": OF_HELPER,
    "admin:withdraw_invitation": OF_HELPER,
    "admin:revoke_token": Call(address=lambda s: {"token_id": Token.objects.earliest("pk").pk}),
    "admin:play_friendlysettings_changelist": Call(data={"allowed": "on", "most_tables": 5}),
    "admin:privacy": Call(data={"imprint": "Us", "notice": "None", "contact_days": 30}),
    "admin:personal_data": Call(
        "closed", data=lambda s: {"name": "Sepp 1", "trace": key_of(a_player(s)), "step": "erase"}
    ),
    "admin:personal_data, download": Call(
        data=lambda s: {"name": "Sepp 1", "trace": key_of(a_player(s)), "step": "download"},
        shows="personal-data.txt",
    ),
    "backups": Call(shows="/admin/backups/download", takes_a_snapshot=True),
    "backup": Call(
        given=a_backup,
        address=lambda s: {"name": shelf.backups()[0].file.name},
        holds_everything=True,
        takes_a_snapshot=True,
    ),
    "admin:people": Call("closed", given=a_namesake, data={"name": "Sepp", "into": "Josef"}),
    "admin:part_people": Call(
        "closed",
        given=a_second_year,
        query="person=Sepp+1",
        data=lambda s: {"player": a_player(s).pk, "name": "Sepp junior"},
    ),
    "admin:undo_merger": Call("closed", a_merger, lambda s: {"pk": Merger.objects.get().pk}),
    "admin:undo_parting": Call("closed", a_parting, lambda s: {"pk": Parting.objects.get().pk}),
    "admin:slips": Call(data=lambda s: typed(WIN, table=s.match.table, seen=s.match.pk)),
    "admin:match": Call(data=typed(WIN)),
    "admin:settle": Call("pending"),
    "admin:reopen_match": Call(given=counted),
    "admin:door": Call("before", data=PAIR),
    "admin:door_tick": Call(data={"way": "paid"}),
    "admin:door_find": Call(data=lambda s: {"q": scribes_link(s).code}),
    "admin:open_scanned": Call(
        session=lambda s: {scanning.SCANNED: scribes_link(s).pk},
        shows="last_link=",
        reveals=lambda s: texts_of(scribes_link(s)),
    ),
    "admin:draw_those_here": Call("before", two_at_the_door),
    "admin:leave_out_no_shows": Call("before", two_at_the_door),
    "admin:tournament_tournament_add": Call(data=SETTINGS | {"preset": "swiss"}),
    "admin:import": Call("closed", data=exported),
    "admin:tournament_tournament_change": Call("before", data=changed_settings),
    "admin:tournament_tournament_delete": Call("unpublished", data={"post": "yes"}),
    "admin:format": Call("before", data={"way": "preset", "preset": "swiss", "expected_teams": 16}),
    "admin:timetable": Call(data={"way": "shift", "shift-from_round": 2, "shift-minutes": 10}),
    "admin:announce": Call(data={"announcement": "Supper"}),
    "admin:copy": Call(data={"name": "Next year", "day": "2030-03-16"}),
    "admin:close": Call("played"),
    "admin:reopen": Call("closed"),
    "admin:play_off": Call(
        "played",
        query=lambda s: "teams={},{}".format(*a_tie(s)),
        data=lambda s: dict(zip(["place_1", "place_2"], a_tie(s), strict=True)),
    ),
    "admin:result_file": Call(address={"name": RESULT_FILES}),
    "admin:prints": Call(data={"tables": 12}),
    "admin:print": Call(address=lambda s: {"name": list(offers(Job(s.tournament, "")))}),
    "admin:forget_codes": Call(
        given=lambda s: note_codes(s.tournament, Address.Use.CARDS, "http://old.test", by=None)
    ),
    "admin:teams": Call(data=PAIR),
    "admin:team": Call(data=PAIR | {"way": "names"}),
    "admin:attendance": Call(data={"way": "withdraw"}),
    "admin:remove_team": LATECOMER,
    "admin:import_teams": Call("before", data=TEAM_LIST, status=302, shows='name="shown"'),
    "admin:confirm_import": Call("before", data=previewed_list, status=302),
    "admin:undo_import": Call(session=lambda s: {JUST_IMPORTED: [s.world.latecomer.pk]}),
    "admin:sign_ups": Call("before", data={"invitation": "Do come"}),
    "admin:sign_up": BEFORE,
    "admin:close_sign_up": BEFORE,
    "admin:draw_partners": BEFORE,
    "admin:admit": Call(
        "before", someone_waiting, lambda s: {"entry_id": s.tournament.sign_ups.last().pk}
    ),
    "admin:remove_sign_up": BEFORE,
    "admin:rounds": LEADS_ON,
    "admin:board": DRAFT,
    "admin:draw": BEFORE,
    "admin:draw_all": BEFORE,
    "admin:type_in": Call("before", data={"lines": "1 2\n3 4"}),
    "admin:redraw": DRAFT,
    "admin:publish": DRAFT,
    "admin:publish_all": DRAFT,
    "admin:take_back": DRAFT,
    "admin:call_time": Call(data={"called": "true"}),
    "admin:mend": Call("draft", data=lambda s: {"way": "out", "first": team(s).pk}),
    "admin:swap": Call(
        "draft",
        data=lambda s: dict(
            zip(["first", "second"], [t.lineup[0].pk for t in two_of_other_tables(s)], strict=True)
        ),
    ),
    "admin:set_all_live": Call("draft", data={"live": "true"}),
    "admin:assign_all_roles": Call("draft", data={"way": "site"}),
    "admin:set_live": Call(data={"live": "true"}),
    "admin:assign_roles": Call("uncut", data={"way": "site"}),
    "admin:set_absent": Call(data={"absent": "true"}),
    "admin:pause_table": Call("running", data={"paused": "true"}),
    "admin:answer_call": RUNNING,
    "admin:seat_bot": Call("running", data={"bot-seat": 1, "bot-kind": Bot.PLAIN.value}),
    "admin:remove_bot": Call("running", lambda s: live.seat_bot(s.match, 1, Bot.PLAIN, by=None)),
    "admin:seat_substitute": Call("running", data={"newcomer-seat": 1, "newcomer-name": "Wastl"}),
    "/api/v1/": LEADS_ON,
    "api:create_tournament": Call(data={"slug": "new", "name": "März"}),
    "api:change_settings": Call(data={"place": "Beim Wirt"}),
    "api:change_brackets": Call("before", data={"brackets": [{"format": "knockout"}]}),
    "api:close_tournament": Call("played"),
    "api:reopen_tournament": Call("closed"),
    "api:add_team": Call(data={"players": ["Anni", "Bene"]}),
    "api:change_team": Call(data={"name": "Renamed"}),
    "api:remove_team": LATECOMER,
    "api:reinstate_team": Call("before", lambda s: absences.withdraw_team(team(s), by=None)),
    "api:sit_out": Call("before", data={"sits_out": True}),
    "api:substitute": Call(data={"position": 0, "name": "Wastl"}),
    "api:adjust_points": Call(data={"points": 1, "reason": "Luck"}),
    "api:read_round, draft": DRAFT,
    "api:draw_round": Call("before", data={"number": 1}),
    "api:draw_all_rounds": BEFORE,
    "api:take_back_round": DRAFT,
    "api:redraw_round": DRAFT,
    "api:publish_round": DRAFT,
    "api:swap_teams": Call("draft", data=two_numbers),
    "api:pair_teams": Call("draft", data=two_numbers),
    "api:seat_at_table": Call("dice", data=a_dice_table_with_room),
    "api:give_bye": Call("draft", data={"team": 1}),
    "api:take_out": Call("draft", data={"team": 1}),
    "api:call_time": Call(data={"called": True}),
    "api:read_records": Call("ended"),
    "api:read_records, running": RUNNING,
    "api:enter_result": Call(data={"games": WIN}),
    "api:record_no_show": Call(data=lambda s: {"absent": [s.match.teams[0].number]}),
    "api:record_arrival": Call("dice", one_away, data=lambda s: {"team": s.match.teams[0].number}),
    "api:settle_result": Call("pending", data={"version": 1}),
    "api:reopen_match": Call(given=counted),
    "api:set_live": Call(data={"live": True}),
    "api:pick_roles": Call("uncut", data={"dealer": 0, "scribe": 1}),
    "api:cut_for_roles": Call("uncut", data={"at_table": False}),
    "api:record_play_off": Call("played", data=lambda s: {"order": a_tie(s)}),
}
