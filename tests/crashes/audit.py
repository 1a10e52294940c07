"""Holds a site's database against the ledger. It reads the rows with SQL, past the site's code."""

import json
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from functools import cache

import psycopg

from play.state.conduct import Entry
from play.state.course import Course
from rules_engine.contract import RuleError
from tests.crashes.crowd import LIST_TEAMS
from tournament.models import Bracket

COLUMNS = {
    "tournament_tournament": "id slug team_size version",
    "tournament_bracket": "id tournament_id games format",
    "tournament_team": "id tournament_id number",
    "tournament_player": "id team_id",
    "tournament_link": "id tournament_id player_id",
    "tournament_round": "id tournament_id bracket_id number state",
    "tournament_match": "id round_id live dealer",
    "tournament_side": "id match_id team_id position",
    "tournament_seat": "id match_id",
    "tournament_result": "id match_id version state reason games",
    "tournament_historyentry": "id tournament_id action details",
    "play_table": "id match_id is_open setup games score",
    "play_event": "id table_id seq content control seat move_id",
}
AS_TEXT = {"details", "setup", "games", "score", "content"}
RESULT_ACTIONS = ("result_entered", "result_corrected")


def read_rows(site):
    """By table, all at one moment."""
    if url := site.env["DATABASE_URL"]:
        database = psycopg.connect(url)
        database.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
    else:
        database = sqlite3.connect(site.data_dir / "hauptschlag.sqlite3")
        database.execute("BEGIN")
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    rows = {}
    with closing(database):
        for table, names in COLUMNS.items():
            columns = [f"CAST({n} AS TEXT)" if n in AS_TEXT else n for n in names.split()]
            found = database.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY id")
            rows[table.partition("_")[2]] = [
                dict(zip(names.split(), r, strict=True)) for r in found
            ]
    return rows


class Audit:
    def __init__(self, rows, export):
        self._rows, self._export = rows, export
        self._groups = {}
        self._slugs = {row["slug"]: row for row in rows["tournament"]}

    def faults(self, ledger):
        """Each is what is wrong, and where."""
        for request in ledger.requests:
            stored = self.stored(request)
            if len(stored) > 1:
                yield "made twice", request
            elif request.is_acknowledged and not stored:
                yield "lost", request
            elif stored and request.content not in (None, stored[0]):
                yield "changed", request
        for match, seq in ledger.shown.items():
            if len(self._events_of(match)) < seq:
                yield "shown but not stored", match
        for match in ledger.over:
            if not self._of("result", "match_id", match):
                yield "over without a result", match
        for tournament in self._rows["tournament"]:
            is_imported = tournament["slug"].startswith("export")
            check = self._imported if is_imported else self._made_here
            yield from ((fault, tournament["slug"]) for fault in check(tournament))
        for table in self._rows["table"]:
            yield from ((fault, table["id"]) for fault in self._table(table))

    def stored(self, request):
        """What the database holds of it, once for each time that it was done."""
        tournament = self._slugs.get(request.key[0], {"id": None})["id"]
        match request.kind, request.key:
            case "move", (match, seat, move_id):
                tables = {table["id"] for table in self._of("table", "match_id", match)}
                events = self._of("event", "move_id", move_id)
                own = [e for e in events if e["table_id"] in tables and e["seat"] == seat]
                return [json.loads(event["content"]) for event in own]
            case "result", (match, reason):
                results = self._of("result", "reason", reason)
                return [json.loads(each["games"]) for each in results if each["match_id"] == match]
            case "draw", (_slug, number):
                rounds = self._of("round", "tournament_id", tournament)
                return [self._pairings(each) for each in rounds if each["number"] == number]
            case "team list", _:
                return [None] * (len(self._of("team", "tournament_id", tournament)) // LIST_TEAMS)
        return [None] if tournament else []

    def _of(self, table, column, value):
        if (table, column) not in self._groups:
            groups = self._groups[table, column] = defaultdict(list)
            for row in self._rows[table]:
                groups[row[column]].append(row)
        return self._groups[table, column].get(value, [])

    def _below(self, table, column, parents):
        return [row for parent in parents for row in self._of(table, column, parent["id"])]

    def _events_of(self, match):
        return self._below("event", "table_id", self._of("table", "match_id", match))

    def _pairings(self, round_):
        def number(side):
            return self._of("team", "id", side["team_id"])[0]["number"]

        matches = self._of("match", "round_id", round_["id"])
        return sorted(list(map(number, self._of("side", "match_id", m["id"]))) for m in matches)

    def _made_here(self, tournament):
        history = self._below("historyentry", "tournament_id", [tournament])
        logged = Counter(entry["action"] for entry in history)
        teams = self._below("team", "tournament_id", [tournament])
        rounds = self._below("round", "tournament_id", [tournament])
        matches = self._below("match", "round_id", rounds)
        results = self._below("result", "match_id", matches)
        players = self._below("player", "team_id", teams)
        is_listed, size = tournament["slug"].startswith("list"), tournament["team_size"]

        if not self._below("bracket", "tournament_id", [tournament]):
            yield "half a tournament"
        links = self._below("link", "player_id", players)
        if not len(teams) * size == len(players) == len(links):
            yield "half a team"
        if is_listed and len(teams) not in (0, LIST_TEAMS):
            yield "half a team list"
        if [round_["number"] for round_ in rounds] != list(range(1, len(rounds) + 1)):
            yield "a gap in the rounds"
        if not all(self._is_whole(round_, len(teams), size) for round_ in rounds):
            yield "half a round"
        for match in matches:
            versions = self._of("result", "match_id", match["id"])
            wanted = [(n, "superseded") for n in range(1, len(versions))]
            wanted += [(len(versions), "counted")] if versions else []
            if [(each["version"], each["state"]) for each in versions] != wanted:
                yield "half a result"

        operations = {
            ("created",): 1,
            ("teams_imported", "team_added"): bool(teams) if is_listed else len(teams),
            ("drawn",): len(rounds),
            ("published",): len(rounds),
            RESULT_ACTIONS: len(results),
        }
        if tournament["version"] != len(history) or any(
            sum(logged[action] for action in actions) != done
            for actions, done in operations.items()
        ):
            yield "history and data differ"

    def _is_whole(self, round_, teams, size):
        matches = self._of("match", "round_id", round_["id"])
        parts = [("side", 2), ("seat", 2 * size)]
        return (
            round_["state"] == "published"
            and 2 * len(matches) == teams
            and all(
                match["dealer"] is not None
                and len(self._of("table", "match_id", match["id"])) == match["live"]
                and all(len(self._of(part, "match_id", match["id"])) == n for part, n in parts)
                for match in matches
            )
        )

    def _imported(self, tournament):
        export = self._export
        rounds = self._below("round", "tournament_id", [tournament])
        matches = self._below("match", "round_id", rounds)
        found = [
            self._below("team", "tournament_id", [tournament]),
            self._below("link", "tournament_id", [tournament]),
            self._below("historyentry", "tournament_id", [tournament])[:-1],
            self._below("seat", "match_id", matches),
            self._below("result", "match_id", matches),
            self._below("event", "table_id", self._below("table", "match_id", matches)),
        ]
        sent = [m for each in export["brackets"] for r in each["rounds"] for m in r["matches"]]
        wanted = [
            export["teams"],
            export["links"],
            export["history"],
            [seat for match in sent for seat in match["seats"]],
            [result for match in sent for result in match["results"]],
            [
                event
                for match in sent
                for table in match["live_tables"]
                for event in table["events"]
            ],
        ]
        if list(map(len, found)) != list(map(len, wanted)) or tournament["version"] != 1:
            yield "half an import"

    def _table(self, table):
        events = sorted(self._of("event", "table_id", table["id"]), key=lambda row: row["seq"])
        if [event["seq"] for event in events] != list(range(1, len(events) + 1)):
            yield "a gap in the events"
        (match,) = self._of("match", "id", table["match_id"])
        (round_,) = self._of("round", "id", match["round_id"])
        (bracket,) = self._of("bracket", "id", round_["bracket_id"])
        entries = tuple((event["content"], event["control"]) for event in events)
        try:
            course = _replayed(table["setup"], int(bracket["games"]), entries)
        except RuleError:
            yield "events that do not replay"
            return
        if events and not course.finished and not course.waiting.seats:
            yield "a move without its shuffle"
        kept = [json.loads(table[name]) for name in ("games", "score")]
        if kept != json.loads(json.dumps([course.progress.games, course.progress.score])):
            yield "a score that is not the events'"
        target = course.setup["rules"]["target"]
        booked = [[min(points, target) for points in game] for game in course.games]
        results = [json.loads(row["games"]) for row in self._of("result", "match_id", match["id"])]
        if results != [booked] * course.finished or table["is_open"] == course.finished:
            yield "a live match and its result differ"


@cache
def _replayed(setup, games, entries):
    course = Course.start(json.loads(setup), [], Bracket(games=games))
    for content, control in entries:
        course = course.after(Entry(json.loads(content), control, 0))
    return course
