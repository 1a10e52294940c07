"""The socket on which a page learns that its tournament has changed."""

from django.db import transaction

from play.bus import Bus
from play.storage.reading import read_numbers
from tests.builders import a_match, a_tournament
from tournament.operations.teams import add_team


def watch(site, tournament):
    tournament.refresh_from_db()
    page = site.connect(f"/ws/changes/{tournament.pk}")
    assert page.next_frame() == {"type": "version", "version": tournament.version}
    return page


def test_a_burst_of_changes_reaches_every_page_in_a_few_frames(new_process, monkeypatch):
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 600)
    site, tournament = new_process(), a_tournament(0)
    pages = [watch(site, tournament) for _ in range(2)]

    with transaction.atomic():
        for number in range(30):
            add_team(tournament, [f"Sepp {number}", f"Resi {number}"], by=None)

    for page in pages:
        page.until(lambda frame: frame["version"] == tournament.version + 30)
        assert len(page.frames) < 5


def test_a_change_of_which_no_notice_came_is_found(new_process, monkeypatch):
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 0.05)
    tournament = a_tournament(0)
    page = watch(new_process(Bus()), tournament)
    add_team(tournament, ["Sepp", "Resi"], by=None)
    assert page.next_frame()["version"] == tournament.version + 1


def test_a_quiet_tournament_gives_signs_of_life(site, monkeypatch):
    monkeypatch.setattr("play.feed.SIGN_OF_LIFE_SECONDS", 0.05)
    tournament, other = a_tournament(0), a_tournament(0)
    page = watch(site, tournament)
    add_team(other, ["Sepp", "Resi"], by=None)
    assert page.next_frame() == page.next_frame() == page.frames[0]


def test_an_unknown_tournament_is_turned_away(site):
    for number in (404, 10**30):
        assert site.connect(f"/ws/changes/{number}").close_code() == 4003


def test_a_heartbeat_is_one_query(db, django_assert_num_queries):
    match = a_match(live=True)
    table = match.live_tables.get()
    with django_assert_num_queries(1):
        numbers = read_numbers([table.pk, 0], [match.tournament_id, 0])
    assert numbers == ({table.pk: 0}, {match.tournament_id: match.tournament.version})


def test_a_crowd_of_pages_is_asked_to_take_turns(site, monkeypatch):
    monkeypatch.setattr("play.feed.CROWD", 2)
    tournament = a_tournament(0)
    watch(site, tournament)
    assert site.connect(f"/ws/changes/{tournament.pk}").next_frame()["spread"] == 0.5
