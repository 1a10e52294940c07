"""What is kept secret while a match runs, and who gets it afterwards."""

import gzip
import json
from io import BufferedReader, BytesIO

import pytest
from django.test import Client
from django.urls import reverse

from play.models import Event, Friendly
from rules_engine.record_files import replay_file
from rules_engine.watten.seal import hash_of
from tests.builders import (
    WIN,
    a_match,
    an_account,
    fresh,
    holding,
    link_of,
    signed_in,
)
from tests.play.dice import roll, win_round
from tests.play.players import play, seated, win_hand
from tests.play.test_friendlies import opens, sit
from tournament.live_tables import live_tables
from tournament.models import Link, Tournament
from tournament.operations.absences import reopen_match
from tournament.operations.results import enter_result
from tournament.operations.seating import set_live

pytestmark = pytest.mark.usefixtures("same_chance", "hands")


def a_short_match(games=1, **settings):
    return a_match(live=True, games=games, rules={"target": 7}, published=True, **settings)


def finished(site, **settings):
    match = a_short_match(**settings)
    play(site.sit_down(match))
    return fresh(match)


def path_of(match, link=None):
    return live_tables().replay_path(match, link)


def statuses(browser, path):
    """Of the page and of its records."""
    return {browser.get(path).status_code, browser.get(f"{path}?records").status_code}


def views_in(reel):
    view = {}
    for step in reel["steps"]:
        view = view | step["view"]
        yield step["seq"], view


def shuffles():
    return list(Event.objects.filter(content__type="shuffle").order_by("table", "seq"))


def test_every_socket_gets_each_hash_before_the_cut_and_never_a_salt_or_a_pack(site):
    match = a_short_match(games=2)
    watcher = site.watch(match)
    players = site.sit_down(match)
    play(players)
    watcher.reach(players[0].seq)

    assert len({shuffle.content["salt"] for shuffle in shuffles()}) == len(shuffles()) > 3
    for listener in (*players, watcher):
        heard = json.dumps(listener.frames)
        views = [frame["view"] for frame in listener.frames if frame["type"] == "view"]
        before_cut = {view["seal"] for view in views if view["phase"] == "cut"}
        for shuffle in shuffles():
            salt, deck = shuffle.content["salt"], shuffle.content["deck"]
            assert hash_of(salt, deck) in before_cut
            assert salt not in heard
            assert json.dumps(deck[:6])[1:-1] not in heard
        assert not any(key in heard for key in ('"salt"', '"deck"', '"open_cards"'))


def test_a_replay_shows_what_a_watcher_saw_and_every_players_cards(site, client):
    match = a_short_match(games=2)
    watcher = site.watch(match)
    players = site.sit_down(match)
    play(players)
    watcher.reach(players[0].seq)

    (reel,) = client.get(path_of(match)).context["reels"]
    replayed = dict(views_in(reel))
    assert reel["key"] == watcher.table["key"]
    assert [pack["deck"] for pack in reel["packs"]] == [s.content["deck"] for s in shuffles()]
    for listener in (watcher, *players):
        for frame in listener.frames:
            if frame["type"] != "view" or not frame["seq"]:
                continue
            live, shown = frame["view"], replayed[frame["seq"]]
            if listener is watcher:
                assert shown == live | {"open_cards": shown["open_cards"]}
            elif not live["blind"]:
                assert shown["open_cards"][live["seat"]] == live["cards"]


def test_the_records_come_as_one_file_that_replay_reads(site, client):
    match = finished(site, games=2)
    download = client.get(f"{path_of(match)}?records")
    verdicts = list(replay_file(BufferedReader(BytesIO(download.content))))
    scores = [[min(points, 7) for points in verdict["score"]] for verdict in verdicts]
    assert scores == match.result.games
    assert download["Content-Disposition"].endswith(f'"{match.tournament.slug}-1-1.jsonl"')
    assert all(shuffle.content["salt"] in download.text for shuffle in shuffles())


def test_the_page_of_a_whole_match_is_small(site, client):
    match = a_match(live=True, published=True)
    play(site.sit_down(match))
    page = client.get(path_of(match), headers={"accept-encoding": "gzip"}).content
    assert len(page) < 40_000
    assert len(gzip.decompress(page)) < 300_000


def test_nothing_is_revealed_while_a_match_runs_live_or_on_paper_or_again(site, client):
    match = a_short_match(games=3)
    link = link_of(match, 0)
    ways = [(client, path_of(match)), (holding(link), path_of(match, link))]

    def answers():
        return set().union(*(statuses(browser, path) for browser, path in ways))

    win_hand(site.sit_down(match), 0)
    assert answers() == {409}
    set_live(match, False, by=None)
    assert answers() == {409}
    assert shuffles()[0].content["salt"] not in client.get(path_of(match)).text
    enter_result(fresh(match), [[7, 2]] * 3, by=None)
    assert answers() == {200}
    reopen_match(match, by=None)
    assert answers() == {409}


def test_a_match_that_went_to_paper_and_back_reveals_even_a_pack_that_was_never_cut(site, client):
    match = a_short_match()
    win_hand(site.sit_down(match), 0)
    set_live(match, False, by=None)
    set_live(match, True, by=None)
    play(site.sit_down(fresh(match)))

    first, second = client.get(path_of(match)).context["reels"]
    assert first["key"] != second["key"]
    assert [pack["cut"] is None for pack in first["packs"]] == [False, True]
    assert second["steps"][0]["view"]["score"] == [2, 0]


def test_an_unpublished_match_is_replayed_only_by_its_players_and_its_desk(site, client):
    organizer = an_account()
    match = finished(site, by=organizer)
    Tournament.objects.update(published=False)
    link = link_of(match, 1)
    other = Link.objects.exclude(player=None).exclude(player__seats__match=match).first()
    assert statuses(client, path_of(match)) == {404}
    assert statuses(signed_in(an_account("stranger")), path_of(match)) == {404}
    assert statuses(signed_in(organizer), path_of(match)) == {200}
    assert statuses(holding(link), path_of(match, link)) == {200}
    assert statuses(client, path_of(match, link)) == {403}
    assert statuses(holding(other), path_of(match, other)) == {404}


def test_a_match_on_paper_has_nothing_to_replay(db, client):
    match = a_match(published=True)
    enter_result(match, WIN, by=None)
    assert statuses(client, path_of(match)) == {404}
    round_page = client.get(reverse("public:round", args=[match.tournament.slug, 1]))
    assert path_of(match) not in round_page.text


def test_the_round_the_player_and_the_desk_lead_to_the_replay_once_there_is_one(site, client):
    organizer = an_account()
    match = a_short_match(by=organizer)
    link, tournament = link_of(match, 0), match.tournament
    pages = [
        (client, reverse("public:round", args=[tournament.slug, 1]), path_of(match)),
        (holding(link), link.get_absolute_url(), path_of(match, link)),
        (
            signed_in(organizer),
            reverse("admin:match", args=[tournament.pk, match.pk]),
            path_of(match),
        ),
    ]
    assert not any(path in browser.get(page).text for browser, page, path in pages)
    play(site.sit_down(match))
    assert all(path in browser.get(page).text for browser, page, path in pages)


def test_a_pack_altered_in_the_database_ends_the_steps_and_is_still_revealed(site, client):
    match = finished(site)
    second = shuffles()[1]
    second.content["deck"].reverse()
    second.save()

    (reel,) = client.get(path_of(match)).context["reels"]
    assert (reel["is_whole"], reel["steps"][-1]["seq"]) == (False, second.seq - 1)
    assert reel["packs"][1]["deck"] == second.content["deck"]
    assert client.get(f"{path_of(match)}?records").status_code == 409


def test_a_replay_of_dice_shows_everyones_dice_and_what_the_clock_did(site, hands, client):
    match = a_match(live=True, game="dice", team_size=1, games=1, rules={"win": 1}, published=True)
    players = site.sit_down(match)
    roll(hands, players)
    faces = [player.view["faces"] for player in players]
    hands.turn(Tournament().round_seconds + 1)
    win_round(hands, players, 1)

    (reel,) = client.get(path_of(match)).context["reels"]
    events = [(step["event"]["type"], step["event"].get("by")) for step in reel["steps"]]
    assert events[: len(players) + 1] == [("roll", None), *[("pass", "clock")] * len(players)]
    open_faces = [view["open_faces"] for _, view in views_in(reel)]
    assert open_faces[: len(players) + 1] == [faces] * (len(players) + 1)
    assert open_faces[-1] == [player.view["last_faces"] for player in players]


def test_a_friendlys_guests_replay_its_last_finished_game_and_never_the_one_in_play(site):
    browser = opens(bots="")
    path = reverse("play:friendly_replay", args=[Friendly.objects.get().pk])
    players = seated([sit(site, browser)])
    assert statuses(browser, path) == {409}
    play(players)
    assert statuses(Client(), path) == {404}

    browser.post(reverse("play:play_again", args=[Friendly.objects.get().pk]))
    seated([sit(site, browser)])
    (reel,) = browser.get(path).context["reels"]
    assert reel["key"] == players[0].table["key"]
    assert any(step["event"].get("by") == "bot" for step in reel["steps"])
    assert len(reel["packs"]) == len(shuffles()) - 1
