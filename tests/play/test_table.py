"""A match as its players' sockets see it."""

import re

import pytest

from play.models import Event
from rules_engine.games import GAMES
from rules_engine.records import replay
from rules_engine.watten.cards import DECK
from tests.builders import a_match, fresh
from tests.play.players import due, make, play, seated
from tournament.live_tables import live_tables

SHORT = {"rules": {"target": 7}}


def to_first_card(players):
    """Play on until the first card of a hand is due, and the stake is still open."""
    play(players, until=lambda frame: frame["view"]["phase"] == "play")


def test_a_match_begins_when_all_its_seats_are_connected(site):
    match = a_match(live=True)
    first = site.sit(match, 0)
    assert first.next("view") | {"view": None} == {
        "type": "view",
        "seq": 0,
        "view": None,
        "moves": [],
        "over": False,
        "table": {
            "key": match.live_tables.get().key,
            "status": "waiting",
            "present": [0],
            "doubled": [],
            "players": [seat.player.name for seat in match.seats.all()],
            "teams": [team.name for team in match.teams],
            "bots": [None] * 4,
            "friendly": False,
            "clock": None,
            "pause": None,
            "calling": [],
            "may": ["call", "say"],
            "signals": [],
            "time_called": False,
            "result": None,
            "games": [],
            "winner": None,
            "last_game": None,
            "last_move": None,
        },
    }
    assert first.move({"type": "cut", "at": 9})["error"] == "not_begun"
    assert live_tables().progress([match.pk]) == {}

    seated([site.sit(match, seat) for seat in (1, 2, 3)])

    frames = first.drain()
    assert [frame["type"] for frame in frames] == ["presence"] * 3 + ["view"]
    assert (first.seq, first.table["status"], first.table["present"]) == (
        1,
        "playing",
        [0, 1, 2, 3],
    )
    assert first.view["dealer"] == match.dealer
    assert Event.objects.get().content["type"] == "shuffle"


def test_play_goes_on_when_a_seat_leaves_and_the_others_get_no_view_for_it(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    cutter, move = due(players)
    leaver = players[players.index(cutter) - 1]

    leaver.socket.close()

    present = sorted({0, 1, 2, 3} - {leaver.view["seat"]})
    assert cutter.drain() == [{"type": "presence", "present": present, "doubled": []}]
    assert live_tables().conditions([match.pk])[match.pk].present == set(present)
    assert cutter.move(move)["table"]["last_move"] == {"seat": cutter.view["seat"], "type": "cut"}


def test_every_socket_on_a_seat_gets_its_views_and_only_the_sender_the_ack(site):
    match = a_match(live=True)
    cutter, move = due(site.sit_down(match))
    second = site.sit(match, cutter.view["seat"])
    second.next("view")

    answer = cutter.move(move, id="one")

    assert second.next("view") | {"ack": "one"} == answer
    assert "ack" not in second.latest


def test_a_table_without_sockets_leaves_memory(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    assert len(site.host.tables) == 1
    for player in players:
        player.socket.close()
    assert site.host.tables == {}
    assert live_tables().conditions([match.pk])[match.pk].present == set()
    assert site.sit(match, 0).next("view")["table"]["status"] == "playing"


@pytest.mark.parametrize("team_size", [1, 2])
def test_a_match_is_played_to_its_result_and_no_frame_shows_a_hidden_card(site, team_size):
    match = a_match(live=True, team_size=team_size, games=2, **SHORT)
    players = site.sit_down(match)
    while not players[0].latest["over"]:
        mover, move = due(players)
        if move["type"] == "play":
            # Refusals and repeated views are frames too.
            neighbour = players[players.index(mover) - 1]
            assert neighbour.move(move)["type"] == "refused"
            neighbour.send({"type": "sync"})
            neighbour.next("view")
        make(players, mover, move)

    records = live_tables().records(match)
    scores = [replay(record)["score"] for record in records]
    assert [record["players"] for record in records] == [2 * team_size] * 2
    assert players[0].table["games"] == scores
    assert fresh(match).result.games == [[min(points, 7) for points in game] for game in scores]
    hands = len(replay(records[0])["hands"])
    assert records[1]["dealer"] == (match.dealer + hands) % len(players)

    for seat, player in enumerate(players):
        allowed, seq, checked = list(cards_known(records, seat)), 0, set()
        for frame in player.frames:
            seq = frame.get("seq", seq)
            checked |= (shown := set(re.findall(r"\w+", str(frame))) & set(DECK))
            assert shown <= allowed[seq], frame
        assert len(checked) > 10


def cards_known(records, seat):
    """For each `seq`, the cards that the seat holds, has cut, or has seen played."""
    game, played, cut = GAMES["watten"], set(), set()
    yield set()
    for record in records:
        state = game.start(record)
        for event in record["events"]:
            if event["type"] == "shuffle":
                deck, cut = event["deck"], set()
            elif event["type"] == "cut":  # From here on, the last hand's cards are secrets again.
                played = set()
                uncovered = deck[event["at"] - 1 :: -1] if event["seat"] == seat else []
                for card in uncovered[:4]:
                    cut.add(card)
                    if card not in ("HK", "S7", "E7"):
                        break
            elif event["type"] == "play":
                played.add(event["card"])
            state = game.apply(state, event)
            view = game.view(state, None)
            may_look = view["trump"] or seat in (view["dealer"], view["forehand"])
            held = state.hand.cards[seat] if may_look and any(view["held"]) else ()
            yield played | cut | set(held)


def test_the_end_of_a_game_is_shown_until_the_first_move_of_the_next(site):
    players = site.sit_down(a_match(live=True, games=2, **SHORT))
    play(players, until=lambda frame: frame["table"]["games"])

    ended = players[0].table["last_game"]
    assert (ended["phase"], ended["seat"]) == ("over", None)
    assert players[0].table["games"] == [ended["score"]]
    assert (players[0].view["score"], players[0].view["phase"]) == ([0, 0], "cut")
    make(players, *due(players))
    assert players[0].table["last_game"] is None


def test_a_finished_match_is_over_for_whoever_comes_later(site, new_process):
    match = a_match(live=True, games=1, **SHORT)
    players = site.sit_down(match)
    while not players[0].latest["over"]:
        mover, move = due(players)
        last = mover.offer(move)
        seq = mover.answer_to(last)["seq"]
        for player in players:
            player.reach(seq)
    site.stop()

    late = new_process().sit(match, mover.view["seat"])
    assert late.next("view")["over"]
    assert (late.table["status"], late.latest["moves"]) == ("over", [])
    late.send(last)
    assert late.answer_to(last)["ack"] == last["id"]
    assert late.move({"type": "raise"})["error"] == "game_over"
    assert fresh(match).results.count() == 1


def test_a_stake_without_a_cap_cannot_make_a_result_too_large_to_book(site):
    match = a_match(live=True, team_size=1, games=1, rules={"max_stake": None})
    players = site.sit_down(match)
    to_first_card(players)
    for turn in range(110):
        make(players, players[turn % 2], {"type": "raise"})
    make(players, players[0], {"type": "fold"})

    assert players[0].table["games"][0][1] > 99
    assert fresh(match).result.games[0][1] == 15


def test_two_opponents_who_raise_race_each_get_an_answer_and_the_stake_is_3(site):
    players = site.sit_down(a_match(live=True))
    to_first_card(players)

    sent = [(player, player.offer({"type": "raise"})) for player in players[:2]]

    answers = [player.answer_to(frame) for player, frame in sent]
    assert sorted(answer.get("error", "made") for answer in answers) == ["made", "stale"]
    assert players[2].next("view")["view"]["question"]["to"] == 3


def test_a_card_is_stale_after_a_trick_but_not_after_another_card(site):
    players = site.sit_down(a_match(live=True))
    to_first_card(players)
    seen = players[0].seq

    def next_card():
        mover = players[players[0].view["due"][0]]
        card = next(move for move in mover.latest["moves"] if move["type"] == "play")
        return mover.move(card, seq=seen)

    for _ in players:
        seq = next_card()["seq"]
        for player in players:
            player.reach(seq)
    assert next_card()["error"] == "stale"


def test_a_move_sent_twice_is_made_once_and_an_id_belongs_to_one_seat(site):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    assert cutter.move(cut, id="1")["seq"] == cutter.move(cut, id="1", seq=1)["seq"] == 2
    for player in players:
        player.reach(2)
    forehand, schlag = due(players)
    assert forehand.drain() == []
    assert forehand.move(schlag, id="1")["seq"] == 3


@pytest.mark.usefixtures("hands")
def test_a_client_that_lost_an_update_finds_out_by_a_ping_and_gets_only_its_view(site):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    other = players[players.index(cutter) - 1]
    cutter.move(cut)
    lost = other.socket.recv(timeout=5)

    other.send({"type": "ping"})
    assert other.next("pong")["seq"] == other.seq + 1
    other.send({"type": "sync"})
    assert other.socket.recv(timeout=5) == lost


MALFORMED_FRAMES = {
    "{": "not JSON",
    b"{}": "binary",
    "[]": "JSON object",
    "{}": "'type'",
    '{"type": ["move"]}': "'type'",
}
MALFORMED_MOVES = [
    ({"id": None}, "'id'"),
    ({"id": 7}, "'id'"),
    ({"id": ""}, "'id'"),
    ({"id": "x" * 65}, "64"),
    ({"id": "a\0"}, "NUL"),
    ({"id": "\udc00"}, "surrogate"),
    ({"seq": "1"}, "'seq'"),
    ({"seq": True}, "'seq'"),
    ({"seq": -1}, "'seq'"),
    ({"seq": float("nan")}, "'seq'"),
    ({"move": None}, "'move'"),
    ({"move": [{"type": "cut"}]}, "'move'"),
    ({"move": {"type": {}}}, "'type'"),
    ({"move": {"type": "cut", "at": 99}}, "'at'"),
    ({"move": {"type": "shuffle", "deck": list(DECK)}}, "'type'"),
    ({"move": {"type": "cut", "at": 9, "seat": 9}}, "'seat'"),
    ({"move": {"type": "cut", "at": 9, "by": "bot"}}, "'by'"),
]


def test_a_malformed_frame_is_refused_with_its_cause_and_harms_nobody(site):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    for frame, cause in MALFORMED_FRAMES.items():
        cutter.socket.send(frame)
        refusal = cutter.next_frame()
        assert (refusal["id"], refusal["error"]) == (None, "malformed")
        assert cause in refusal["message"]
    for fault, cause in MALFORMED_MOVES:
        cutter.send({"type": "move", "id": "m", "seq": 1, "move": cut} | fault)
        refusal = cutter.next_frame()
        assert refusal["error"] == "malformed"
        assert cause in refusal["message"]
    assert cutter.move(cut, seq=10**30)["error"] == "unknown_seq"

    assert all(player.drain() == [] for player in players)
    assert cutter.move(cut | {"junk": "\0"}, id="x" * 64)["seq"] == 2
    assert Event.objects.get(seq=2).content == cut | {"seat": cutter.view["seat"]}
