from tests.rules_engine.dice.table import DICE_GAME, ROLL, after, lookup, passes, throw, vote
from tests.rules_engine.playouts import playouts

BLOCK = throw(0, "012", "345", "6", letter="Ö")


def with_hidden_faces_changed(events, viewer):
    """The same game, with another face on every die that is neither the viewer's nor laid."""
    changed, laid = [], set()
    for event in reversed(events):
        if event["type"] == "throw":
            laid = {(event["seat"], tile["die"]) for tile in event["tiles"]}
        if event["type"] != "roll":
            changed.append(event)
            continue
        faces = [
            "".join(
                face if seat == viewer or (seat, die) in laid else "XY"[face == "X"]
                for die, face in enumerate(own)
            )
            for seat, own in enumerate(event["faces"])
        ]
        changed.append(event | {"faces": faces})
        laid = set()
    return changed[::-1]


def test_no_view_depends_on_a_die_that_its_viewer_may_not_see():
    for playout in playouts("dice")[:4]:
        for viewer in (None, *playout.seats):
            events = with_hidden_faces_changed(playout.events, viewer)
            assert events != playout.events
            twin = playout.states[0]
            for event, state in zip(events, playout.states[1:], strict=True):
                twin = DICE_GAME.apply(twin, event)
                assert DICE_GAME.view(twin, viewer) == DICE_GAME.view(state, viewer)


def test_a_seat_sees_its_own_dice_and_a_spectator_none():
    views = [DICE_GAME.view(after(ROLL), seat) for seat in (0, 1, 2, None)]
    assert [view["seat"] for view in views] == [0, 1, 2, None]
    assert [view["faces"] for view in views] == [*ROLL["faces"], ""]


def test_the_table_sees_who_has_passed_and_who_is_awaited():
    view = DICE_GAME.view(after(ROLL, *passes(1)), None)
    assert (view["phase"], view["passed"], view["due"]) == ("build", [1], [0, 2])


def test_everyone_sees_the_figure_with_each_word_marked():
    votes = vote(1, "SAN", accept=True), vote(2, "TOE", accept=False)
    view = DICE_GAME.view(after(ROLL, BLOCK, lookup("SAN", "TOE"), *votes), None)
    assert (view["thrower"], view["due"]) == (0, [1])
    assert view["figure"]["tiles"][4] == {"die": 4, "x": 1, "y": 1, "letter": "Ö", "joker": True}
    assert [tuple(word.values()) for word in view["figure"]["words"]] == [
        ("STR", [0, 1, 2], "known", [], []),
        ("AOEE", [3, 4, 5], "known", [], []),
        ("SAN", [0, 3, 6], "accepted", [1], []),
        ("TOE", [1, 4], "waiting", [], [2]),
        ("RE", [2, 5], "known", [], []),
    ]


def test_the_last_round_stays_in_view_after_the_next_roll():
    votes = [vote(seat, "RE", accept=False) for seat in (1, 2)]
    again = {"type": "roll", "faces": ["AAAAAAAA"] * 3}
    view = DICE_GAME.view(after(ROLL, BLOCK, lookup("RE"), *votes, again), 1)
    last = view["last_round"]
    assert (view["round"], view["figure"], view["last_faces"]) == (2, None, "ABABABAZ")
    assert (last["seat"], last["outcome"]) == (0, "mistake")
    assert last["figure"]["words"][-1]["status"] == "rejected"


def test_a_figure_in_two_groups_shows_no_words():
    figure = DICE_GAME.view(after(ROLL, throw(1, "012 3456")), 0)["last_round"]["figure"]
    assert (figure["joined"], figure["words"], len(figure["tiles"])) == (False, [], 7)


def test_the_final_view_shows_the_winner_with_the_gold_trophy():
    view = DICE_GAME.view(after(*[ROLL, BLOCK, lookup()] * 3), 2)
    assert (view["phase"], view["round"], view["due"]) == ("over", 3, [])
    assert (view["winner"], view["score"]) == (0, [3, 0, 0])
    assert view["trophy"] == {"seat": 0, "side": "gold"}
