"""A player's page that is left lying on the table."""

from playwright.sync_api import expect


def test_a_waiting_phone_is_sent_its_news_and_asks_for_nothing(server, phone):
    secret_path = server.shell("""
        from tests.builders import a_tournament
        print(a_tournament(2, needs_confirmation=True).links.earliest("pk").secret_path)
    """)
    page = phone(server.url.rstrip("/") + secret_path)
    expect(page.locator("#now h1")).to_be_visible()
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    server.shell("""
        from tests.builders import WIN, a_round
        from tournament.operations.results import enter_result
        match = a_round(Tournament.objects.get()).matches.get()
        enter_result(match, WIN, by=Link.objects.filter(player__isnull=False).latest("pk"))
    """)
    expect(page.locator("#besides #standings")).to_be_visible()
    expect(page.locator("#now h2")).to_have_text("Runde 1, Tisch 1")
    assert requests == []

    page.locator("#now form button").click()
    expect(page.locator("#now form")).to_have_count(0)
    assert server.shell("print(Result.objects.get().state)") == "counted"


def test_a_phone_whose_link_is_replaced_says_so(server, phone, console):
    console.allow("403")
    secret_path = server.shell("""
        from tests.builders import a_tournament
        print(a_tournament(2).links.earliest("pk").secret_path)
    """)
    page = phone(server.url.rstrip("/") + secret_path)
    server.shell("""
        from tournament.operations.links import renew_link
        renew_link(Link.objects.earliest("pk"), by=None)
    """)
    expect(page.get_by_role("link", name="Code")).to_be_visible()
