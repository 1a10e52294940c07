"""What arrives on the other site, and what never leaves this one."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from django.conf import settings
from django.db import connections, transaction
from django.urls import reverse

from play.models import Control, Event
from rules_engine.records import replay
from tests.builders import WIN, a_match, an_account, fresh, holding, link_of, signed_in
from tests.play.online.matches import an_online_match, support
from tests.tournament.evenings.any_evening import AnyEvening
from tests.tournament.evenings.dice_evening import DiceEvening
from tests.tournament.evenings.test_any_evening import DICE_KINDS, KINDS
from tests.tournament.exports import inventory
from tests.tournament.exports.samples import (
    a_dice_evening,
    a_watten_evening,
    copy_of,
    document_of,
    imported,
    play_live,
)
from tests.tournament.sign_up.entries import enter, inviting
from tests.tournament.timetable.clocks import berlin
from tournament.exchange.exports import schema, write_export
from tournament.exchange.team_lists import read_team_list
from tournament.formats import Format
from tournament.formats.draws import NoteCode
from tournament.live_tables import live_tables
from tournament.models import (
    Account,
    Entrant,
    Link,
    Match,
    Player,
    Result,
    Round,
    SignUp,
    Tournament,
)
from tournament.operations import absences, results, seating
from tournament.operations.erasing import erase_person
from tournament.operations.teams import import_teams
from tournament.reading import pads
from tournament.reading.standings import places

pytestmark = pytest.mark.django_db
EVENINGS = int(os.environ.get("EVENINGS", "1"))


def matches_of(tournament):
    return list(Match.objects.filter(round__tournament=tournament).in_full())


def standings(tournament):
    return [[place.row for place in places(bracket)] for bracket in tournament.brackets.all()]


def history(tournament):
    return [(str(entry), entry.author, entry.created_at) for entry in tournament.history.all()]


def assert_same(copy, original, *, but=()):
    assert standings(copy) == standings(original)
    (arrival, *before) = history(copy)
    assert arrival[0] == "Tournament imported from a file."
    assert before == history(original)
    copy.history.first().delete()
    found, wanted = inventory.contents(copy), inventory.contents(original)
    for model in wanted.keys() - set(but):
        assert found[model] == wanted[model], model


def test_every_stored_field_is_exported_or_listed_as_left_out():
    """If this fails, add the field to exchange/exports/schema.py, or to `inventory.LEFT_OUT`."""
    unexported = set()
    for model in inventory.our_models():
        if model not in inventory.EXPORTED:
            unexported.add(model.__name__)
            continue
        fields = {field.name for field in (*model._meta.fields, *model._meta.many_to_many)}
        missing = fields - {"id", *inventory.exported_fields(model)}
        unexported |= {f"{model.__name__}.{name}" for name in missing}

    assert unexported == inventory.left_out()


@pytest.mark.parametrize(
    ("part", "key", "values"),
    [
        (schema.Settings, "game", Tournament.Game.values),
        (schema.Bracket, "format", list(Format)),
        (schema.Round, "state", Round.State.values),
        (schema.Note, "code", list(NoteCode)),
        (schema.Result, "kind", Result.Kind.values),
        (schema.Result, "state", Result.State.values),
        (schema.Event, "control", ["", *Control.values]),
        (schema.SignUp, "language", [code for code, _name in settings.LANGUAGES]),
    ],
)
def test_the_format_has_a_word_for_every_value_that_the_site_stores(part, key, values):
    assert set(get_args(part.model_fields[key].annotation)) == set(values)


def test_the_manual_names_every_key_of_the_format():
    manual = (Path(__file__).parents[3] / "docs" / "export.md").read_text("utf-8")
    whole = schema.Export.model_json_schema()
    keys = {key for part in (whole, *whole["$defs"].values()) for key in part["properties"]}

    assert {key for key in keys if f"`{key}`" not in manual} == set()


@pytest.mark.parametrize("evening", [a_watten_evening, a_dice_evening])
def test_a_tournament_arrives_whole_with_its_replays(evening, client):
    original = evening(by=an_account("wirtin"))

    copy = copy_of(original)

    assert_same(copy, original)
    played, replayed = matches_of(original)[0], matches_of(copy)[0]
    records = live_tables().records(replayed)
    assert records == live_tables().records(played)
    assert [replay(record)["ok"] for record in records] == [True] * len(played.result.games)
    page = client.get(reverse("play:replay", args=[copy.slug, replayed.pk]))
    assert [reel["is_whole"] for reel in page.context["reels"]] == [True]
    again = {"exported_at": None, "tournament": None}
    assert document_of(copy) | again == document_of(original) | again


@pytest.mark.parametrize(
    ("evening", "kind"),
    [
        *(pytest.param(AnyEvening, kind, id=kind) for kind in KINDS),
        *(pytest.param(DiceEvening, kind, id=f"dice {kind}") for kind in DICE_KINDS),
    ],
)
def test_every_format_can_move_in_the_middle_of_any_mishap_and_be_finished(
    evening, kind, monkeypatch
):
    monkeypatch.setattr("tests.tournament.evenings.any_evening.note", lambda _text: None)
    for seed in range(EVENINGS):
        machine = evening(kind.split(), Random(), Counter())
        try:
            machine.create(seed=seed)
            for step in range(1 if EVENINGS == 1 else 4):
                for mishap in range(5):
                    machine.something_happens(seed=5 * step + mishap)
                original = Tournament.objects.get(pk=machine.tournament.pk)
                machine.tournament = copy_of(original, f"copy-{step}")
                assert_same(machine.tournament, original, but=["Table", "Event"])
        except BaseException:
            machine.is_sound = False
            raise
        finally:
            machine.teardown()


def test_teams_without_a_partner_singles_and_erased_people_arrive_too():
    original = inviting(2)
    import_teams(original, read_team_list("Lena Huber & Max Maier\nVroni Eder").teams, by=None)
    enter(original, "Wastl Moser")
    erase_person([Player.objects.get(name="Lena Huber")], by=None)
    assert [len(team.lineup) for team in original.teams.all()] == [2, 2, 2, 1]

    assert_same(copy_of(original), Tournament.objects.get(pk=original.pk))


def test_authors_are_named_and_a_namesake_on_the_other_site_gets_no_right():
    wirtin, scribe = an_account("wirtin"), an_account("scribe")
    with transaction.atomic():
        original = a_watten_evening(by=wirtin)
        original.scribes.add(scribe)
        document, written = document_of(original), history(original)
        transaction.set_rollback(True)

    copy = imported(document)

    assert history(copy)[1:] == written
    assert {"wirtin", "the site", "Table 2"} <= {author for _text, author, _at in written}
    assert Account.objects.count() == 2
    assert not copy.history.filter(by_account__isnull=False).exists()
    for namesake in (wirtin, scribe):
        assert signed_in(namesake).get(reverse("admin:desk", args=[copy.pk])).status_code == 404


def test_no_secret_leaves_and_every_holder_gets_a_new_one():
    original = a_watten_evening()
    keys = [*Link.objects.all(), *Entrant.objects.all()]
    secrets = [text for key in keys for text in (key.secret, key.code)]
    secrets += SignUp.objects.values_list("stamp", flat=True)

    text = write_export(original).decode()
    copy = copy_of(original)

    assert [secret for secret in secrets if secret in text] == []
    disputed = matches_of(copy)[3]
    link = link_of(disputed, 0)
    assert "Sepp" in holding(link).get(link.get_absolute_url()).text
    results.confirm_result(disputed, 1, by=link_of(disputed, 1))
    assert fresh(disputed).status == Match.Status.DONE
    assert matches_of(original)[3].status == Match.Status.CONFLICT


@pytest.mark.django_db(transaction=True)
def test_an_export_shows_one_moment_and_holds_up_no_result(monkeypatch):
    match, played = a_match(), live_tables().played

    def at_the_desk():
        with closing(connections["default"]):
            results.enter_result(match, WIN, by=None)

    def meanwhile(tournament):
        with ThreadPoolExecutor() as desk:
            desk.submit(at_the_desk).result()
        return played(tournament)

    before = document_of(match.tournament) | {"exported_at": None}
    monkeypatch.setattr(live_tables(), "played", meanwhile)

    assert document_of(match.tournament) | {"exported_at": None} == before
    assert fresh(match).result.games == WIN


def in_the_second_game(course):
    return len(course.games) == 1 and any(course.score) and course.view(None)["trick"]


@pytest.mark.parametrize("then", ["plays on", "goes to paper", "has its walkover set aside"])
def test_a_running_match_leaves_with_its_score_and_no_card(then):
    match = a_match(live=True, teams=2)
    reached = play_live(match, until=in_the_second_game).progress
    if then == "goes to paper":
        seating.set_live(match, False, by=None)
    elif then == "has its walkover set aside":
        absences.record_no_show(match, [0], by=None)
        absences.reopen_match(match, by=None)
    shuffles = [event.content for event in Event.objects.all() if "salt" in event.content]

    document = document_of(match.tournament)
    (moved,) = matches_of(imported(document))

    text = json.dumps(document)
    assert shuffles
    assert not any(word in text for word in ("deck", "salt", *(s["salt"] for s in shuffles)))
    if then == "goes to paper":
        seating.set_live(moved, True, by=None)
    booked = tuple(min(points, 15) for points in reached.games[0])
    assert moved.live_tables.get(is_open=True).progress == replace(reached, games=(booked,))
    play_live(moved)
    assert fresh(moved).result.games[0] == list(booked)
    assert len(live_tables().records(moved)) == 2


def test_a_live_match_with_nothing_left_to_play_arrives_on_paper():
    match = a_match(live=True, teams=2, games=1)
    play_live(match)
    absences.record_no_show(match, [0], games=[], by=None)
    absences.reopen_match(match, by=None)

    (moved,) = matches_of(copy_of(match.tournament))

    assert (moved.live, moved.live_tables.count()) == (False, 0)
    assert pads.progress(moved) == pads.progress(fresh(match))


def test_a_running_dice_table_leaves_with_its_trophy_and_no_roll():
    match = a_match(live=True, teams=3, game="dice")
    reached = play_live(match, until=lambda course: any(course.score)).progress

    document = document_of(match.tournament)
    (moved,) = matches_of(imported(document))

    assert "faces" not in json.dumps(document)
    assert reached.trophy
    assert moved.live_tables.get(is_open=True).progress == reached


def test_an_online_match_arrives_paused_with_its_proposed_start(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: berlin("2027-03-20 10:00"))
    match = an_online_match()
    support(match, 0, "2027-03-22 20:00")

    copy = copy_of(match.tournament)

    (moved,) = matches_of(copy)
    assert live_tables().conditions([moved.pk])[moved.pk].paused
    assert moved.arrangement.supporters == [moved.teams[0].pk]
    assert_same(copy, Tournament.objects.get(pk=match.tournament_id), but=["Table", "Event"])
