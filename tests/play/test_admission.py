from tests.builders import a_draft, a_match, a_round, a_tournament, link_of, table_link_of
from tests.play.process import HOST
from tournament.live_tables import live_tables
from tournament.operations.links import renew_link
from tournament.operations.seating import set_live

OURS = f"http://{HOST}"


def as_program(site, link, match, **headers):
    return site.connect(live_tables().socket_path(link, match), **headers)


def as_browser(site, link, match, **headers):
    headers = {"origin": OURS, "cookie": f"other=1; link={link.secret}"} | headers
    headers = {name: value for name, value in headers.items() if value}
    return site.connect(f"/p/{link.pk}/matches/{match.pk}/socket", **headers)


def is_turned_away(client):
    return client.close_code() == 4003 and client.frames == []


def test_a_players_link_opens_that_players_seat(site, settings):
    settings.PUBLIC_URL = "https://watten.example.org"
    match = a_match(live=True)
    clients = [
        as_program(site, link_of(match, 0), match),
        as_program(site, link_of(match, 1), match, origin=OURS),
        as_browser(site, link_of(match, 2), match),
        as_browser(site, link_of(match, 3), match, origin=settings.PUBLIC_URL),
    ]
    assert [client.next("view")["view"]["seat"] for client in clients] == [0, 1, 2, 3]


def test_a_page_of_another_site_gets_no_seat(site):
    match = a_match(live=True)
    link = link_of(match, 0)
    for origin in ("http://other.test", "http://wirtshaus.test:9", f"{OURS}.other.test", "null"):
        assert is_turned_away(as_browser(site, link, match, origin=origin))
        assert is_turned_away(as_program(site, link, match, origin=origin))
    assert is_turned_away(as_browser(site, link, match, origin=None))


def test_a_browser_needs_the_cookie_of_the_link_in_the_address(site):
    match = a_match(live=True)
    for cookie in (None, "link=guess", "link=\0", f"link={link_of(match, 1).secret}"):
        assert is_turned_away(as_browser(site, link_of(match, 0), match, cookie=cookie))


def test_no_other_link_opens_a_seat(site):
    live, paper = a_round(a_tournament(), live=[1]).matches.all()
    revoked = link_of(live, 0)
    renew_link(revoked, by=None)
    for link in (revoked, table_link_of(live), link_of(paper, 0)):
        assert is_turned_away(as_program(site, link, live))
        assert is_turned_away(as_browser(site, link, live))
    assert is_turned_away(site.connect(f"/ws/guess/{live.pk}"))
    assert is_turned_away(site.connect(f"/ws/{link_of(live, 1).secret}/{10**30}"))


def test_a_match_on_paper_or_in_a_draft_has_no_socket(site):
    paper = a_match()
    draft = a_draft(a_tournament()).matches.first()
    set_live(draft, True, by=None)
    for match in (paper, draft):
        assert is_turned_away(site.sit(match, 0))
