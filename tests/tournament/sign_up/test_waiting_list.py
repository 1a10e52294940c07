from datetime import timedelta

import pytest
from django.utils import timezone

from tests.builders import a_draft, a_round, an_account, refused
from tests.races import race
from tests.tournament.sign_up.entries import enter, inviting, make_room, teams, waiting
from tournament.models import Link, SignUp, Tournament
from tournament.operations import sign_ups
from tournament.operations.inviting import admit, close_sign_up, draw_partners
from tournament.operations.sign_ups import Details, cancel_entry, correct_entry, sign_up
from tournament.operations.teams import remove_team
from tournament.operations.tournaments import change_settings

pytestmark = pytest.mark.django_db


def secrets(entry):
    return [key.secret for key in SignUp.objects.get(pk=entry.pk).keys]


def test_the_list_moves_up_in_order_whatever_frees_a_place():
    tournament = inviting(1, capacity=2)
    first, *_later = (enter(tournament, f"A{n}", f"B{n}") for n in range(5))
    assert waiting(tournament) == ["A1 & B1", "A2 & B2", "A3 & B3", "A4 & B4"]

    cancel_entry(first)
    assert teams(tournament) == ["Sepp 1 & Resi 1", "A1 & B1"]
    remove_team(tournament.teams.first(), by=None)
    assert teams(tournament) == ["A1 & B1", "A2 & B2"]
    make_room(tournament, 3)
    assert waiting(tournament) == ["A4 & B4"]
    make_room(tournament, None)
    assert waiting(tournament) == []


def test_less_room_sends_nobody_home_and_the_list_waits_for_it():
    tournament = inviting(3, capacity=3)
    enter(tournament, "A", "B")
    make_room(tournament, 2)
    remove_team(tournament.teams.first(), by=None)
    assert (len(teams(tournament)), waiting(tournament)) == (2, ["A & B"])


@pytest.mark.parametrize("game", [{"game": "dice"}, {"team_size": 1}])
def test_where_each_plays_alone_one_name_takes_a_place(game):
    tournament = inviting(1, capacity=2, **game)
    first, _second = enter(tournament, "A"), enter(tournament, "B")
    assert (teams(tournament), waiting(tournament)) == (["Sepp 1", "A"], ["B"])
    cancel_entry(first)
    assert teams(tournament) == ["Sepp 1", "B"]
    with refused("bad_lineup"):
        enter(tournament, "C", "D")


@pytest.mark.django_db(transaction=True)
def test_of_two_who_ask_for_the_last_place_at_once_one_gets_it():
    tournament = inviting(1, capacity=2)
    outcomes = race(lambda: enter(tournament, "A", "B"), lambda: enter(tournament, "C", "D"))
    assert outcomes == ["done", "done"]
    assert sorted([*teams(tournament)[1:], *waiting(tournament)]) == ["A & B", "C & D"]
    assert len(waiting(tournament)) == 1


@pytest.mark.django_db(transaction=True)
def test_one_form_sent_twice_at_once_is_one_entry():
    tournament = inviting()
    taps = [lambda: sign_up(tournament, Details(("A", "B")), stamp="one")] * 2
    assert race(*taps) == ["done", "done"]
    assert teams(tournament) == ["A & B"]


def test_two_singles_share_a_place_and_only_its_last_seat_goes_out_of_turn():
    tournament = inviting(1, capacity=2)
    for names in (["A"], ["B", "C"], ["D"], ["E"]):
        enter(tournament, *names)
    assert waiting(tournament) == ["B & C", "E"]
    make_room(tournament, 3)
    assert waiting(tournament) == ["E"]


def test_partners_are_drawn_by_lot_and_the_last_of_an_odd_number_waits():
    draws = set()
    for seed in range(4):
        tournament = inviting()
        held = {secrets(enter(tournament, name))[0] for name in "ABCD"}
        enter(tournament, "E")
        draw_partners(tournament, seed=seed, by=None)
        assert [str(entry) for entry in tournament.sign_ups.unpaired()] == ["E"]
        assert {link.secret for link in tournament.links.all()} == held
        draws.add(frozenset(teams(tournament)))
    assert len(draws) > 1
    with refused("too_few_singles"):
        draw_partners(tournament, by=None)


def test_a_drawn_partner_who_is_left_keeps_seat_and_link():
    tournament = inviting(1, capacity=2)
    leaves, stays = enter(tournament, "A"), enter(tournament, "B")
    enter(tournament, "C", "D")
    held = secrets(stays)
    draw_partners(tournament, by=None)
    cancel_entry(leaves)
    assert list(tournament.sign_ups.unpaired()) == [stays]
    assert (secrets(stays), waiting(tournament)) == (held, ["C & D"])


def test_a_pair_can_become_a_single_and_a_pair_again():
    tournament = inviting(1, capacity=2)
    entry = enter(tournament, "A", "B")
    mine, theirs = secrets(entry)
    correct_entry(entry, Details(("A",)))
    assert (secrets(entry), len(teams(tournament))) == ([mine], 1)
    assert Link.objects.with_secret(theirs) is None
    correct_entry(entry, Details(("A", "C"), team_name="Neu"))
    assert Link.objects.with_secret(mine).player.team.name == "Neu"
    assert teams(tournament)[-1] == "A & C"


def test_a_single_cannot_bring_a_partner_into_a_full_hall():
    tournament = inviting(1, capacity=2)
    entry, _other = enter(tournament, "A"), enter(tournament, "B")
    with refused("no_seat"):
        correct_entry(entry, Details(("A", "C")))


@pytest.mark.parametrize("present", [0, 2], ids=["with a place", "waiting"])
def test_only_a_new_partner_gets_a_new_link(present):
    entry = enter(inviting(present, capacity=2), "A", "Rsei")
    held = secrets(entry)
    correct_entry(entry, Details(("A", "Resi")))
    assert secrets(entry) == held
    correct_entry(entry, Details(("A", "Vroni")), is_new_partner=True)
    assert [old == new for old, new in zip(held, secrets(entry), strict=True)] == [True, False]
    assert str(SignUp.objects.get()) == "A & Vroni"


def test_the_draw_ends_signing_up_changes_and_moving_up():
    tournament = inviting(1, capacity=2)
    entry = enter(tournament, "A", "B")
    enter(tournament, "C", "D")
    a_draft(tournament)
    with refused("sign_up_shut"):
        enter(tournament, "E", "F")
    with refused("entry_drawn"):
        cancel_entry(entry)
    with refused("entry_drawn"):
        correct_entry(entry, Details(("X", "Y")))
    make_room(tournament, 8)
    assert waiting(tournament) == ["C & D"]


def test_the_organizer_can_admit_an_entry_over_capacity_after_the_draw():
    tournament = inviting(2, capacity=2)
    entry = enter(tournament, "A", "B")
    a_round(tournament)
    admit(entry, by=an_account())
    assert teams(tournament)[-1] == "A & B"


def test_nobody_signs_up_after_the_deadline_or_the_closing_but_the_list_still_moves():
    tournament = inviting(1, capacity=2)
    entry = enter(tournament, "A", "B")
    enter(tournament, "C", "D")
    Tournament.objects.update(sign_up_deadline=timezone.now() - timedelta(seconds=1))
    with refused("sign_up_shut") as refusal:
        enter(tournament, "E", "F")
    assert "deadline" in refusal.value.message
    close_sign_up(tournament, by=None)
    cancel_entry(entry)
    assert teams(tournament)[-1] == "C & D"


def test_entries_are_limited(monkeypatch):
    monkeypatch.setattr(sign_ups, "MOST_SIGN_UPS", 1)
    tournament = inviting()
    enter(tournament, "A")
    with refused("sign_up_full"):
        enter(tournament, "B")


def test_the_size_of_a_team_is_fixed_by_the_first_entry():
    tournament = inviting()
    enter(tournament, "A")
    tournament.team_size = 1
    with refused("team_size_fixed"):
        change_settings(tournament, by=None)
