"""The socket that brings a player's page what has changed on it."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.sockets.phone_pages import Phone, PhonePages
from tests.builders import (
    WIN,
    a_draft,
    a_round,
    a_tournament,
    finish,
    holding,
    link_of,
    table_link_of,
)
from tests.play.process import HOST
from tests.tournament.timetable.clocks import berlin
from tournament.operations.links import renew_link
from tournament.operations.results import enter_result
from tournament.operations.rounds import publish_round
from tournament.operations.side_events import create_side_event
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import close_tournament


def open_page(site, link, language="en", **headers):
    link.tournament.refresh_from_db()
    path = f"/p/{link.pk}/socket?version={link.tournament.version}&language={language}"
    return site.connect(
        path, **{"origin": f"http://{HOST}", "cookie": f"link={link.secret}"} | headers
    )


def until_shown(page, text):
    return page.until(lambda frame: text in "".join(frame.get("parts", {}).values()))


def phones_of(tournament):
    tournament.refresh_from_db()
    links = tournament.links.valid().filter(player__isnull=False)
    pages, phones = (
        PhonePages(tournament.pk),
        [Phone(None, link, "en", tournament.version) for link in links],
    )
    assert not pages.next_batch(phones, True).news
    return pages, phones


def plain(html):
    return " ".join(re.sub(r'(csrfmiddlewaretoken" value=)"\w+"', r"\1", html).split())


def test_a_published_round_reaches_each_phone_in_its_language_and_a_draft_does_not(site):
    tournament = a_tournament(4)
    first, second = tournament.links.valid()[:2]
    pages = open_page(site, first), open_page(site, second, "de")
    draft = a_draft(tournament)
    until_shown(pages[0], "You are in")
    assert "Table" not in str(pages[0].frames)

    publish_round(draft, by=None)

    for page, link, word in zip(pages, (first, second), ("Table", "Tisch"), strict=True):
        table = draft.matches.get(seats__player=link.player).table
        until_shown(page, f"{word} {table}")
        assert set(re.findall(r"/p/(\d+)/", str(page.frames))) == {str(link.pk)}


def test_only_the_links_own_page_is_let_in_and_only_while_the_link_holds(site):
    mine, other = a_tournament(2).links.valid()[:2]
    assert open_page(site, mine, cookie=f"link={other.secret}").close_code() == 4003
    assert open_page(site, mine, origin="http://elsewhere.test").close_code() == 4003

    page = open_page(site, mine)
    page.next_frame()
    renew_link(mine, by=None)
    assert page.close_code() == 4003


def test_a_page_that_was_away_catches_up_and_gets_signs_of_life(site, monkeypatch):
    monkeypatch.setattr("play.feed.SIGN_OF_LIFE_SECONDS", 0.05)
    link = link_of(a_round(a_tournament(2)).matches.get(), 0)
    headers = {"origin": f"http://{HOST}", "cookie": f"link={link.secret}"}
    page = site.connect(f"/p/{link.pk}/socket?version=soon&language=fr", **headers)
    until_shown(page, "Table 1")
    assert page.until(lambda frame: frame["type"] == "version")


def test_a_result_is_urgent_for_its_own_table_alone(db):
    match = a_round(a_tournament(8)).matches.first()
    pages, phones = phones_of(match.tournament)

    enter_result(match, WIN, by=link_of(match, 0))

    told = {phone.link for phone, _parts in pages.next_batch(phones, False).news}
    assert told == {link_of(match, seat) for seat in range(4)}
    assert not pages.next_batch(phones, False).news


def test_a_round_of_the_side_event_is_urgent_for_its_players(
    db, django_capture_on_commit_callbacks
):
    main = a_tournament(2)
    event = create_side_event(main, by=None)
    pages, phones = phones_of(main)

    with django_capture_on_commit_callbacks(execute=True):
        a_round(event)

    news = pages.next_batch(phones, False).news
    assert ["At dice, you play round 1" in parts["now"] for _phone, parts in news] == [True] * 4


def test_closing_is_urgent_for_everyone_since_it_makes_the_ranks_final(db):
    tournament = a_tournament(rounds=1)
    finish(a_round(tournament))
    pages, phones = phones_of(tournament)

    close_tournament(tournament, by=None)

    news = pages.next_batch(phones, False).news
    assert ["Final rank" in "".join(parts.values()) for _phone, parts in news] == [True] * 8


@pytest.mark.parametrize("format_", ["swiss", "knockout"])
def test_a_round_for_many_phones_takes_no_more_queries_than_for_few(db, format_):
    def queries(teams):
        tournament = a_tournament(teams, format_)
        propose_timetable(tournament, berlin("2027-03-20 19:00"), by=None)
        pages, phones = phones_of(tournament)
        a_round(tournament)
        with CaptureQueriesContext(connection) as captured:
            assert len(pages.next_batch(phones, False).news) == 2 * teams
        return len(captured)

    assert queries(4) == queries(16)


@pytest.mark.parametrize("format_", ["swiss", "knockout"])
def test_what_is_sent_is_what_a_reload_would_show(db, format_):
    tournament = a_tournament(5, format_, needs_confirmation=True)
    propose_timetable(tournament, berlin("2027-03-20 19:00"), by=None)
    finish(a_round(tournament))
    pages, phones = phones_of(tournament)
    match = a_round(tournament).matches.first()
    enter_result(match, WIN, by=link_of(match, 0))
    phones.append(Phone(None, table_link_of(match), "en", 0))

    sent = {phone: [] for phone in phones}
    while news := pages.next_batch(phones, True).news:
        for phone, parts in news:
            sent[phone] += parts.values()

    for phone, parts in sent.items():
        page = plain(holding(phone.link).get(phone.link.get_absolute_url()).text)
        assert [plain(part) in page for part in parts] == [True, True]


@pytest.mark.only_on("postgresql")
def test_open_pages_of_more_tournaments_than_the_pool_has_connections_are_all_served(site):
    for number in range(connection.pool.max_size):
        link = link_of(a_round(a_tournament(2, name=f"Turnier {number}")).matches.get(), 0)
        page = site.connect(
            f"/p/{link.pk}/socket", origin=f"http://{HOST}", cookie=f"link={link.secret}"
        )
        assert page.next("page")["parts"]
