"""The running site, when what it is told cannot be stored."""

import json

import pytest
from django.db import connection
from django.urls import reverse

from hauptschlag.owner import ensure_owner
from tests.builders import a_tournament, signed_in
from tests.hauptschlag.backups.contents import rows
from tests.play.players import due, seated
from tests.play.served import sockets
from tests.stored import evening
from tests.visitor import Visitor
from tournament.models import Token

FULL = "the disk of the computer that runs the site is full"


@pytest.mark.only_on("sqlite")
def test_site_says_that_its_disk_is_full_and_goes_on_once_there_is_room(server, room_for):
    facts = json.loads(evening.in_site(server, "arrange()"))
    program, owner = Visitor(server, facts["token"]), Visitor(server)
    owner.sign_in(**facts["owner"])
    form = reverse("admin:announce", args=[1])
    result = f"/matches/{facts['played_live'][0] + 1}/result"
    before = evening.standings(program, "watten")

    with sockets() as connect:
        players = seated([connect(server, path) for path in facts["sockets"]["watten"]])
        mover, move = due(players)
        seq = mover.seq
        # Enough for the log, but not for one page of the database.
        with room_for(4000, server.process.pid):
            assert mover.move(move, id="first")["error"] == "disk_full"
            call = program.call("PUT", result, games=[[8, 15]], reason="Misread")
            assert (call.status, call.json()["error"]) == (507, "disk_full")
            page = owner.submit(form, announcement="Soup is ready").text
            assert (FULL in page, "Soup is ready" in page) == (True, True)
            sign_in = Visitor(server).sign_in(**facts["owner"])
            assert FULL in sign_in.text

            assert evening.standings(program, "watten") == before
            assert "Soup" not in Visitor(server).get("/t/watten/hall/").text
            mover.send({"type": "sync"})
            assert mover.next("view")["seq"] == seq
        assert mover.move(move, id="first")["seq"] == seq + 1

    assert program.call("PUT", result, games=[[8, 15]], reason="Misread").status == 200
    assert evening.standings(program, "watten") != before
    owner.submit(form, announcement="Soup is ready")
    assert "Soup is ready" in Visitor(server).get("/t/watten/hall/").text


@pytest.fixture
def no_room(transactional_db):
    """Provokes each database's own error for a full disk, at the next new team."""

    def fill():
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("CREATE TABLE ballast (weight blob)")
                cursor.execute(
                    "CREATE TRIGGER no_room AFTER INSERT ON tournament_team"
                    " BEGIN INSERT INTO ballast VALUES (zeroblob(9000000)); END"
                )
                cursor.execute("PRAGMA max_page_count = 1").fetchall()  # No more than it has.
            else:
                cursor.execute(
                    "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
                    " AS 'BEGIN RAISE disk_full; END';"
                    "CREATE TRIGGER no_room AFTER INSERT ON tournament_team"
                    " EXECUTE FUNCTION no_room()"
                )

    yield fill
    connection.close()
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DROP TRIGGER no_room")
            cursor.execute("DROP TABLE ballast")
        else:
            cursor.execute("DROP FUNCTION no_room CASCADE")


def test_disk_that_fills_in_the_middle_of_an_operation_leaves_none_of_it(no_room, client):
    tournament, owner = a_tournament(), ensure_owner()
    headers = {"authorization": f"Bearer {Token.objects.issue(owner)}", "accept-language": "de"}
    client.get("/api/v1/tournaments", headers=headers)  # A token notes the day of its use.
    organizer, before = signed_in(owner), rows()
    no_room()

    path, body = f"/api/v1/tournaments/{tournament.slug}/teams", {"players": ["Anni", "Beni"]}
    call = client.post(path, body, "application/json", headers=headers)
    page = organizer.post(
        reverse("admin:teams", args=[tournament.pk]), {"player1": "Anni", "player2": "Beni"}
    )

    assert (call.status_code, "ist voll" in call.json()["message"]) == (507, True)
    assert (FULL in page.text, 'value="Beni"' in page.text) == (True, True)
    assert rows() == before
