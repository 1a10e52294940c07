"""For each reader: good inputs to begin with, and what must hold for any input at all.

A `read` returns whether the input was taken. Whatever it raises is a find.
"""

import io
import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from django.db import transaction
from django.urls import reverse

from play import frames
from play.games import HOSTINGS
from play.state.course import Course, OneGame
from play.state.draft import Draft
from play.storage.reading import terms_of
from rules_engine.contract import RuleError
from rules_engine.record_files import replay_file
from tests.builders import holding, signed_in
from tests.tournament.exchange.lists import SAMPLES
from tests.tournament.exports import samples
from tournament.bots import Bot
from tournament.exchange.exports import BadExport, read_export, write_export
from tournament.exchange.exports.rows import Rows
from tournament.exchange.team_lists import UnreadableList, read_team_list
from tournament.exchange.team_lists.limits import MAX_NAME_LENGTH
from tournament.models import Account, Match, Tournament
from tournament.operations.importing import import_tournament

CASES = Path(__file__).parents[1] / "rules_engine" / "cases"
FIRST_EVENTS = 12
PAGES_AN_IMPORT = 6


class Target(NamedTuple):
    read: Callable[[bytes], bool]
    seeds: Callable[[], Iterable[bytes]]
    # Of the mutations, those that keep the input JSON.
    share_of_json: float = 0
    uses_database: bool = False


def require_storable(text):
    assert b"\0" not in text.encode()  # Half a surrogate pair raises.


def read_list(data):
    size = 1 + len(data) % 2
    try:
        listed = read_team_list(data, team_size=size)
    except UnreadableList as refusal:
        require_storable(str(refusal))
        return False
    for team in listed.teams:
        assert 0 < len(team.players) <= size
        assert all(team.players)
        for name in (team.name, team.club, *team.players):
            require_storable(name)
            assert len(name) <= MAX_NAME_LENGTH
    require_storable("".join(listed.problems))
    return True


def list_seeds():
    """No workbooks: another process, and a library, reads those."""
    return [path.read_bytes() for path in SAMPLES.iterdir() if path.suffix in (".csv", ".txt")]


def read_records(data):
    verdicts = list(replay_file(io.BufferedReader(io.BytesIO(data))))
    for verdict in json.loads(json.dumps(verdicts, allow_nan=False)):
        assert verdict["ok"] or (verdict["error"] and len(verdict["message"]) < 1000)
    return any(verdict["ok"] for verdict in verdicts)


def record_seeds():
    for path in sorted(CASES.glob("*.jsonl")):
        for case in map(json.loads, path.read_bytes().splitlines()):
            yield json.dumps(case.get("record", case)).encode()


@cache
def positions():
    """Of either game, a table in each of its phases, and the move that a bot makes there."""
    found, rng = {}, Random(1)
    for game, bot, more in [("watten", Bot.PLAIN, {"dealer": 0}), ("dice", Bot.QUICK, {})]:
        hosting = HOSTINGS[game](terms_of(Tournament()))
        setup = {"game": game, "version": 1, "players": 2, **more}
        draft = Draft(Course.start(setup, [], OneGame()), hosting, rng)
        while not (course := draft.chance(counted_down=True).course).finished:
            seat = course.waiting.seats[0]
            move = hosting.choose(bot, course.view(seat), course.moves(seat), [], rng)
            found.setdefault((game, course.waiting.phase), (hosting, course, seat, move))
            if move["type"] == "throw" and (game, "vote") not in found:
                tiles = move["tiles"]  # The same figure with its dice mixed up has odd words.
                pairs = zip(tiles, tiles[1:] + tiles[:1], strict=True)
                move = move | {"tiles": [a | {"x": b["x"], "y": b["y"]} for a, b in pairs]}
            elif {"type": "raise"} in course.moves(seat):
                move = {"type": "raise"}
            draft.move(course.game.read_move(move, seat))
    return list(found.values())


def read_frame(data):
    """As the socket's consumer does, but at a table in each phase at once."""
    frame, is_taken = {}, False
    try:
        frame = frames.read_frame(data.decode(errors="replace"))
        if frame.get("type") != "move":
            return bool(frames.read_request(frame))
        for hosting, course, seat, _move in positions():
            move = frames.read_move(frame, seat)
            try:
                event = course.game.read_move(move.content, seat)
                draft = Draft(course, hosting, Random(1)).move(event)
            except RuleError as error:
                frames.encode(frames.Refused(error.code, error.message).frame(move.id)).encode()
                continue
            stored = json.dumps([move.id, draft.entries], ensure_ascii=False, allow_nan=False)
            require_storable(stored.replace("\\\\", "").replace("\\u0000", "\0"))
            frames.encode({"view": draft.course.view(seat), "ack": move.id}).encode()
            is_taken = True
    except frames.Refused as refusal:
        frames.encode(refusal.frame(frame.get("id"))).encode()
    return is_taken


def frame_seeds():
    moves = [m for _, course, seat, best in positions() for m in (best, *course.moves(seat)[:2])]
    sent = [{"type": "move", "id": "m1", "seq": 3, "move": move} for move in moves]
    sent += [{"type": "pause"}, {"type": "say", "phrase": "cheers"}]
    return [json.dumps(frame).encode() for frame in sent]


def read_file(data):
    """All that an import does before it touches the database."""
    try:
        Rows(read_export(data))
    except BadExport as refusal:
        require_storable(refusal.message)
        return False
    return True


def import_file(data):
    """What is imported must show on the pages, and must be fit to move on."""
    with transaction.atomic():
        owner = Account.objects.create(username="owner", is_superuser=True, is_staff=True)
        try:
            tournament = import_tournament(data, by=owner)
        except BadExport:
            is_taken = False
            assert not Tournament.objects.exists()
        else:
            is_taken, rng = True, Random(crc32(data))
            read_export(write_export(tournament))
            client = signed_in(owner)
            for path in rng.sample(list(pages(tournament)), PAGES_AN_IMPORT):
                assert client.get(path).status_code < 500
            if links := list(tournament.links.valid()):
                link = rng.choice(links)
                assert holding(link).get(link.get_absolute_url()).status_code == 200
        transaction.set_rollback(True)
    return is_taken


def pages(tournament):
    pk, slug = tournament.pk, tournament.slug
    for name in ("desk", "teams", "history", "standings", "timetable", "format", "sign_ups"):
        yield reverse(f"admin:{name}", args=[pk])
    yield reverse("admin:tournament_tournament_change", args=[pk])
    yield from (f"/t/{slug}/{page}" for page in ("", "hall/", "results/"))
    for round_ in tournament.rounds.all():
        yield reverse("admin:board", args=[pk, round_.number])
        yield reverse("public:round", args=[slug, round_.number])
    for match in Match.objects.filter(round__tournament=tournament):
        yield reverse("admin:match", args=[pk, match.pk])
        if match.live:
            yield reverse("play:replay", args=[slug, match.pk])


def export_seeds():
    """Their live tables are cut short, or nearly all the time would go into replaying them."""
    with transaction.atomic():
        evenings = samples.a_watten_evening, samples.a_dice_evening, samples.a_knockout
        documents = [samples.document_of(evening()) for evening in evenings]
        transaction.set_rollback(True)
    for document in documents:
        for table in document["brackets"][0]["rounds"][0]["matches"][0]["live_tables"]:
            del table["events"][FIRST_EVENTS:]
    return [json.dumps(document).encode() for document in documents]


TARGETS = {
    "team_lists": Target(read_list, list_seeds),
    "records": Target(read_records, record_seeds, 0.6),
    "frames": Target(read_frame, frame_seeds, 0.5),
    "exports": Target(read_file, export_seeds, 0.8, uses_database=True),
    "imports": Target(import_file, export_seeds, 1, uses_database=True),
}
