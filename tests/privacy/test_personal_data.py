"""Handing a person's data out, and erasing it."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from play.models import Friendly, Guest
from tests.builders import (
    WIN,
    a_draft,
    a_match,
    a_round,
    a_tournament,
    an_account,
    finish,
    fresh,
    holding,
    link_of,
    signed_in,
    table_link_of,
)
from tests.play.conftest import hands, new_process, same_chance, site  # noqa: F401
from tests.play.players import play
from tests.play.test_friendlies import joins, opens
from tests.privacy.reading import tables_with, text_of
from tests.tournament.paper import PaperTable
from tournament.all_time.table import all_time_table
from tournament.exchange.team_lists import ListedTeam
from tournament.exchange.team_lists.import_plan import as_listed
from tournament.models import Adjustment, HistoryEntry, Link, Player, Tournament
from tournament.operations import results
from tournament.operations.absences import substitute
from tournament.operations.announcements import announce
from tournament.operations.mending import swap_teams
from tournament.operations.people import merge_people, part_player
from tournament.operations.rulings import adjust_points
from tournament.operations.sign_ups import Details, cancel_entry, sign_up
from tournament.operations.teams import add_team, change_team, import_teams
from tournament.operations.tournaments import close_tournament
from tournament.reading.prizes import places_by_bracket

pytestmark = pytest.mark.django_db

PAGE = reverse("admin:personal_data")
NAME, ADDRESS = "Zenobia Krötzl", "zk1951@post.example"
ANY_PART = "Zenobia", "Krötz", "Kroetz", ADDRESS


@pytest.fixture
def owner():
    return signed_in(an_account("owner", is_superuser=True))


def found(browser, query):
    return re.findall(r'name="trace" value="([^"]+)"', text_of(browser.post(PAGE, {"name": query})))


def press(browser, step, query=NAME, traces=None):
    traces = found(browser, query) if traces is None else traces
    return browser.post(PAGE, {"name": query, "trace": traces, "step": step}, follow=True)


def standings(tournament):
    brackets = places_by_bracket(tournament).values()
    return [(place.team.number, place.row) for places in brackets for place in places]


def match_of(round_, number):
    return fresh(round_.matches.get(sides__team__number=number))


def signed_up_and_played(**settings):
    """She signs up, keeps the pad, disputes, is penalized and announced, and gives up her seat."""
    tournament = a_tournament(3, rounds=2, sign_up_open=True, **settings)
    details = Details((NAME, "Udo Partner"), "Die Krötzlbande", "Stammtisch", ADDRESS)
    entry = sign_up(tournament, details, stamp="hers")
    link, team = entry.keys[0], entry.team
    first = a_round(tournament)
    match = match_of(first, team.number)
    PaperTable(match).write("hand", game=0, side=0, points=2)
    results.enter_result(match, WIN, by=link_of(match, 1 - match.seat_of(link).side))
    results.dispute_result(match, 1, reason=f"Schreibt an {ADDRESS}, Zenobia", by=link)
    results.enter_result(match, WIN, reason="Die KROETZL ZENOBIA hat recht", by=None)
    adjust_points(team, -2, "Krötzl hat gedeutet", by=None)
    announce(tournament, f"{NAME} bitte zur Kasse", by=None)
    finish(first)
    substitute(team, 0, "Ida Ersatz", by=None)
    substitute(team, 0, NAME, by=None)
    finish(a_round(tournament))
    close_tournament(tournament, by=None)
    return tournament


def listed_and_played(spelling, *, mended_to=None):
    tournament = a_tournament(1, rounds=1)
    row = ListedTeam("", (spelling, "Udo Partner"), row=1, email=ADDRESS)
    (team,) = import_teams(tournament, [row], by=None).added
    adjust_points(team, 1, "Pünktlich", by=None)
    if mended_to:
        change_team(team, [mended_to, "Udo Partner"], name="", by=None)
    finish(a_round(tournament))
    close_tournament(tournament, by=None)
    return tournament


def test_an_erased_person_is_in_no_table_of_the_database_and_all_standings_are_the_same(owner):
    played = [
        signed_up_and_played(),
        listed_and_played("KROETZL, Zenobia"),
        listed_and_played("Zenobia Krötzel", mended_to=NAME),
        listed_and_played("Zenzi Krötzl"),
        listed_and_played(NAME),
    ]
    merge_people("Zenzi Krötzl", NAME, by=None)
    part_player(Player.objects.get(team__tournament=played[-1], name=NAME), f"{NAME} jun.", by=None)
    full = a_tournament(2, sign_up_open=True, capacity=2)
    waiting = sign_up(full, Details((NAME, "Udo Partner"), "Krötzl & Co", email=ADDRESS), stamp="1")
    cancel_entry(sign_up(a_tournament(0, sign_up_open=True), Details((NAME,)), stamp="2"))
    opens(NAME)
    assert {"play_guest", "tournament_merger", "tournament_entrant"} <= tables_with(*ANY_PART)
    before = [standings(each) for each in played]
    ranks = sorted((rank, record.merits) for rank, record in all_time_table("watten"))
    secrets = Link.objects.filter(player__name=NAME).values_list("secret", flat=True)
    secrets = [*secrets, waiting.keys[0].secret]

    assert "The data is erased" in text_of(press(owner, "erase"))

    assert tables_with(*ANY_PART) == set()
    assert [standings(each) for each in played] == before
    assert sorted((rank, record.merits) for rank, record in all_time_table("watten")) == ranks
    for secret in secrets:
        assert not Client().get(reverse("public:link", args=[secret])).cookies.get("link")
    assert full.sign_ups.in_full().get().names == ["Udo Partner"]
    assert Player.objects.filter(name="Udo Partner").count() == len(played)
    assert not Friendly.objects.exists()
    log = [str(entry) for entry in played[0].history.all()]
    assert any(re.search(r"Ida Ersatz takes the seat of Anonym #\d+", line) for line in log)
    for name in ("history", "teams", "links", "sign_ups", "desk"):
        assert owner.get(reverse(f"admin:{name}", args=[played[0].pk])).status_code == 200


def test_erasing_asks_first(owner):
    add_team(a_tournament(0), [NAME, "Udo"], by=None)
    assert "cannot be undone" in text_of(press(owner, "ask"))
    assert "Tick each entry" in text_of(press(owner, "erase", traces=[]))
    assert Player.objects.filter(name=NAME).exists()


def test_an_organizer_reaches_only_their_own_tournaments_and_a_scribe_none(owner):
    organizer, scribe = an_account(), an_account("scribe", may_organize=False)
    own, other = a_tournament(0, by=organizer), a_tournament(0)
    own.scribes.add(scribe)
    for tournament in (own, other):
        add_team(tournament, [NAME, "Udo"], by=None)
    everything, desk = found(owner, "krötzl"), signed_in(organizer)

    assert found(desk, "krötzl") == everything[:1]
    assert "attachment" not in press(desk, "download", traces=everything).get(
        "Content-Disposition", ""
    )
    press(desk, "erase", traces=everything)
    assert Player.objects.filter(name=NAME).count() == 2
    press(desk, "erase")
    assert [player.team.tournament for player in Player.objects.filter(name=NAME)] == [other]
    assert signed_in(scribe).post(PAGE, {"name": NAME}).status_code == 403


def test_namesakes_relatives_and_a_senders_address_stay(owner):
    tournament = a_tournament(0, sign_up_open=True)
    entry = sign_up(tournament, Details(("Resi Huber", "Sepp"), email=ADDRESS), stamp="1")
    add_team(tournament, ["Sepp Maier", "Sepp"], name="Die Wilden", by=None)
    add_team(tournament, ["Sepp Moser", "Seppl"], by=None)

    press(owner, "erase", "Sepp", [f"player-{entry.keys[1].player_id}"])

    names = [team.player_names.partition(" #")[0] for team in tournament.teams.all()]
    assert names == ["Resi Huber & Anonym", "Sepp Maier & Sepp", "Sepp Moser & Seppl"]
    assert tournament.teams.first().email == ADDRESS
    assert "Team 3 (Sepp Moser & Seppl) added." in map(str, HistoryEntry.objects.all())


def log_of(tournament):
    return "\n".join(map(str, tournament.history.all()))


def test_a_part_of_a_word_finds_a_person_from_three_letters_on(owner):
    add_team(a_tournament(0), ["Udo Oberkrötzl", "Ida Berg"], by=None)

    typed = ("kroetz", "Ober Udo", "ber", "be", "Ober Ida")
    assert [len(found(owner, part)) for part in typed] == [1, 1, 2, 0, 0]


def test_only_the_whole_name_ticks_its_entry_in_advance(owner):
    add_team(a_tournament(0), ["Hubert Maier", "Ida Berg"], by=None)

    pages = [owner.post(PAGE, {"name": name}).text for name in ("Huber", "hubert maier")]

    assert all("Hubert Maier" in page for page in pages)
    assert [" checked>" in page for page in pages] == [False, True]


def test_a_surname_finds_each_cancelled_relative_apart_and_erasing_one_leaves_the_rest(owner):
    tournament = a_tournament(0, sign_up_open=True)
    for name in (NAME, "Otto Krötzl"):
        cancel_entry(sign_up(tournament, Details((name,)), stamp=name))
    add_team(tournament, ["Udo", "Ida"], name="Stammtisch Krötzl", by=None)
    announce(tournament, "Otto Krötzl bitte zur Kasse", by=None)

    page = text_of(owner.post(PAGE, {"name": "Krötzl"}))
    assert re.findall("<strong>([^<]*Krötzl)</strong>", page) == ["Otto Krötzl", NAME]
    press(owner, "erase", "Krötzl", found(owner, "Krötzl")[1:])

    assert tables_with("Zenobia") == set()
    assert "Entry cancelled: Anonym." in log_of(tournament)
    assert "Entry cancelled: Otto Krötzl." in log_of(tournament)
    assert Tournament.objects.get().announcement == "Otto Krötzl bitte zur Kasse"
    assert tournament.teams.get().name == "Stammtisch Krötzl"


@pytest.mark.parametrize("name", ["KRÖTZL Zenobia", "zenobia kroetzl"])
def test_a_surname_alone_is_erased_in_any_spelling(owner, name):
    team = add_team(a_tournament(0), [name, "Udo"], by=None)
    adjust_points(team, -2, "Krötzl hat gedeutet", by=None)
    press(owner, "erase")
    assert re.fullmatch(r"Anonym #\d+ hat gedeutet", Adjustment.objects.get().reason)
    assert tables_with(*ANY_PART) == set()


@pytest.mark.parametrize("name", ["Hans Schneider", "Schneider"])
def test_a_surname_that_is_a_word_stays_in_the_reasons_of_other_teams_and_matches(owner, name):
    tournament = a_tournament(3)
    team = add_team(tournament, [name, "Udo"], name="Schneider", by=None)
    round_ = a_round(tournament)
    own = match_of(round_, team.number)
    other = fresh(round_.matches.exclude(pk=own.pk).get())
    results.enter_result(own, WIN, reason="Schneider kam spät", by=None)
    results.enter_result(other, WIN, reason="Schneider übersehen", by=None)
    adjust_points(other.teams[0], -1, "Schneider falsch gezählt", by=None)

    press(owner, "erase", name)

    assert Adjustment.objects.get().reason == "Schneider falsch gezählt"
    assert fresh(other).result.reason == "Schneider übersehen"
    assert tables_with("Schneider kam") == set()
    reasons = {entry.details.get("reason") for entry in tournament.history.all()}
    assert "Schneider falsch gezählt" in reasons


@pytest.mark.parametrize(("name", "left"), [("Gute Laune", "Gute Laune"), ("Utes Buam", "")])
def test_a_team_name_goes_only_if_one_of_its_words_begins_with_the_name(owner, name, left):
    team = add_team(a_tournament(0), ["Ute Lang", "Udo"], name=name, by=None)
    press(owner, "erase", "Ute Lang")
    assert team.tournament.teams.get().name == left


def test_a_name_that_is_also_a_word_of_the_log_leaves_the_log_readable(owner):
    match = a_match(teams=2)
    change_team(match.teams[0], ["played", "\\1"], name="", by=None)
    finish(match.round)
    for name in ("played", "\\1"):
        press(owner, "erase", name)
    assert "Result entered: 15:8, 11:15, 15:0." in " ".join(map(str, HistoryEntry.objects.all()))
    assert all(player.name.startswith("Anonym") for player in match.teams[0].players.filter())


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("same_chance", "hands")
def test_at_a_running_table_the_name_goes_at_once_and_the_match_can_be_finished(site, owner):  # noqa: F811
    match = a_match(live=True, games=1, rules={"target": 7})
    Player.objects.filter(pk=link_of(match, 0).player_id).update(name=NAME)
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["view"]["phase"] == "play")

    press(owner, "erase")

    assert players[0].close_code() == 4003
    players[1].until(lambda frame: "Anonym" in str(frame))
    players[0] = site.sit(match, 0)
    players[0].next("view")
    play(players)
    assert fresh(match).result
    assert tables_with(*ANY_PART) == set()


def test_a_guests_friends_keep_their_table(owner):
    host, friend = opens(NAME), joins(1, "Udo")
    friendly = Friendly.objects.get()
    assert found(signed_in(an_account()), NAME) == []
    assert "among friends" in text_of(press(owner, "download"))

    press(owner, "erase")

    assert [guest.name for guest in Guest.objects.all()] == ["Udo"]
    assert friend.get(friendly.get_absolute_url()).status_code == 200
    assert host.get(friendly.get_absolute_url()).status_code != 200


@pytest.mark.only_on("sqlite")
def test_sqlite_overwrites_what_is_deleted():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA secure_delete").fetchone() == (1,)


def own_data(link):
    return holding(link).get(reverse("player:data", args=[link.pk]))


def test_the_organizer_and_the_player_get_a_readable_file(owner):
    tournament = signed_up_and_played()
    link = tournament.links.valid().get(player__name=NAME)
    assert reverse("player:data", args=[link.pk]) in text_of(
        holding(link).get(link.get_absolute_url())
    )

    for response in (press(owner, "download", ADDRESS), own_data(link)):
        text = text_of(response)
        assert response["Content-Disposition"] == 'attachment; filename="personal-data.txt"'
        for fact in (
            *(f"Name: {NAME}", f"Mail address: {ADDRESS}", "Club: Stammtisch", "With: "),
            *("15:8, 11:15, 15:0", "-2 Krötzl hat gedeutet", "disputed Schreibt an"),
            f"Ida Ersatz takes the seat of {NAME}.",
        ):
            assert fact in text
        assert link.secret not in text
        assert link.code not in text


def test_a_name_made_of_separators_does_not_hang_the_search_for_it():
    tournament = a_tournament(0)
    team = add_team(tournament, ["- " * 38 + "x", "- " * 39 + "y"], by=None)
    assert "x & -" in text_of(own_data(team.lineup[0].links.get()))


def test_a_team_named_by_the_surname_alone_leaves_no_given_name_in_the_log(owner):
    tournament = a_tournament(0, sign_up_open=True)
    sign_up(tournament, Details((NAME, "Udo Partner"), "Krötzl"), stamp="1")
    press(owner, "erase")
    assert tables_with(*ANY_PART) == set()


def test_a_players_file_has_no_partners_address_and_no_draft():
    tournament = a_tournament(3, sign_up_open=True)
    entry = sign_up(tournament, Details((NAME, "Udo Partner"), email=ADDRESS), stamp="1")
    round_ = a_round(tournament)
    finish(round_)
    draft = a_draft(tournament)
    opponent = next(team for team in match_of(draft, 4).teams if team.number != 4)
    elsewhere = tournament.teams.exclude(number__in=[4, opponent.number]).first()
    swap_teams(draft, entry.team, elsewhere, by=None)

    text = text_of(own_data(entry.keys[1]))

    assert ADDRESS not in text
    assert "Round 1" in text
    assert "Round 2" not in text
    assert "changed places" not in text
    assert own_data(table_link_of(match_of(round_, 4))).status_code == 404


def test_erasing_warns_of_an_open_match_and_leads_to_a_substitute(owner):
    tournament = a_tournament(3)
    team = add_team(tournament, [NAME, "Resi Maier"], by=None)
    round_ = a_round(tournament)

    asked = press(owner, "ask").text
    assert f"{NAME} is still playing: Watt-Turnier, {match_of(round_, team.number)}." in asked
    assert reverse("admin:team", args=[tournament.pk, team.number]) in asked
    finish(round_)
    assert "still playing" not in press(owner, "ask").text


def test_download_has_only_the_persons_own_spelling_from_the_list(owner):
    team = add_team(a_tournament(0), [NAME, "Xaver Huber"], by=None)
    team.listed_as = as_listed([NAME, "Xaver Huber"])
    team.save()
    assert "from the list" not in text_of(press(owner, "download"))

    team.listed_as = as_listed(["Zenobia Kretzl", "Xaver Huber"])
    team.save()
    assert "from the list of teams: Zenobia Kretzl\n" in text_of(press(owner, "download"))
    assert "Kretzl" not in text_of(press(owner, "download", "Xaver Huber"))


def test_teams_page_shows_the_organizer_its_public_names(owner):
    tournament = a_tournament(0)
    for name, public in [("Huber/Maier", "{}"), ("Die Asse", "Die Asse ({})")]:
        team = add_team(tournament, ["Huber Sepp", "Resi Maier"], name=name, by=None)
        page = reverse("admin:team", args=[tournament.pk, team.number])
        assert f"<strong>{public.format('Sepp H. &amp; Resi M.')}</strong>" in owner.get(page).text
    Tournament.objects.update(full_names=True)
    assert "On public pages" not in owner.get(page).text
