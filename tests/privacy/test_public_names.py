"""What someone with neither a link nor an account learns of the players' names."""

from datetime import date
from itertools import product

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from benchmarks.hall.tour import routes
from play.storage.reading import read_table
from tests.builders import (
    a_match,
    a_round,
    a_tournament,
    an_account,
    finish,
    fresh,
    holding,
    link_of,
    signed_in,
)
from tests.play.conftest import hands, new_process, same_chance, site  # noqa: F401
from tests.play.players import play
from tests.privacy.reading import text_of
from tournament.models import Player, Team
from tournament.names.veil import Veil, current_veil
from tournament.operations.absences import substitute
from tournament.operations.copying import copy_tournament
from tournament.operations.sign_ups import Details, sign_up
from tournament.operations.teams import add_team
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import change_settings, close_tournament

SURNAME = "Zwackelmann"
SPELLINGS = ["Josef {}", "{} Sepp", "{}, Resi", "Anna-Lena von {}"]
FILES = ["results.xlsx", "standings.csv", "matches.csv"]


def plant_surnames(tournament):
    for index, player in enumerate(Player.objects.filter(team__tournament=tournament)):
        player.name = SPELLINGS[index % len(SPELLINGS)].format(SURNAME)
        player.save()
    tournament.teams.filter(number__gt=1).update(name="")
    tournament.teams.filter(number=2).update(name=f"{SURNAME} / {SURNAME}")


def everything_public(tournament):
    """Every route that answers a stranger, with each value that its address can take."""
    values = {
        "slug": [tournament.slug],
        "game": [tournament.game],
        "tournament_id": [tournament.pk],
        "number": [1, 2],
        "name": FILES,
        "match_id": tournament.rounds.filter(number=1).values_list("matches", flat=True)[:1],
    }
    client, texts = Client(), {}
    for route, path in routes():
        if route.startswith(("admin:", "api")):
            continue
        parameters = [part.partition("}")[0] for part in path.split("{")[1:]]
        for chosen in product(*(values.get(each, [1]) for each in parameters)):
            address = path.format_map(dict(zip(parameters, chosen, strict=True)))
            response = client.get(address, {"team": 2})
            texts[route] = texts.get(route, "") + text_of(response)
    return texts


def routes_with(word, texts):
    return {route for route, text in texts.items() if word in text}


@pytest.mark.parametrize(
    ("game", "size", "stages"),
    [("watten", 5, ["round_robin", "knockout"]), ("dice", 7, ["random"])],
)
def test_no_public_route_gives_a_surname_away(db, game, size, stages):
    rounds = None if "knockout" in stages else 2
    tournament = a_tournament(size, *stages, rounds=rounds, game=game, published=True)
    propose_timetable(tournament, timezone.now(), by=None)
    plant_surnames(tournament)
    with_names = set()

    def walk():
        texts = everything_public(tournament)
        assert routes_with(SURNAME, texts) == set()
        with_names.update(routes_with("Sepp Z.", texts))

    walk()
    first = a_round(tournament, live=[1])
    walk()
    finish(first)
    finish(a_round(tournament))
    walk()
    for _ in range(6 if "knockout" in stages else 0):
        finish(a_round(tournament))
    close_tournament(tournament, by=None)
    walk()

    assert with_names >= {
        *("public:tournament", "public:round", "public:team", "public:hall"),
        *("public:results", "public:result_file", "public:all_time"),
    }
    tournament.refresh_from_db()
    tournament.full_names = True
    change_settings(tournament, by=None)
    assert routes_with(SURNAME, everything_public(tournament)) >= with_names - {"play:watch"}


@pytest.mark.usefixtures("same_chance", "hands")
def test_watchers_and_public_replays_get_short_names_and_players_full_ones(site, client):  # noqa: F811
    match = a_match(live=True, games=1, rules={"target": 7}, published=True)
    tournament = match.tournament
    plant_surnames(tournament)
    players, watcher = site.sit_down(match), site.watch(match)
    play(players)
    watcher.until(lambda frame: frame.get("over"))

    assert SURNAME not in str(watcher.frames)
    assert all(name.endswith(" Z.") for name in watcher.table["players"])
    assert all(SURNAME in name for name in players[0].table["players"])
    replay = reverse("play:replay", args=[tournament.slug, match.pk])
    assert " Z." in text_of(client.get(replay))
    assert SURNAME not in text_of(client.get(replay)) + text_of(client.get(f"{replay}?records"))
    link = link_of(fresh(match), 0)
    assert SURNAME in text_of(
        holding(link).get(reverse("play:own_replay", args=[link.pk, match.pk]))
    )


def test_an_open_table_follows_a_change_of_the_setting(site):  # noqa: F811
    match = a_match(live=True, published=True, full_names=True)
    plant_surnames(match.tournament)
    watcher = site.watch(match)
    assert SURNAME in str(watcher.next("view"))

    match.tournament.full_names = False
    change_settings(match.tournament, by=None)

    watcher.until(lambda frame: "table" in frame and SURNAME not in str(frame))


def test_links_entries_and_the_desk_keep_full_names_between_public_requests(db, client):
    organizer = an_account()
    tournament = a_tournament(3, by=organizer, published=True, sign_up_open=True)
    entry = sign_up(tournament, Details((f"Ida {SURNAME}", f"Udo {SURNAME}")), stamp="1")
    entrant = Client()
    entrant.get(entry.keys[0].secret_path)
    entry_page = entrant.get(reverse("player:entry", args=[entry.keys[0].pk]), follow=True)
    assert f"Udo {SURNAME}" in text_of(entry_page)
    a_round(tournament)
    link, public = entry.keys[0], reverse("public:round", args=[tournament.slug, 1])

    for browser, path in [
        (holding(link), link.get_absolute_url()),
        (signed_in(organizer), reverse("admin:board", args=[tournament.pk, 1])),
    ]:
        assert SURNAME not in text_of(client.get(public))
        assert f"Ida {SURNAME}" in text_of(browser.get(path))
        assert SURNAME not in text_of(browser.get(public))


def test_an_initial_stays_on_the_line_of_its_given_name(db, client):
    tournament = a_tournament(1, published=True)
    add_team(tournament, ["Zenobia Würzl", "Resi Zwack"], by=None)
    a_round(tournament)

    page = client.get(reverse("public:round", args=[tournament.slug, 1])).text

    assert "Zenobia\N{NO-BREAK SPACE}W. &amp; Resi\N{NO-BREAK SPACE}Z." in page


def test_two_who_look_alike_are_told_apart_by_their_numbers(db, client):
    tournament = a_tournament(0, team_size=1, published=True)
    for name in ("Josef Huber", "Josef Hofer", "Resi Moser", "Vroni Moser"):
        add_team(tournament, [name], by=None)
    a_round(tournament)

    round_ = text_of(client.get(reverse("public:round", args=[tournament.slug, 1])))
    hall = text_of(client.get(reverse("public:hall", args=[tournament.slug])))

    assert "Josef H. (1)" in round_
    assert "Josef H. (2)" in round_
    assert "Resi M. (" not in round_
    assert "(1)" in hall
    assert "(2)" in hall


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zenobia Würzl & Resi Zwack", "Ida E. & Resi Z."),
        ("Wuerzl/Zwack", "Ida E. & Resi Z."),
        ("Stammtisch WÜRZL", "Ida E. & Resi Z."),
        ("Zenobia Würzel", "Ida E. & Resi Z."),
        ("Resis Würfelrunde", "Resis Würfelrunde"),
    ],
)
def test_a_team_name_gives_away_no_surname_nor_that_of_a_replaced_player(db, client, name, shown):
    tournament = a_tournament(1, published=True)
    team = add_team(tournament, ["Zenobia Würzl", "Resi Zwack"], name=name, by=None)
    match = a_round(tournament, live=[1]).matches.get()
    substitute(team, 0, "Ida Ersatz", by=None)

    page = text_of(client.get(reverse("public:round", args=[tournament.slug, 1])))

    assert escape(shown) in page
    assert (escape(name) in page) == (name == shown)
    standings = text_of(client.get(tournament.get_absolute_url()))
    assert standings.count(escape("Ida E. & Resi Z.")) == 1
    assert shown in read_table(match.live_tables.get().pk, 0).public_names["teams"]


def test_a_copy_keeps_the_choice(db):
    original = a_tournament(full_names=True)
    assert copy_tournament(original, "Next year", date(2030, 3, 1), by=None).full_names


def test_a_shortened_name_cannot_be_stored_by_mistake(db):
    a_tournament(1)
    drawn = current_veil.set(Veil())
    try:
        with pytest.raises(RuntimeError):
            Team.objects.get().lineup[0].save()
    finally:
        current_veil.reset(drawn)
