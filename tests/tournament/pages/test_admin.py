import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from tests.builders import (
    LOSS,
    WIN,
    a_draft,
    a_round,
    a_tournament,
    finish,
    fresh,
    link_of,
)
from tests.tournament.pages.forms import RANKING, SETTINGS, at, typed
from tournament.models import Result, Round, Tournament
from tournament.operations.results import enter_result
from tournament.operations.teams import add_team

pytestmark = pytest.mark.django_db


def test_a_new_tournament_is_a_pub_evening_with_the_house_rules_chosen(desk, organizer):
    response = desk.post(reverse("admin:tournament_tournament_add"), SETTINGS | {"target": 11})

    tournament = organizer.organized.get()
    assertRedirects(response, at("teams", tournament))
    assert tournament.house_rules.target == 11
    assert [(b.format, b.round_count, b.games) for b in tournament.brackets.all()] == [
        ("random", None, 3)
    ]


def test_the_settings_form_is_no_way_round_the_fixed_house_rules(desk, organizer):
    tournament = a_tournament(by=organizer)
    a_round(tournament)
    changed = SETTINGS | RANKING | {"target": 11, "slug": "maerz", "organizers": [organizer.pk]}

    desk.post(at("tournament_tournament_change", tournament), changed)

    stored = Tournament.objects.get()
    assert (stored.slug, stored.house_rules.target, stored.published) == ("maerz", 15, True)


def test_only_a_tournament_without_rounds_can_be_deleted(desk, organizer):
    unused, begun = a_tournament(by=organizer), a_tournament(by=organizer)
    a_round(begun)

    for tournament in (unused, begun):
        desk.post(at("tournament_tournament_delete", tournament), {"post": "yes"})

    assert list(Tournament.objects.all()) == [begun]


def test_an_unreadable_file_gets_a_sentence_and_adds_no_team(desk, organizer):
    tournament = a_tournament(0, by=organizer)
    file = SimpleUploadedFile("liste.csv", b"%PDF-1.7\n\x00\x01")

    assertContains(desk.post(at("import_teams", tournament), {"file": file}), "PDF")
    assert not tournament.teams.exists()


def test_an_impossible_score_keeps_what_was_typed_and_can_be_insisted_on(desk, organizer):
    match = a_round(a_tournament(by=organizer)).matches.first()
    page, odd = at("match", match.tournament, match.pk), [[15, 1], [12, 15], [15, 7]]

    response = desk.post(page, typed(odd))
    assertContains(response, "the rules cannot produce 15:1")
    assertContains(response, 'value="12"')
    assertContains(response, 'name="insist"')

    desk.post(page, typed(odd, insist="on"))
    assert fresh(match).result.games == odd


@pytest.mark.parametrize("games", [[["15", "x"], *WIN[1:]], [["", ""], *WIN[1:]], [[15, ""]]])
def test_a_mistyped_score_names_its_game(desk, organizer, games):
    match = a_round(a_tournament(by=organizer)).matches.first()

    response = desk.post(at("match", match.tournament, match.pk), typed(games))

    assertContains(response, "Game 1 needs two numbers")
    assert not Result.objects.exists()


def test_saving_a_result_leads_on_to_the_next_paper_table(desk, organizer):
    tournament = a_tournament(6, by=organizer)
    first, _live, third = a_round(tournament, live=[2]).matches.all()

    response = desk.post(at("match", tournament, first.pk), typed(WIN))
    assertRedirects(response, at("match", tournament, third.pk))
    response = desk.post(at("match", tournament, third.pk), typed(WIN))
    assertRedirects(response, at("desk", tournament))


def test_a_result_that_arrived_while_the_desk_typed_is_shown_before_it_is_replaced(desk, organizer):
    match = a_round(a_tournament(by=organizer)).matches.first()
    enter_result(match, WIN, by=link_of(match, 0))

    response = desk.post(at("match", match.tournament, match.pk), typed(LOSS))

    assertContains(response, "Someone has just changed the result")
    assertContains(response, "15:8, 11:15, 15:0")
    assertContains(response, 'name="replaces" value="1"')


def test_a_button_of_a_draft_that_is_gone_says_so(desk, organizer):
    draft = a_draft(a_tournament(by=organizer))
    desk.post(at("redraw", draft.tournament, draft.pk))

    response = desk.post(at("publish", draft.tournament, draft.pk), follow=True)

    assertContains(response, "drawn the round again")
    assert not Round.objects.published().exists()


def test_the_desk_offers_one_next_step_at_a_time(desk, organizer):
    tournament = a_tournament(0, rounds=1, by=organizer)

    def offers(text):
        response = desk.get(at("desk", tournament))
        assertContains(response, "button primary", count=1)
        assertContains(response, text)

    offers("Add teams")
    for name in "AB":
        add_team(tournament, ["Sepp", "Resi"], name=name, by=None)
    offers("Draw round 1")
    draft = a_draft(tournament)
    offers("Check and publish")
    desk.post(at("publish", tournament, draft.pk))
    offers("Enter results")
    finish(draft)
    offers("Close the tournament")


def test_names_stay_text_on_every_page(desk, organizer):
    tournament = a_tournament(1, name="<i>März", by=organizer)
    team = add_team(tournament, ["<i>Sepp", "<i>Resi"], name="<i>Team", by=organizer)
    match = a_round(tournament).matches.get()
    enter_result(match, WIN, reason="<i>why", by=link_of(match, 0))
    pages = [at(page, tournament) for page in ("desk", "teams", "standings", "links", "history")]
    pages += [at("board", tournament, 1), at("team", tournament, team.number)]
    pages += [at("match", tournament, match.pk), at("assign_roles", tournament, match.pk)]
    pages += ["/", tournament.get_absolute_url(), f"{tournament.get_absolute_url()}rounds/1/"]

    for page in [*pages, link_of(match, 0).secret_path]:
        response = desk.get(page, follow=True)
        assertContains(response, "&lt;i&gt;")
        assertNotContains(response, "<i>")


def test_pages_make_as_many_queries_for_80_teams_as_for_8(desk, organizer):
    def queries(teams):
        tournament = a_tournament(teams, by=organizer)
        finish(a_round(tournament))
        round_ = a_round(tournament, live=range(1, teams // 4))
        for match in round_.matches.filter(table__gt=teams // 4):
            enter_result(match, WIN, by=link_of(match, 0))
        link = link_of(round_.matches.first(), 0)
        desk.get(link.secret_path)
        pages = [at(page, tournament) for page in ("desk", "standings", "teams", "links")]
        pages += [at("board", tournament, 2), link.get_absolute_url()]
        pages += [tournament.get_absolute_url(), f"{tournament.get_absolute_url()}rounds/2/"]
        for page in pages:
            with CaptureQueriesContext(connection) as made:
                assert desk.get(page).status_code == 200
            yield len(made)

    assert list(queries(80)) == list(queries(8))


def test_the_desk_names_who_lacks_a_partner_instead_of_offering_a_draw(desk, organizer):
    tournament = a_tournament(by=organizer)
    tournament.teams.get(number=3).lineup[1].delete()

    response = desk.get(at("desk", tournament))

    assertContains(response, "Team 3")
    assertNotContains(response, "Draw round 1")


def test_an_organizer_changes_their_password(desk):
    new = dict.fromkeys(["new_password1", "new_password2"], "Radi und Obazda")

    response = desk.post(
        reverse("admin:password_change"), new | {"old_password": "a long password"}, follow=True
    )

    assertContains(response, "Your password is changed")
