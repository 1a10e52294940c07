"""Draws and PDFs while a table is playing, against the real `serve`."""

import json
import pickle
from contextlib import closing
from http.client import HTTPConnection

from tests.play.players import seated
from tests.play.served import a_live_match, sockets
from tournament.refusals import MatchEnded

A_LARGE_FIELD = """
    import json
    from django.test import Client
    from tournament.exchange.team_lists import ListedTeam
    from tournament.operations import rounds, teams, tournaments

    tournament = tournaments.create_tournament(Tournament(name="Large", slug="large"), by=None)
    listed = [ListedTeam("", (f"Sepp {n}", f"Resi {n}"), row=n) for n in range(rounds.LARGE_FIELD)]
    teams.import_teams(tournament, listed, by=None)
    client = Client()
    client.force_login(Account.objects.get())
    print(json.dumps([tournament.pk, client.cookies["sessionid"].value]))
"""


def test_a_large_draw_and_a_sheet_are_made_aside_as_they_would_be_here(server):
    token = server.run("api_token").stdout.strip()
    pk, session = json.loads(server.shell(A_LARGE_FIELD))
    headers = {"Authorization": f"Bearer {token}", "Cookie": f"sessionid={session}"}

    def ask(method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request(method, path, body and json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, response.read()

    with sockets() as connect:
        seated([connect(server, path) for path in a_live_match(server)])
        rounds = "/api/v1/tournaments/large/rounds"

        status, refusal = ask("POST", rounds, {"number": 1, "live": [99]})
        assert (status, json.loads(refusal)["error"]) == (422, "no_such_table")
        status, round_ = ask("POST", rounds, {"number": 1})
        assert (status, len(json.loads(round_)["matches"])) == (200, 32)
        _status, sheet = ask("GET", f"/admin/tournament/tournament/{pk}/print/seating-1.pdf")
        assert sheet.startswith(b"%PDF")
        assert ask("DELETE", f"{rounds}/1")[0] == 204
        assert ask("GET", f"{rounds}/1")[0] == 404


def test_a_refusal_comes_back_whole():
    back = pickle.loads(pickle.dumps(MatchEnded(7)))
    assert (type(back), back.code, str(back)) == (MatchEnded, "match_ended", back.message)


def test_during_play_work_goes_to_other_processes_and_only_a_reader_gives_way(server):
    answer = server.shell("""
        import json, os
        from tournament.workers import errands

        at_rest = errands.write(os.getpid)
        errands._would_hold_up_play = lambda: True
        ways = (errands.read, errands.write)
        niceness = [way(os.nice, 0) - os.nice(0) for way in ways] if os.name == "posix" else None
        print(json.dumps([os.getpid(), at_rest, [way(os.getpid) for way in ways], niceness]))
    """)

    own, at_rest, aside, niceness = json.loads(answer)
    assert at_rest == own
    assert len({own, *aside}) == 3
    assert niceness is None or niceness[0] > niceness[1] == 0
