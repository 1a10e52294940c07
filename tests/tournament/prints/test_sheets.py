"""What each sheet says."""

import re
from datetime import UTC, date, datetime

import pytest
from django.urls import reverse

from tests.builders import a_draft, a_round, a_tournament, finish, fresh
from tests.tournament.prints.reading import narrowest_margin, printed, scan, text_of
from tournament.models import Slot, Tournament
from tournament.operations.links import renew_link
from tournament.operations.rounds import draw_all_rounds
from tournament.operations.rulings import record_play_off
from tournament.operations.teams import add_team
from tournament.prints.catalogue import offers
from tournament.prints.job import Job
from tournament.reading.prizes import final_ranking, joke_prize

pytestmark = pytest.mark.django_db

SITE = "http://testserver"
SEVEN_IN_BERLIN = datetime(2027, 3, 20, 18, tzinfo=UTC)


def played(teams, *brackets, rounds=1, **fields):
    tournament = a_tournament(teams, *brackets, rounds=rounds, **fields)
    finish(a_round(tournament))
    return tournament


def test_the_invitation_says_when_and_where_and_leads_to_the_sign_up():
    tournament = a_tournament(
        date=date(2027, 3, 20), place="Alter Wirt", invitation="Kommt alle!", sign_up_open=True
    )
    Slot.objects.create(tournament=tournament, number=1, start=SEVEN_IN_BERLIN)

    (page,) = printed(tournament, "invitation", "de")

    assert "Samstag, 20. März 2027 · ab 19:00 Uhr Alter Wirt" in text_of(page)
    assert "Kommt alle!" in text_of(page)
    assert scan(page) == {SITE + reverse("public:sign_up", args=[tournament.slug])}


def test_after_the_deadline_the_invitation_leads_to_the_tournaments_page():
    tournament = a_tournament(sign_up_open=True)
    Tournament.objects.update(sign_up_deadline=datetime(2020, 1, 1, tzinfo=UTC))

    assert scan(printed(tournament, "invitation")[0]) == {SITE + tournament.get_absolute_url()}


def test_team_cards_carry_each_players_valid_link_and_code():
    tournament = a_tournament(3)
    renew_link(tournament.links.first(), by=None)

    (page,) = printed(tournament, "cards")

    links = tournament.links.valid()
    assert scan(page) == {SITE + link.secret_path for link in links}
    assert all(f"{link.player.name} {link.spaced_code}" in text_of(page) for link in links)


def test_with_all_rounds_drawn_a_card_has_every_start_table_and_opponent():
    tournament = a_tournament(5, rounds=3)
    Slot.objects.create(tournament=tournament, number=1, start=SEVEN_IN_BERLIN)
    draw_all_rounds(tournament, by=None)

    cards = text_of(*printed(tournament, "cards")).split("Watt-Turnier")[1:]

    for round_, start in zip(tournament.rounds.all(), ("19:00", "19:55", "20:50"), strict=True):
        for match in round_.matches.in_full():
            for own, other in (match.teams, reversed(match.teams)):
                assert f"{round_.number} {start} {match.table} {other}" in cards[own.number - 1]
        assert f"{round_.number} Bye" in cards[round_.byes().get().team.number - 1]


def test_a_schedule_too_long_for_one_card_goes_on_on_a_second():
    pages = printed(a_tournament(27, "round_robin"), "cards")

    assert len(pages) == 2 * 27
    assert text_of(pages[1]).endswith("25 26 27")


def test_the_seating_list_goes_by_table_and_by_name_and_marks_a_draft():
    tournament = a_tournament(4)
    add_team(tournament, ["Zenzi", "Ägidius"], by=None)
    add_team(tournament, ["Zenzi", "Łukasz"], by=None)
    add_team(tournament, ["Vroni", "Wastl"], by=None)
    round_ = a_draft(tournament)

    by_table, by_name = map(text_of, printed(tournament, "seating-1"))

    assert "Draft" in by_table
    assert f"Bye: {round_.byes().get().team}" in by_table
    for match in round_.matches.in_full():
        first, second = match.teams
        assert f"{match.table} {first} ({first.number}) {second} ({second.number})" in by_table
        assert f"{first.lineup[1]} {match.table}" in by_name
    assert re.search(r"Ägidius.*Łukasz.*Resi 1.*Zenzi \(5\)", by_name)
    assert "Zenzi (6)" in by_name


def test_sittings_are_told_apart_on_every_sheet_of_a_round():
    tournament = a_tournament(4, table_count=1)
    a_round(tournament)

    for name in ("seating-1", "score-sheets-1", "cards"):
        assert "Sitting 2" in text_of(*printed(tournament, name))


def test_score_sheets_are_for_paper_tables_and_tick_dealer_and_scribe():
    tournament = a_tournament(4)
    match = fresh(a_round(tournament, live=[2]).matches.get(table=1))

    (page,) = printed(tournament, "score-sheets-1")

    seated = {seat.player.name for seat in match.seats.all()}
    assert set(re.findall(r"(?:Sepp|Resi) \d", text_of(page))) == seated
    assert ticked(page) == {match.dealer_name: "Dealer", match.scribe_name: "Scribe"}


def ticked(page):
    """A ticked role is in bold, after its player's name."""
    text, roles = page.get_textpage(), {}
    whole = text.get_text_range()
    for row in re.finditer(r"((?:Sepp|Resi) \d)\s+(Dealer)\s+(Scribe)", whole):
        for role in (2, 3):
            if "Bold" in text.get_textobj(row.start(role)).get_font().get_base_name():
                roles[row[1]] = row[role]
    return roles


def test_a_blank_score_sheet_has_a_column_for_every_game_and_no_name():
    text = text_of(*printed(a_tournament(games=7), "score-sheets-blank"))

    assert "GAME 7" in text
    assert "GAME 8" not in text
    assert "Sepp" not in text


def test_the_rules_sheet_follows_the_house_rules():
    (usual,) = map(text_of, printed(a_tournament(0), "rules"))
    rules = {"target": 11, "other_schlaege": False, "duty": "never"}
    (own,) = map(text_of, printed(a_tournament(0, rules=rules), "rules"))

    assert re.search(
        "1. Max.*2. Belle.*3. Bisi.*4. Hauptschlag.*5. The other.*6. The trumps", usual
    )
    assert "must play one" in usual
    assert "5. The trumps" in own
    assert "From 9 points on" in own
    assert "Points that win a game: 11 ★" in own
    assert "must play one" not in own


def test_dice_has_rules_and_score_sheets_of_its_own():
    tournament = played(7, game="dice", rules={"win": 3}, extra_words=["BREZN"])

    rules = text_of(*printed(tournament, "rules"))
    sheets = text_of(*printed(tournament, "score-sheets-1"))

    assert "Be the first to win 3 rounds" in rules
    assert "BREZN" in rules
    assert "trophy" not in rules
    assert sheets.count("Rounds won") == 7
    assert "Dealer" not in sheets


def test_standings_have_the_ranks_and_their_figures():
    tournament = played(2)
    first, second = tournament.rounds.get().matches.get().teams

    text = text_of(*printed(tournament, "standings"))

    assert "Final standings" in text
    assert f"1. {first} {first.player_names} 2 41:23 2. {second}" in text


def test_standings_say_that_a_play_off_has_parted_two_level_teams():
    tournament = played(4)
    winners = [match.teams[0] for match in tournament.rounds.get().matches.in_full()]
    record_play_off(tournament.brackets.get(), [team.number for team in winners], by=None)

    text = text_of(*printed(tournament, "standings"))

    assert text.count("play-off") == 1
    assert f"{winners[0].player_names} · ahead by a play-off" in text


def test_the_list_to_read_out_ends_with_the_winner():
    tournament = played(2, joke_prize=Tournament.JokePrize.LAST)
    winner, loser = tournament.rounds.get().matches.get().teams

    text = text_of(*printed(tournament, "prize-list"))

    assert re.search(f"Joke prize.*{loser}.*Tournament winner.*{winner}", text)


def test_certificates_go_to_the_podium_and_the_joke_prize_or_to_everyone():
    tournament = played(8, joke_prize=Tournament.JokePrize.LAST)
    ranking = final_ranking(tournament)

    *winners, last = map(text_of, printed(tournament, "certificates-podium"))

    sharing_first = [final.team for final in ranking if final.rank == 1]
    for text, team in zip(winners, sharing_first, strict=True):
        assert f"Place 1 {team} {team.player_names}" in text
    assert f"Joke prize {joke_prize(tournament, ranking)}" in last
    assert len(printed(tournament, "certificates-all")) == 9


@pytest.mark.parametrize(
    ("game", "bracket", "matches"),
    [
        ("watten", {"format": "knockout", "third_place": True}, 36),
        ("watten", "double_knockout", 71),
        ("dice", "knockout", 13),
    ],
)
def test_a_tree_of_several_pages_has_every_match_once(game, bracket, matches):
    tournament = a_tournament(36, bracket, game=game)
    a_draft(tournament)

    pages = printed(tournament, "tree-1")

    numbers = re.findall(r"(\d+)\. [A-Z]", text_of(*pages))
    assert sorted(map(int, numbers)) == list(range(1, matches + 1))
    assert min(map(narrowest_margin, pages)) > 5


@pytest.mark.parametrize(("game", "language"), [("watten", "de"), ("dice", "en")])
def test_long_hostile_and_foreign_names_stay_whole_and_on_the_paper(game, language):
    names = ["W" * 80, "#panic() *x* $y$ <z> \\ ]", "Łukasz Şahin-Nguyễn", "Юлія Ζωή " * 8 + "Я"]
    hostile = {"name": "#pagebreak() " + "M" * 67, "place": "#panic()", "invitation": "= _a_"}
    tournament = a_tournament(0, "knockout", game=game, **hostile)
    for name in names:
        add_team(tournament, [name, "Q" * 80][: tournament.team_size], club="@club", by=None)
    for _round in range(1 if game == "dice" else 2):
        finish(a_round(tournament))
    without_names = {"invitation", "rules", "table-numbers", "score-sheets-blank"}
    without_names |= {"certificate-blank", "seating-2", "score-sheets-2"}

    for sheet in offers(Job(tournament, SITE)):
        pages = printed(tournament, sheet, language)
        letters = re.sub(r"[\s\u200b]", "", text_of(*pages)).replace("\ufffe", "-")
        for name in [tournament.name, *([] if sheet in without_names else names)]:
            assert name.replace(" ", "") in letters, sheet
        assert {tuple(sorted(map(round, page.get_size()))) for page in pages} == {(595, 842)}
        assert min(map(narrowest_margin, pages)) > 5, sheet
