"""Nothing is acknowledged before its commit, whatever the database or another process does."""

import threading
from random import Random

import pytest
from django.db import connection

from play.bus import Bus
from play.models import Event, Table
from play.storage import commits, writer
from play.table.autoplay import play_out
from rules_engine.records import replay
from tests.builders import a_match, a_round, a_tournament, fresh
from tests.play.players import PATIENCE, due, make, play, seated
from tests.play.process import broken

commit = writer.commit


def test_nobody_sees_a_move_before_its_commit_and_those_that_gather_share_one(site, monkeypatch):
    matches = a_round(a_tournament(8), live=[1, 2, 3, 4]).matches.in_full()
    tables = [site.sit_down(match) for match in matches]
    batches, entered, release = [], threading.Event(), threading.Event()

    def slow(steps):
        batches.append(len(steps))
        entered.set()
        release.wait(PATIENCE)
        commit(steps)

    monkeypatch.setattr(writer, "commit", slow)
    sent = []
    for players in tables:
        cutter, cut = due(players)
        sent.append((cutter, cutter.offer(cut)))
        entered.wait(PATIENCE)
        other = players[players.index(cutter) - 1]
        other.send({"type": "sync"})
        assert [frame["seq"] for frame in other.drain()] == [1]
    release.set()

    assert [cutter.answer_to(frame)["seq"] for cutter, frame in sent] == [2] * 4
    assert batches == [1, 3]


def test_a_move_that_loses_its_seq_does_not_spoil_the_rest_of_its_batch(site):
    matches = a_round(a_tournament(), live=[1, 2]).matches.in_full()
    cuts = [due(site.sit_down(match)) for match in matches]
    Event.objects.create(table=Table.objects.first(), seq=2, control="stopped")
    release = threading.Event()
    site.loop.call_soon_threadsafe(release.wait, PATIENCE)
    sent = [(cutter, cutter.offer(cut)) for cutter, cut in cuts]
    release.set()

    loser, other = (cutter.answer_to(frame) for cutter, frame in sent)
    assert (loser["error"], other["seq"]) == ("stopped", 2)


@pytest.mark.parametrize("failing", [["writer.commit"], ["writer.commit", "journal.read_table"]])
def test_a_failing_database_is_a_refusal_and_the_table_recovers(site, monkeypatch, failing):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    with monkeypatch.context() as patch:
        for name in failing:
            patch.setattr(f"play.storage.{name}", broken)
        assert cutter.move(cut, id="cut")["error"] == "unavailable"
        assert all(player.drain() == [] for player in players)
    assert cutter.move(cut, id="cut")["seq"] == 2


def test_a_commit_whose_answer_is_lost_is_acknowledged_and_made_once(site, monkeypatch):
    players = site.sit_down(a_match(live=True))
    monkeypatch.setattr(writer, "commit", lambda steps: broken(commit(steps)))
    make(players, *due(players))
    assert [player.seq for player in players] == [2] * 4
    assert Event.objects.count() == 2


@pytest.mark.only_on("postgresql")
def test_play_goes_on_after_the_database_has_dropped_its_connections(site):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid != pg_backend_pid()"
        )
    assert cutter.move(cut, id="cut").get("error") in (None, "unavailable")
    assert cutter.move(cut, id="cut")["seq"] == 2


def test_a_match_that_could_not_begin_does_so_when_the_database_is_back(new_process, monkeypatch):
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 0.05)
    site, match = new_process(), a_match(live=True, team_size=1)
    with monkeypatch.context() as patch:
        patch.setattr(writer, "commit", broken)
        players = [site.sit(match, seat) for seat in (0, 1)]
        assert [player.next("view")["table"]["status"] for player in players] == ["waiting"] * 2
    assert [player.seq for player in seated(players)] == [1, 1]


def test_a_socket_that_finds_the_database_down_is_told_to_try_again(site, monkeypatch):
    match = a_match(live=True)
    monkeypatch.setattr("play.storage.journal.read_table", broken)
    assert site.sit(match, 0).close_code() == 4013


def test_the_last_move_is_stored_with_the_result_or_not_at_all(site, monkeypatch):
    match = a_match(live=True, games=1, rules={"target": 7})
    players = site.sit_down(match)
    with monkeypatch.context() as patch:
        patch.setattr(commits, "enter_result", broken)
        with pytest.raises(AssertionError, match="unavailable"):
            play(players)
    assert Event.objects.count() == players[0].seq
    assert (Table.objects.get().is_open, fresh(match).result) == (True, None)

    make(players, *due(players))
    assert players[0].latest["over"]
    assert fresh(match).result.counts


def test_two_processes_that_move_at_one_table_agree_on_one_order(new_process, monkeypatch):
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 600)
    match = a_match(live=True)
    here = new_process(Bus()).sit_down(match)
    play(here, until=lambda frame: frame["view"]["phase"] == "play")
    there = new_process(Bus()).sit_down(match)

    make(here, here[0], {"type": "raise"})
    assert there[1].move({"type": "raise"})["error"] == "stale"
    assert there[1].next("view")["view"]["question"]["to"] == 3

    seq = there[1].move({"type": "accept"})["seq"]
    assert here[1].move({"type": "raise"}, seq=seq)["view"]["question"]["to"] == 4


def test_a_table_needs_no_match(site):
    setup = {"game": "watten", "version": 1, "players": 2, "rules": {"target": 7}, "dealer": 0}
    stored = Table.objects.create(setup=setup, dealer=0, games=[], score=[0, 0])

    async def by_bots():
        with site.host.table(stored.pk) as table:
            await play_out(table, Random(1))

    site.run(by_bots())

    stored.refresh_from_db()
    events = [event.content for event in stored.events.order_by("seq")]
    assert (stored.is_open, stored.games) == (False, [replay(setup | {"events": events})["score"]])
